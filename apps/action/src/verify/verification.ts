import type { Place } from "../workflow.js";

/** Its `file` is from the project's root. */
export interface Remark extends Place {
  message: string;
  before?: string;
  after?: string;
}

/** The part of `dbg verify --json` that the action shows. */
export interface Verification {
  verdict: "accepted" | "rejected" | "inconclusive" | "needs_review";
  checks: { name: string; passed: boolean; detail: string; findings?: Remark[] }[];
  oldFailures?: { name: string }[];
  untested?: Remark[];
  newFailure?: { name: string; message: string; suspect: Place | null; patch: string | null } | null;
  notes: string[];
}

const MEANINGS = {
  accepted: "the change passes every check",
  inconclusive: "nothing is wrong with the change, but it is not seen to mend anything",
  needs_review: "a test that passed now expects something else",
  rejected: "the change does not pass every check",
};

export function headlineOf({ verdict, newFailure, oldFailures = [] }: Verification): string {
  const meaning = newFailure ? `the change breaks "${newFailure.name.slice(0, 200)}"` : MEANINGS[verdict];
  return `${verdict}: ${meaning}${oldFailures.length > 0 ? "; the command still fails, as it did before" : ""}`;
}

/** The old and the new text, as the lines of a diff. */
export function sidesOf({ before, after }: Remark): string[] {
  const side = (sign: string, text?: string): string[] => text?.split("\n").map((line) => `${sign} ${line}`) ?? [];
  return [...side("-", before), ...side("+", after)];
}

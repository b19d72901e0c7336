import type { Suspect } from "@dbg/proposal";
import { namedIn, pointedAt, type Codebase, type Pointer, type SuspectLine } from "@dbg/repair";
import { minBy, range } from "es-toolkit";
import { hintedProposal } from "../failure/describe.js";
import type { Failure } from "../failure/failure.js";
import type { Job } from "../session/job.js";
import type { Evidence } from "./localise.js";

/** What the first suspect of an earlier run counts. It has what that run's edits showed, but is weaker than a hint. */
const EARLIER = 0.3;

/** Ranks again by a person's hint, and by the run on the same failure that the hint follows. */
export function withHint({ suspects, codebase }: Evidence, failure: Failure, job: Job): SuspectLine[] {
  const { hint } = job.options;
  if (!hint) return [...suspects];
  const earlier = hintedProposal(failure, job);
  const recalled = (earlier?.suspects ?? []).flatMap((suspect): Pointer[] => {
    const line = lineNow(suspect, codebase);
    const reason = `suspect in proposal ${earlier?.id ?? ""}`;
    return line === undefined ? [] : [{ file: suspect.file, line, weight: EARLIER * suspect.score, reason }];
  });
  const named = namedIn(hint, codebase);
  if (named.length === 0) job.notes.push({ code: "hint_unused" });
  // One after the other, so that an earlier suspect which the hint passes over falls behind those that it names.
  return pointedAt(pointedAt(suspects, recalled, codebase), named, codebase);
}

/** The file may have changed since: the nearest line with the same text. */
function lineNow({ file, line, code }: Suspect, codebase: Codebase): number | undefined {
  const source = codebase.open(file);
  const text = code.find((one) => one.line === line)?.text.trim();
  const same = range(1, (source?.lineCount ?? 0) + 1).filter((one) => source?.lineText(one).trim() === text);
  return minBy(same, (one) => Math.abs(one - line));
}

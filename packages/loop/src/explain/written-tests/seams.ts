import { createPatch, type Location, type WrittenTest } from "@dbg/proposal";
import { seamAt, type Codebase, type Seam, type TestStyle } from "@dbg/repair";
import type { Job } from "../../session/job.js";
import type { CheckResult } from "../../validate/validate.js";

const MOST_SEAMS = 3;

/** The functions that a test could call to reach some places, in their order, and why others will not do. */
export function seamsOf(places: readonly Location[], codebase: Codebase): { seams: Seam[]; obstacles: string[] } {
  const found = places.flatMap(({ file, line }) => {
    const source = codebase.whyProtected(file) === "a test" ? null : codebase.open(file);
    return source ? seamAt(source, line) : [];
  });
  const seams = new Map(found.flatMap((seam) => (typeof seam === "string" ? [] : [[seam.node, seam] as const])));
  const obstacles = new Set(found.filter((seam) => typeof seam === "string"));
  return { seams: [...seams.values()].slice(0, MOST_SEAMS), obstacles: [...obstacles] };
}

export const noTest = (lead: string, reasons: readonly string[]): WrittenTest => ({
  patch: null,
  command: null,
  checks: [],
  detail: `${lead}: ${[...new Set(reasons)].slice(0, MOST_SEAMS).join("; ") || "the error comes from no code of the project"}.`,
});

export const writtenTest = (
  style: TestStyle,
  text: string,
  checks: CheckResult[],
  detail: string,
  job: Job,
): WrittenTest => ({
  patch: createPatch([{ file: style.file, before: null, after: Buffer.from(text) }], job.snapshot.project),
  command: [...style.command],
  checks,
  detail,
});

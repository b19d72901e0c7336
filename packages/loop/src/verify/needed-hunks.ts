import type { Audit, Finding } from "@dbg/repair";
import { plural } from "../report/wording.js";
import { stateOf, type Bench } from "./bench.js";
import { hunksOf } from "./hunks.js";
import type { VerifyCheck } from "./types.js";

const MOST_RUNS = 6;

/** Leaves out one hunk of the source at a time, to see which the command can do without. It never rejects. */
export async function neededHunks({ files }: Audit, bench: Bench): Promise<VerifyCheck[]> {
  const hunks = files.filter(({ role }) => role !== "test" && role !== "snapshot").flatMap(hunksOf);
  if (hunks.length < 2) return [];
  const state = new Map(stateOf(files, () => true));
  const findings: Finding[] = [];
  let tried = 0;
  for (const hunk of hunks.slice(0, MOST_RUNS)) {
    if (!bench.hasTime) break;
    tried++;
    if (await bench.passes(new Map([...state, [hunk.file, hunk.without()]])))
      findings.push({ file: hunk.file, line: hunk.line, message: "the command passes without this hunk" });
  }
  const untried = tried < hunks.length ? `; ${hunks.length - tried} more not tried` : "";
  const detail = `the fix needs ${tried - findings.length} of ${plural(tried, "hunk")}${untried}`;
  return [{ name: "needed_hunks", passed: true, detail, findings }];
}

import { Codebase, Places, rankSuspects, Reach, type Evidence } from "@dbg/repair";
import { recentChanges } from "@dbg/runner";
import { cover, type Coverage } from "./cover.js";
import type { Reproduction } from "./detect.js";
import type { Observation } from "./observe.js";
import type { Run } from "./run.js";

export interface Findings extends Evidence, Coverage {}

/** Gathers per-test coverage, the traces and the recent changes, and ranks the suspects by them. */
export async function retrieve(reproduction: Reproduction, run: Run): Promise<Findings> {
  run.emit({ type: "stage", stage: "locate", message: "Finding the lines that the failure runs" });
  const { first } = reproduction;
  const { protect = [], project, signal } = run.options;
  const testFiles = [...new Set(first.tests.flatMap(({ file }) => file ?? []))];
  const codebase = new Codebase(run.snapshot, { command: run.command, protect, testFiles });
  const places = new Places(codebase.sources);
  const [{ entry, covered }, changes] = await Promise.all([
    cover(places, reproduction, run),
    recentChanges(project, { signal }),
  ]);

  const reach = new Reach(places, covered ?? { tests: [], outside: { hits: new Map(), steps: 0 } });
  const stacks = [first.symptom, ...first.failingTests.map(({ symptom }) => symptom)].map(({ frames }) => frames);
  const suspects = rankSuspects({ codebase, reach, stacks, changes });
  const named = stacks.flat().map(({ file }) => file);
  if (reach.sources.length === 0) run.notes.add(whyNoCoverage(covered, named, codebase));
  return { codebase, reach, suspects, changes, entry, covered };
}

function whyNoCoverage(covered: Observation | null, named: readonly string[], codebase: Codebase): string {
  if (!covered)
    return "The command did not fail in the same way with coverage switched on, so suspects come from its output alone.";
  const built = named.find((file) => codebase.whyFixed(file) === "built");
  const advice =
    "If the tests load built files, put the build into the command, so that a patch to the source reaches them.";
  return `${built ? `The command runs ${built}, which is built, and none` : "The command runs none"} of the source that dbg may patch. ${advice}`;
}

import { Codebase, Places, rankSuspects, Reach, type Evidence } from "@dbg/repair";
import { recentChanges } from "@dbg/runner";
import { cover, type Coverage } from "./cover.js";
import type { Reproduction } from "./detect.js";
import { unbuiltNote, whyNoCoverage } from "./report/blind-spots.js";
import type { Run } from "./run.js";

export interface Findings extends Evidence, Coverage {
  /** Whether the failure runs code of the project that no patch to its source would reach. */
  readonly isPartlyBlind: boolean;
}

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

  const reach = new Reach(places, covered ?? { tests: [], outside: { hits: new Map(), steps: 0, values: new Map() } });
  const stacks = [first.symptom, ...first.failingTests.map(({ symptom }) => symptom)].map(({ frames }) => frames);
  const suspects = rankSuspects({ codebase, reach, stacks, changes });
  const unbuilt = unbuiltNote(codebase, reach);
  const note = unbuilt ?? (reach.sources.length === 0 ? whyNoCoverage(first, covered, codebase, run) : null);
  if (note) run.notes.add(note);
  const errors = [first.symptom, ...first.failingTests.map(({ symptom }) => symptom)];
  return { codebase, reach, suspects, changes, errors, entry, covered, isPartlyBlind: unbuilt !== null };
}

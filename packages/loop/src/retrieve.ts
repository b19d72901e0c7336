import { Codebase, Places, rankSuspects, Reach, type Evidence } from "@dbg/repair";
import { recentChanges } from "@dbg/runner";
import { withFixes } from "./checks/findings/fixes.js";
import { flaggedLines } from "./checks/findings/suspects.js";
import { hotLines } from "./checks/limits/hot-lines.js";
import { isOverLimit } from "./checks/limits/limits.js";
import { steered } from "./checks/steer.js";
import { isGuarded } from "./confinement.js";
import { cover, type Coverage } from "./cover.js";
import type { Reproduction } from "./detect.js";
import { unbuiltNote, whyNoCoverage } from "./report/blind-spots.js";
import type { Run } from "./run.js";

export interface Findings extends Evidence, Coverage {
  /** Whether the failure runs code of the project that no patch to its source would reach. */
  readonly isPartlyBlind: boolean;
}

const NO_COVERAGE = { tests: [], outside: { hits: new Map(), steps: 0, values: new Map() } };

/** Ranks the suspects by what suits the failure: a checker's findings, a profile, or coverage and traces. */
export async function retrieve(reproduction: Reproduction, run: Run): Promise<Findings> {
  const { first } = reproduction;
  const { protect = [], project, signal } = run.options;
  const testFiles = [...new Set(first.tests.flatMap(({ file }) => file ?? []))];
  const codebase = new Codebase(run.snapshot, { command: run.command, protect, testFiles });
  const locate = isOverLimit(first.symptom) ? byProfile : first.diagnostics.length > 0 ? byChecker : byCoverage;
  const changes = recentChanges(project, { signal });
  const [findings] = await Promise.all([locate({ codebase, changes }, reproduction, run), changes]);
  if (!isGuarded(findings, run)) run.obstacle ??= "unguarded";
  return { ...findings, suspects: steered(findings.suspects, codebase, reproduction, run) };
}

interface Known {
  codebase: Codebase;
  changes: Promise<Findings["changes"]>;
}

async function byCoverage(known: Known, reproduction: Reproduction, run: Run): Promise<Findings> {
  run.emit({ type: "stage", stage: "locate", message: "Finding the lines that the failure runs" });
  const [{ first }, { codebase }] = [reproduction, known];
  const places = new Places(codebase.sources);
  const { entry, covered } = await cover(places, reproduction, run);
  const changes = await known.changes;

  const reach = new Reach(places, covered ?? NO_COVERAGE);
  const errors = [first.symptom, ...first.failingTests.map(({ symptom }) => symptom)];
  const suspects = rankSuspects({ codebase, reach, stacks: errors.map(({ frames }) => frames), changes });
  const unbuilt = unbuiltNote(codebase, reach);
  const note = unbuilt ?? (reach.sources.length === 0 ? whyNoCoverage(first, covered, codebase, run) : null);
  if (note) run.notes.add(note);
  return { codebase, reach, suspects, changes, errors, entry, covered, isPartlyBlind: unbuilt !== null };
}

async function byChecker(known: Known, reproduction: Reproduction, run: Run): Promise<Findings> {
  run.emit({ type: "stage", stage: "locate", message: "Reading the checker's findings" });
  const diagnostics = await withFixes(reproduction, run);
  const suspects = flaggedLines(diagnostics, known.codebase, run);
  return { ...(await withoutCoverage(known, reproduction, run)), suspects, diagnostics };
}

async function byProfile(known: Known, reproduction: Reproduction, run: Run): Promise<Findings> {
  run.emit({ type: "stage", stage: "locate", message: "Profiling the command" });
  const suspects = await hotLines(known.codebase, reproduction, run);
  return { ...(await withoutCoverage(known, reproduction, run)), suspects, isOverLimit: true };
}

async function withoutCoverage(
  { codebase, changes }: Known,
  { first }: Reproduction,
  { command }: Run,
): Promise<Omit<Findings, "suspects">> {
  const reach = new Reach(new Places(codebase.sources), NO_COVERAGE);
  const coverage = { entry: { command }, covered: null, isPartlyBlind: false };
  return { codebase, reach, changes: await changes, errors: [first.symptom], ...coverage };
}

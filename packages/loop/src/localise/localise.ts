import { channel } from "node:diagnostics_channel";
import { CodeGraph, Places, rankSuspects, Reach, type Evidence as Clues, type Flow } from "@dbg/repair";
import { isReported, isSecretFile, recentChanges } from "@dbg/runner";
import { codebaseOf, type Failure } from "../failure/failure.js";
import { isOverLimit } from "../failure/limits.js";
import { reexamine } from "../failure/reproduce.js";
import { keyOf, locationOf, runtimeOf } from "../session/code.js";
import type { Job } from "../session/job.js";
import { unbuiltNote, whyNoCoverage } from "./blind-spots.js";
import { byChecker } from "./checker.js";
import { measureCoverage, type Coverage } from "./coverage.js";
import { withHint } from "./hint.js";
import { setAsideOldFailures } from "./intent.js";
import { byText } from "./other-languages.js";
import { byProfile } from "./profile.js";
import { flowOf } from "./record.js";

/** What is known of a failure before any edit is tried. */
export interface Evidence extends Clues, Coverage {
  readonly failure: Failure;
  readonly graph: CodeGraph;
  /** Whether the failure runs code of the project that no patch to its source would reach. */
  readonly hasUnsearchedCode: boolean;
  /** Whether a hint has moved the suspects. */
  readonly hasHint?: boolean;
  /** How the failing value came about, where a run could be recorded. */
  readonly flow: Flow | null;
}

/** Ranks the suspects by what suits the failure: a checker's findings, a profile, or coverage and traces. */
export async function localise(failure: Failure, job: Job): Promise<Evidence> {
  const { baseline } = failure;
  const { project, signal } = job.options;
  const codebase = codebaseOf(baseline, job);
  const known: Evidence = {
    ...{ failure, codebase, suspects: [], coverageRun: null, hasUnsearchedCode: false, flow: null },
    graph: new CodeGraph(codebase, job.snapshot, (file) => !isSecretFile(file)),
    reach: new Reach(new Places([])),
    changes: await recentChanges(project, { signal }),
    errors: [baseline.symptom, ...baseline.failingTests.map(({ symptom }) => symptom)],
  };
  const evidence = await rankerFor(known)(known, job);
  const rest = await setAsideOldFailures(evidence, job);
  if (rest) return localise(rest, job);
  const suspects = withHint(evidence, failure, job);
  const obstacle = evidence.failure.obstacle ?? (isGuarded(evidence, job) ? null : { code: "unguarded" });
  if (obstacle) job.notes.push(obstacle);

  channel("dbg:evidence").publish(evidence);
  const first = suspects.slice(0, 3).map(locationOf);
  const message = `Suspects so far: ${first.map(keyOf).join(", ")}`;
  if (first.length > 0) job.emit({ type: "found", message, suspects: first });
  const found = { ...evidence, suspects, failure: { ...evidence.failure, obstacle } };
  return { ...found, hasHint: Boolean(job.options.hint), flow: await flowOf(found, job) };
}

function rankerFor(known: Evidence): typeof byCoverage {
  const { symptom, diagnostics } = known.failure.baseline;
  if (isOverLimit(symptom)) return byProfile;
  if (diagnostics.length > 0) return byChecker;
  return isOfOtherLanguage(known) ? byText : byCoverage;
}

async function byCoverage(known: Evidence, job: Job): Promise<Evidence> {
  job.emit({ type: "stage", stage: "locate", message: "Finding the lines that the failure runs" });
  const { failure, codebase, graph, changes } = known;
  const { baseline, loaded } = failure;
  const sources =
    loaded.length > 0 ? codebase.sourcesAmong(loaded) : baseline.effects.guard.length > 0 ? codebase.sources : [];
  const places = new Places(sources);
  const coverage = sources.length > 0 ? await measureCoverage(places, failure, graph, job) : { coverageRun: null };
  if (sources.length > 0 && !coverage.coverageRun) {
    // What passed when instrumented may pass by chance.
    const again = await reexamine(failure, [], job);
    if (again.kind !== failure.kind) return byCoverage({ ...known, failure: again }, job);
  }

  const reach = new Reach(places, coverage.coverageRun ?? undefined);
  const stacks = [baseline, ...baseline.failingTests].map(({ symptom }) => symptom.frames);
  const unbuilt = unbuiltNote(codebase, reach);
  const isDisturbed = sources.length > 0 && !coverage.coverageRun;
  const note = unbuilt ?? (reach.sources.length > 0 ? null : whyNoCoverage(baseline, isDisturbed, codebase, job));
  if (note) job.notes.push(note);
  const suspects = rankSuspects({ codebase, reach, stacks, changes });
  return { ...known, ...coverage, reach, suspects, hasUnsearchedCode: unbuilt !== null };
}

/** Whether the code that fails is in none of the languages that dbg parses. */
function isOfOtherLanguage({ failure: { baseline }, codebase }: Evidence): boolean {
  const isUnseen = baseline.effects.guard.length === 0 || codebase.sources.length === 0;
  const isOfToolchain = isReported(baseline) && baseline.tests.some(({ file }) => codebase.openOther(file ?? ""));
  return isOfToolchain || (isUnseen && isReported(baseline));
}

/** Whether dbg's guard was seen in the runtime of the suspect code. A checker runs none of that. In another language dbg only takes changes back, and the system holds that code. */
const isGuarded = ({ suspects: [first], diagnostics, failure }: Evidence, { snapshot }: Job): boolean =>
  !first ||
  (runtimeOf(first.source.path) === null && snapshot.confinement.name !== "hooks") ||
  diagnostics !== undefined ||
  failure.baseline.effects.guard.some((one) => one === runtimeOf(first.source.path));

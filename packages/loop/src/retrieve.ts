import { Codebase, Places, rankSuspects, Reach, type Evidence } from "@dbg/repair";
import { recentChanges, type TestEntry } from "@dbg/runner";
import type { Reproduction } from "./detect.js";
import { failed, observe, type Observation } from "./observe.js";
import type { Run } from "./run.js";

/** Where a run that hangs or eats memory is cut, so that its coverage can be read. */
const STEPS_OF_ENDLESS_RUN = 5_000_000;

/** The evidence, and the quickest way to run the tests that still shows the failure. */
export interface Findings extends Evidence {
  readonly entry: TestEntry;
  /** The run that the coverage is from. Null when instrumented code did not fail as the user's does. */
  readonly covered: Observation | null;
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

  const reach = new Reach(places, covered ?? { tests: [], outside: { hits: new Map(), steps: 0 } });
  const stacks = [first.symptom, ...first.failingTests.map(({ symptom }) => symptom)].map(({ frames }) => frames);
  const suspects = rankSuspects({ codebase, reach, stacks, changes });
  if (reach.sources.length === 0)
    run.notes.add(
      whyNoCoverage(
        covered,
        stacks.flat().map(({ file }) => file),
        codebase,
      ),
    );
  return { codebase, reach, suspects, changes, entry, covered };
}

/**
 * Runs the instrumented code both through the user's command and through the test runner alone. The runner alone
 * is quicker, and gets past a linter that refuses the instrumented text, but it would miss a build step.
 */
async function cover(
  places: Places,
  reproduction: Reproduction,
  run: Run,
): Promise<Pick<Findings, "entry" | "covered">> {
  const { first } = reproduction;
  const whole: TestEntry = { command: run.command };
  const entries =
    first.processes.length > 0 && first.tests.length > 0 ? [whole, { processes: first.processes }] : [whole];
  const isEndless =
    first.limit !== null || /heap out of memory|invalid (array|table) (length|size)/i.test(first.output);
  const options = {
    ...run.limits(Math.min(2 * reproduction.patienceMs, run.leftMs / 2)),
    ...(first.connections.length > 0 && { network: "open" as const }),
    ...(isEndless && { maxSteps: STEPS_OF_ENDLESS_RUN }),
  };
  const [ofWhole = null, ofRunner = null] = await run.inParallel(entries, async (entry) => {
    const seen = await run.withSandbox(places.build, (sandbox) => observe(sandbox, entry, options, run));
    return showsFailure(seen, first, isEndless) ? (isEndless ? seen : withoutDisturbed(seen, first)) : null;
  });

  const runnerSuffices = ofRunner && placesRun(ofRunner) >= (ofWhole ? placesRun(ofWhole) : 1);
  return runnerSuffices
    ? { entry: { processes: first.processes }, covered: ofWhole && isEndless ? ofWhole : ofRunner }
    : { entry: whole, covered: ofWhole };
}

function showsFailure(seen: Observation, first: Observation, isEndless: boolean): boolean {
  if (seen.passed) return false;
  if (isEndless) return true;
  const stillFailing = new Set(failed(seen).map(({ id }) => id));
  const failing = failed(first);
  return failing.length > 0 ? failing.some(({ id }) => stillFailing.has(id)) : seen.symptom.type === first.symptom.type;
}

/** A test that ends otherwise when instrumented, such as one that reads its own source, says nothing about the bug. */
function withoutDisturbed(seen: Observation, first: Observation): Observation {
  const statuses = new Map(first.tests.map(({ id, status }) => [id, status]));
  return { ...seen, tests: seen.tests.filter(({ id, status }) => statuses.get(id) === status) };
}

const placesRun = ({ tests, outside }: Observation): number =>
  new Set([outside, ...tests].flatMap(({ hits }) => [...hits.keys()])).size;

function whyNoCoverage(covered: Observation | null, named: readonly string[], codebase: Codebase): string {
  if (!covered)
    return "The command did not fail in the same way with coverage switched on, so suspects come from its output alone.";
  const built = named.find((file) => codebase.whyFixed(file) === "built");
  const advice =
    "If the tests load built files, put the build into the command, so that a patch to the source reaches them.";
  return `${built ? `The command runs ${built}, which is built, and none` : "The command runs none"} of the source that dbg may patch. ${advice}`;
}

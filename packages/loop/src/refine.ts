import type { Attempt, Breaker, Hypothesis, Remedy, Usage } from "@dbg/proposal";
import { Authors } from "./authors/authors.js";
import { trippedBreaker } from "./breakers.js";
import type { Reproduction } from "./detect.js";
import { hypothesise } from "./hypothesise/hypothesise.js";
import { patternOf } from "./lessons/after-fix.js";
import { DEFAULTS } from "./options.js";
import { refusal } from "./refusal.js";
import type { Findings } from "./retrieve.js";
import type { Run } from "./run.js";
import type { Screened } from "./screen/screened.js";
import { Search } from "./search.js";
import { bestOf, isFix, type Solution } from "./solution.js";
import { approachAt, type Approach } from "./tiers.js";

const EXPERIMENTS_FROM = 3;

/** How the loop ended. */
export interface Outcome {
  results: readonly Screened[];
  iterations: number;
  attempts: Attempt[];
  usage?: Usage;
  solution: Solution | null;
  alternatives: Remedy[];
  isFixed: boolean;
  stoppedBy: Breaker | null;
  /** Whether the failure must not be worked on with changed code. */
  wasRefused: boolean;
}

/** Asks each proposer once an iteration, the cheapest first, until a patch is trusted or a breaker trips. */
export async function refine(reproduction: Reproduction, findings: Findings, run: Run): Promise<Outcome> {
  const { maxIterations = DEFAULTS.maxIterations, confidenceThreshold: threshold = DEFAULTS.confidenceThreshold } =
    run.options;
  const search = new Search(reproduction, findings, run);
  const authors = Authors.of(reproduction, findings, run);
  if (authors && (run.options.search === false || run.obstacle)) search.ending = "exhausted";
  const best = (): Solution | null => bestOf([search.solution, authors?.solution ?? null]);

  const attempts: Attempt[] = [];
  let hypotheses: Hypothesis[] = [];
  let [iterations, refused] = [0, refusal(reproduction, run)];
  let stoppedBy = refused;
  const approach = (): Approach => approachAt(best()?.confidence.value ?? hypotheses[0]?.confidence ?? 0);

  while (!stoppedBy && !isFix(best(), threshold)) {
    const iteration = iterations + 1;
    if (!search.ending) attempts.push(...(await searchOnce(search, iteration, approach(), run)));
    refused = refusal(reproduction, run);
    if (!refused && !isFix(best(), threshold)) {
      // Experiments that need runs of their own wait until search has had its best chances, unless an author needs them.
      const mayExperiment = !run.obstacle && (authors !== null || iteration >= EXPERIMENTS_FROM);
      hypotheses = await hypothesise(
        { reproduction, findings, results: search.results, solution: null, mayExperiment },
        run,
      );
      if (authors && !authors.ending)
        attempts.push(
          ...(await authors.iterate({
            iteration,
            ...approach(),
            hypotheses,
            results: search.results,
            lead: search.solution,
          })),
        );
    }
    iterations = attempts.at(-1)?.iteration ?? 0;
    stoppedBy =
      refused ??
      trippedBreaker({ iterations, maxIterations, endings: [search.ending, ...(authors ? [authors.ending] : [])] });
  }

  run.reservedMs = 0;
  const found = refused ? null : await search.finish();
  const solutions = refused ? [] : [found?.solution ?? null, ...(authors?.solutions ?? [])];
  const solution = bestOf(solutions);
  const rivals = solutions.flatMap((other) =>
    other?.isWhole && other !== solution
      ? { ...other.remedy, pattern: patternOf(other.changes, findings.codebase, run) }
      : [],
  );
  const isFixed = isFix(solution, threshold);
  if (isFixed) stoppedBy = null;
  else if (solution?.isWhole && solution.confidence.value < threshold) stoppedBy = "confidence_below_threshold";
  const alternatives = [...rivals, ...(found?.alternatives ?? [])].filter(
    ({ patch }) => patch.diff !== solution?.remedy.patch.diff,
  );
  return {
    results: search.results,
    iterations,
    attempts,
    usage: authors?.usage,
    solution,
    alternatives,
    isFixed,
    stoppedBy,
    wasRefused: refused !== null || run.obstacle !== undefined,
  };
}

async function searchOnce(
  search: Search,
  iteration: number,
  { tier, expansion }: Approach,
  run: Run,
): Promise<Attempt[]> {
  const [beganMs, before] = [run.elapsedMs, search.results.length];
  if (!(await search.iterate({ widen: expansion > 0 }))) return [];
  const remedy = search.solution?.remedy;
  return [
    {
      iteration,
      tier,
      proposer: remedy?.proposer === "lessons" ? "lessons" : "search",
      strategy: remedy?.strategy ?? null,
      outcome: remedy ? "passed" : "failed",
      detail: remedy?.claim ?? `none of ${Math.max(0, search.results.length - before)} small edits passes`,
      diff: null,
      durationMs: Math.round(run.elapsedMs - beganMs),
    },
  ];
}

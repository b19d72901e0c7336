import { DbgError } from "@dbg/core";
import type { Failure } from "@dbg/proposal";
import type { SandboxRunOptions } from "@dbg/runner";
import type { Count } from "./flaky/statistics.js";
import { observe, sameMessages, sameOutcome, type Observation } from "./observe.js";
import { AS_THE_USER, type Run } from "./run.js";

/** A run that takes more of the budget than this leaves no time to verify a patch, and counts as hanging. */
const FIRST_RUN_SHARE = 0.5;

/** So does one in which a single test takes this much of the budget, or the least time if that is more. */
const ONE_TEST = { share: 0.15, leastMs: 5000 };

/** Repeating the unchanged command is worth it while one run takes less of the budget than this. */
const REPEAT_SHARE = 0.1;

const RUNS_OF_PASSING_COMMAND = 4;

/** The unchanged command's runs, and what they add up to. */
export class Reproduction {
  /** Each was a chance to pass by luck. */
  patchesTried = 0;
  /** For a flaky command: its runs under the conditions in which patches are judged. */
  sample: Count | undefined;
  /** Whether something has hinted at chance, though every run has failed alike. */
  isDoubted = false;
  /** Whether a patch has been accepted on the few runs that suffice for a steady failure. */
  wasTakenForSteady = false;
  rechecked: Promise<boolean> | undefined;
  private readonly runs: Observation[];
  private varies = false;

  constructor(private readonly opening: Observation) {
    this.runs = [opening];
  }

  /** The first run that failed, or the first of all when none did. */
  get first(): Observation {
    return this.runs.find(({ passed }) => !passed) ?? this.opening;
  }

  get runCount(): number {
    return this.runs.length;
  }

  get failureCount(): number {
    return this.runs.filter(({ passed }) => !passed).length;
  }

  get kind(): Failure["kind"] {
    if (this.varies || this.failureCount < this.runCount) return "flaky";
    return this.first.limit === "time" ? "hangs" : "fails";
  }

  /** How long a later run of the command may take before it counts as hanging. */
  get patienceMs(): number {
    return this.first.limit === null ? 5 * this.first.durationMs + 5000 : Math.min(this.first.durationMs, 20_000);
  }

  /** Counts one more run. One that was made under other conditions may fail in its own way and prove nothing. */
  add(seen: Observation, { comparable }: { comparable: boolean }): void {
    this.runs.push(seen);
    if (comparable && !sameOutcome(seen, this.opening)) this.varies = true;
  }
}

/** Runs the unchanged command until it is known how it fails, and whether copies of it can run side by side. */
export async function detect(run: Run): Promise<Reproduction> {
  const opening = await runUnchanged(run, {
    ...run.limits(FIRST_RUN_SHARE * run.leftMs),
    testTimeoutMs: Math.max(ONE_TEST.leastMs, ONE_TEST.share * run.budgetMs),
    ...AS_THE_USER,
  });
  requireScript(opening);
  const testFiles = [...new Set(opening.tests.flatMap(({ file }) => file ?? []))];
  run.confine = { allowed: opening.effects, testFiles, from: "command" };
  if (serversOf(opening).length > 0 && !run.options.allowNetwork) run.obstacle = "network";
  const reproduction = new Reproduction(opening);
  for (const note of opening.notes) run.notes.add(note);

  if (opening.passed) await repeat(reproduction, RUNS_OF_PASSING_COMMAND - 1, run);
  else if (canCompare(opening, run)) await settleConditions(reproduction, run);
  else if (!isHarmlessHang(opening, run)) run.jobs = 1;
  return reproduction;
}

/** Runs the unchanged command again as at first, to see whether it always ends alike. It stops once it does not. */
export async function repeat(reproduction: Reproduction, times: number, run: Run): Promise<void> {
  const until = run.elapsedMs + REPEAT_SHARE * run.budgetMs;
  for (let done = 0; done < times && run.elapsedMs + reproduction.first.durationMs < until; done++) {
    const seen = await runUnchanged(run, { ...run.limits(reproduction.patienceMs), ...AS_THE_USER });
    reproduction.add(seen, { comparable: true });
    if (reproduction.failureCount > 0 && reproduction.kind === "flaky") return;
  }
}

/** A package manager exists even when the script that it was asked for does not. */
export function requireScript({ passed, output, tests }: Observation): void {
  const script =
    passed || tests.length > 0 ? undefined : /(?:Missing script:|error Command) "?([^\s"]+)/.exec(output)?.[1];
  if (script === undefined) return;
  throw new DbgError("command_not_found", `The project has no script "${script}".`, {
    hint: "`npm run` lists the scripts that it has.",
  });
}

/** Whether it is harmless and affordable to try copies side by side. If not, they must be taken to disturb each other. */
const canCompare = (seen: Observation, run: Run): boolean =>
  seen.limit === null && serversOf(seen).length === 0 && seen.durationMs <= REPEAT_SHARE * run.budgetMs;

/** Those that a run reached, and had not started. */
export const serversOf = ({ effects }: Observation): string[] => [...effects.connect, ...effects.service];

/** A run that never ends cannot be compared with its copies. Confined ones share neither files nor ports, though. */
const isHarmlessHang = ({ limit, tests }: Observation, run: Run): boolean =>
  limit === "time" &&
  tests.length > 0 &&
  !run.obstacle &&
  run.snapshot.confinement.name === "bubblewrap" &&
  run.network === "isolated";

/** Runs the unchanged command once just as a patch is verified, to see whether it is flaky. False if time ran out. */
export function recheck(reproduction: Reproduction, run: Run): Promise<boolean> {
  // A hang was seen twice already, and to see it again would take the rest of the budget.
  const isNeedless = reproduction.first.limit !== null || reproduction.kind === "flaky";
  return (reproduction.rechecked ??= isNeedless ? Promise.resolve(true) : runFresh(reproduction, run));
}

async function runFresh(reproduction: Reproduction, run: Run): Promise<boolean> {
  const seen = await run.withFreshSandbox(new Map(), (sandbox) =>
    observe(sandbox, { command: run.command }, run.limitsOfUnchanged(reproduction.patienceMs), run),
  );
  if (seen.limit === "time" && run.leftMs === 0) return false;
  reproduction.add(seen, { comparable: true });
  return true;
}

/** Finds the strictest network and the most runs at once under which the command still fails as it did. */
async function settleConditions(reproduction: Reproduction, run: Run): Promise<void> {
  const { first } = reproduction;
  const failsAlike = async (
    copies: number,
    how: Partial<SandboxRunOptions> = {},
    byMessage = true,
  ): Promise<boolean> => {
    const runs = await run.inParallel(Array.from({ length: copies }), () =>
      runUnchanged(run, { ...run.limits(reproduction.patienceMs), ...how }),
    );
    for (const seen of runs) reproduction.add(seen, { comparable: how === AS_THE_USER });
    return runs.every((seen) => sameOutcome(seen, first) && (!byMessage || sameMessages(seen, first)));
  };
  const isFlaky = (): boolean => reproduction.kind === "flaky";

  if ((await failsAlike(2)) || isFlaky()) return;
  // Run just as at first, it may still say something else each time: a random id, a date. Then nothing is learnt.
  if (!(await failsAlike(1, AS_THE_USER))) return;
  if (!(await failsAlike(1, {}, false))) {
    const confine = run.confine && { ...run.confine, from: "tests" as const };
    if (first.effects.guard.length > 0 && (await failsAlike(1, { confine }, false))) run.confine = confine;
    else run.obstacle = (await failsAlike(1, { network: "open" }, false)) ? "network" : "writes";
    run.jobs = 1;
  } else if (run.jobs > 1) {
    run.jobs = 1;
    run.notes.add("Two copies of the command disturb each other, so candidates ran one at a time.");
  }
  // Or it merely varies, which would look the same.
  if (!isFlaky()) await repeat(reproduction, 2, run);
}

const runUnchanged = (run: Run, options: Parameters<typeof observe>[2]): Promise<Observation> =>
  run.withSandbox(new Map(), (sandbox) => observe(sandbox, { command: run.command }, options, run));

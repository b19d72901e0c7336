import type { Sandbox } from "../sandbox/types.js";
import { knownFor } from "./identity.js";
import { runProbed, type Launch } from "./probed-run.js";
import type { Plan } from "./protocol.js";
import { launchesFor } from "./runner-process.js";
import { TrialLedger } from "./trial-ledger.js";
import { TrialWatch } from "./trial-watch.js";
import type { TestEntry, Trial, TrialOptions, TrialRun } from "./types.js";

/** Runs many settings of an instrumented build against their tests, inside as few runs as it can. */
export async function runTrials(
  sandbox: Sandbox,
  entry: TestEntry,
  trials: readonly Trial[],
  options: TrialOptions,
): Promise<TrialRun> {
  const deadline = performance.now() + options.timeoutMs;
  const timeLeft = (): number => Math.ceil(deadline - performance.now());
  const ledger = new TrialLedger(trials, options);
  let reached = false;
  let output: string | null = null;

  /** Starts `launch` again after each leak, crash or stall, for as long as that gets somewhere. */
  const exhaust = async (launch: Launch): Promise<void> => {
    while (timeLeft() > 0) {
      const loops = ledger.plan(launch.tests);
      const only = Object.keys(loops.tests);
      if (only.length === 0) return;

      const wanted = { only, exceptFiles: [], known: knownFor(only, options.known), listsFiles: false };
      const plan: Plan = { root: sandbox.root, ...wanted, bail: options.bail, maxSteps: null, trials: loops };
      const watch = new TrialWatch(ledger, loops);
      const before = ledger.changes;
      const limited = { ...options, timeoutMs: Math.max(1, timeLeft()) };
      const { result } = await runProbed(sandbox, launch, plan, limited, (entries) => watch.read(entries));
      reached ||= watch.reached;
      if (result?.limit === "time") return;
      if (result) watch.processesEnded();
      if (!watch.reached) output ??= result?.output ?? "";
      if (ledger.changes === before) return ledger.giveUp(watch.stuck(), "It does not give the same result twice.");
    }
  };

  for (const launch of launchesFor(entry, ledger.pendingTests(), sandbox)) await exhaust(launch);

  const brokenBuild = reached ? null : output;
  if (brokenBuild === null && timeLeft() > 0) ledger.giveUp(ledger.pendingTests(), "The run did not reach it.");
  return { ...ledger.results(), brokenBuild };
}

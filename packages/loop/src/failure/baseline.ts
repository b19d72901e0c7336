import { DbgError } from "@dbg/core";
import { NO_HITS } from "@dbg/repair";
import { commandLine } from "@dbg/runner";
import type { Job } from "../session/job.js";
import { failed, idsOf, messagesOf, passing, type Observation } from "../session/observe.js";
import { digestOfMessage, type RecalledRun } from "../session/test-map.js";
import { UNCHANGED, type Patch, type RunPolicy } from "../session/types.js";
import { plural, timeText } from "../wording.js";
import { neededMs } from "./failure.js";

/**
 * What the whole command does on the project as it is: from the test map, where a run of the failing tests bears that
 * out. A run that passed is recalled only given `mustPass`, the files whose tests must then be seen to pass again.
 */
export async function baselineOf(policy: RunPolicy, job: Job, mustPass: readonly string[] = []): Promise<Observation> {
  const recalled = job.session.recall();
  return (recalled && (await confirmed(recalled, mustPass, policy, job))) ?? wholeRun(UNCHANGED, policy, job);
}

/** A run of the user's exact command, which takes as long as it needs. Throws if a given budget ends first. */
export async function wholeRun(patch: Patch, policy: RunPolicy, job: Job): Promise<Observation> {
  const lastMs = job.session.cache.lastDurationMs();
  const seen = await job.session.run(patch, "whole", { ...policy, timeoutMs: undefined, isOutsideBudget: true });
  if (!seen.isCut) return seen;
  const ended = seen.tests.filter(({ error }) => error?.type !== "Timeout").length;
  const known =
    lastMs === null
      ? `It had run for ${timeText(seen.durationMs)}${ended > 0 ? `, in which ${plural(ended, "test")} ended` : ""}, and it must run twice.`
      : `It last took ${timeText(lastMs)} and must run twice, so about ${timeText(neededMs(lastMs))} would do.`;
  throw job.budget.exhausted(`\`${commandLine(job.command)}\` did`, known);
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

async function confirmed(
  recalled: RecalledRun,
  mustPass: readonly string[],
  policy: RunPolicy,
  job: Job,
): Promise<Observation | null> {
  const whole = observationOf(recalled);
  const failing = failed(whole);
  const others = passing(whole).filter(({ file }) => mustPass.includes(file ?? ""));
  const scope = { tests: idsOf([...failing, ...others]) };
  for (const processes of (whole.passed ? others : failing).length > 0 ? [whole.processes, undefined] : []) {
    const how = { ...policy, processes, known: whole.tests, isOutsideBudget: true };
    const seen = await job.session.run(UNCHANGED, scope, how);
    const said = messagesOf(seen);
    const isAlike = failing.every(({ id, error }) => digestOfMessage(said.get(id) ?? "\0") === error?.message);
    if (!isAlike || said.size !== failing.length || seen.limit || seen.passed !== whole.passed) continue;
    const tests = [...whole.tests.filter(({ id }) => !said.has(id)), ...failed(seen)];
    return { ...whole, tests, failingTests: seen.failingTests, symptom: seen.symptom, output: seen.output };
  }
  return null;
}

function observationOf(run: RecalledRun): Observation {
  return {
    ...run,
    ...{ limit: null, output: "", refusals: [], errors: [], loaded: [], notes: [], failingTests: [], diagnostics: [] },
    tests: run.tests.map((test) => ({ ...test, ...NO_HITS, spawned: false })),
    outside: NO_HITS,
    passed: run.exitCode === 0,
    symptom: { type: "ExitStatus", message: "", frames: [] },
    isRecalled: true,
  };
}

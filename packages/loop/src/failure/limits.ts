import type { Check as Recorded, Symptom } from "@dbg/proposal";
import { commandLine, measureRun, type Sandbox, type SandboxResult, type SandboxRunOptions } from "@dbg/runner";
import type { Job } from "../session/job.js";
import type { Observation } from "../session/observe.js";
import { AS_THE_USER, UNCHANGED, type Patch, type RunPolicy } from "../session/types.js";
import { timeText } from "../wording.js";
import type { Failure } from "./failure.js";
import { initialFailure } from "./narrow.js";

/** Other work on the machine only ever adds to a figure, so the least of so many runs counts. */
const MOST_RUNS = 3;

/** A figure that is so many times its limit is not there by chance. */
const BEYOND_DOUBT = { duration: 2, memory: 1.15 };

interface Measures {
  /** One for each limit that is set. */
  checks: Recorded[];
  /** Of the first limit that is passed. */
  symptom: Symptom | null;
  /** What the last run printed. */
  output: string;
}

export const hasLimits = ({ options }: Job): boolean =>
  options.maxDurationMs !== undefined || options.maxMemoryBytes !== undefined;

export const isOverLimit = ({ type }: Symptom): boolean => type === "TooSlow" || type === "TooLarge";

const sizeText = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

/** For a command that passes: its failure, if it is over a limit. The watched run never decides that, as probes cost. */
export async function failureByLimits(seen: Observation, job: Job): Promise<Failure | null> {
  if (!hasLimits(job)) return null;
  const measured = await measureLimits(UNCHANGED, { ...AS_THE_USER, isOutsideBudget: true }, job);
  if (!measured) job.notes.push({ code: "limits_unchecked" });
  if (!measured?.symptom) return null;
  // Where it prints the same in each run, a patch must print that too.
  const output = steady(seen.output) === steady(measured.output) ? seen.output : "";
  return initialFailure({ ...seen, output, passed: false, symptom: measured.symptom }, job);
}

/** Without the times and sizes that a command tells of itself, and the paths that differ from copy to copy. */
export const steady = (output: string): string =>
  output
    .replace(/\d[\d.,]* ?([mµn]?s|sec(ond)?s?|[kMG]i?B)\b/g, "0$1")
    .replace(/(?<![\w.])\/\S*\//g, "/")
    .trim();

/** Measures the command against the user's limits, on fresh copies. Null if no run of it passed in the time left. */
export async function measureLimits(patch: Patch, policy: RunPolicy, job: Job): Promise<Measures | null> {
  const { maxDurationMs = Infinity, maxMemoryBytes = Infinity } = job.options;
  let durationMs = Infinity;
  let peakBytes = Infinity;
  let last: Measured | undefined;
  for (let runs = 0; runs < MOST_RUNS; runs++) {
    const seen = await job.session.withSandbox(patch, { ...policy, isFresh: true }, (sandbox, options) =>
      measure(sandbox, options, job),
    );
    if (seen.exitCode !== 0) break;
    last = seen;
    durationMs = Math.min(durationMs, seen.durationMs);
    peakBytes = Math.min(peakBytes, seen.peakBytes);
    const isClear =
      durationMs > BEYOND_DOUBT.duration * maxDurationMs || peakBytes > BEYOND_DOUBT.memory * maxMemoryBytes;
    if (isClear || (durationMs <= maxDurationMs && peakBytes <= maxMemoryBytes)) break;
  }
  if (!last) return null;
  if (peakBytes === 0 && maxMemoryBytes < Infinity) job.notes.push({ code: "memory_unmeasured" });

  const figures = [
    { type: "TooSlow", name: "duration", verb: "takes", value: durationMs, limit: maxDurationMs, text: timeText },
    { type: "TooLarge", name: "memory", verb: "needs", value: peakBytes, limit: maxMemoryBytes, text: sizeText },
  ]
    .filter(({ name, value, limit }) => limit < Infinity && (name === "duration" || value > 0))
    .map(({ type, name, verb, value, limit, text }) => {
      const passed = value <= limit;
      const said = `${verb} ${text(value)}${name === "memory" ? " of memory" : ""}`;
      return { type, name, passed, said: `${said}, ${passed ? "within" : "over"} the limit of ${text(limit)}` };
    });
  const shown = commandLine(job.command);
  const over = figures.filter(({ passed }) => !passed);
  const message = `the command passes, but ${over.map(({ said }) => said).join(", and ")}`;
  return {
    checks: figures.map(({ name, passed, said }) => ({ name, passed, detail: `\`${shown}\` ${said}` })),
    symptom: over[0] ? { type: over[0].type, message, frames: [] } : null,
    output: last.output,
  };
}

/** One run of the command with none of dbg's probes in it. */
export interface Measured extends SandboxResult {
  /** The peak of its largest process. 0 where that cannot be seen. */
  peakBytes: number;
}

/** GNU time sees every peak, and leaves the sandbox's own start out of the time. Without it, processes are polled. */
async function measure(sandbox: Sandbox, options: SandboxRunOptions, { command }: Job): Promise<Measured> {
  const words = command.length === 1 && /\s/.test(command[0] ?? "") ? ["/bin/sh", "-c", ...command] : command;
  const { result, timed, polled } = await measureRun(sandbox.scratch, ({ wrapper, onStart }) =>
    wrapper ? sandbox.run([...wrapper, ...words], options) : sandbox.run(command, { ...options, onStart }),
  );
  return { ...result, durationMs: timed?.wallMs ?? result.durationMs, peakBytes: (timed ?? polled).peakBytes };
}

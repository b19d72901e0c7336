import type { Check, Symptom } from "@dbg/proposal";
import { commandLine, type SandboxRunOptions } from "@dbg/runner";
import type { Changes, Run } from "../../run.js";
import { OncePerRun } from "../once.js";
import { measure, type Measured } from "./measure.js";

/** Other work on the machine only ever adds to a figure, so the least of so many runs counts. */
const MOST_RUNS = 3;

/** A figure that is so many times its limit is not there by chance. */
const BEYOND_DOUBT = { duration: 2, memory: 1.15 };

export interface Judged {
  /** One for each limit that is set. */
  checks: Check[];
  /** Of the first limit that is passed. */
  symptom: Symptom | null;
  /** Whether that limit is passed by so much that no other run would end otherwise. */
  isClear: boolean;
  /** What the last run printed. */
  output: string;
}

export const hasLimits = ({ options }: Run): boolean =>
  options.maxDurationMs !== undefined || options.maxMemoryBytes !== undefined;

export const isOverLimit = ({ type }: Symptom): boolean => type === "TooSlow" || type === "TooLarge";

export const timeText = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms)}ms` : `${Number((ms / 1000).toFixed(2))}s`;

const sizeText = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

const turns = new OncePerRun<{ last: Promise<unknown> }>();

/** Measurements take turns, so that none slows another. */
export function inTurn<T>(run: Run, job: () => Promise<T>): Promise<T> {
  const queue = turns.get(run, () => ({ last: Promise.resolve() }));
  const result = queue.last.then(job);
  queue.last = result.catch(() => {});
  return result;
}

/** Measures the command against the user's limits, on fresh copies. Null if no run of it passed in the time left. */
export async function judgeLimits(build: Changes, options: SandboxRunOptions, run: Run): Promise<Judged | null> {
  const { maxDurationMs = Infinity, maxMemoryBytes = Infinity } = run.options;
  let [durationMs, peakBytes] = [Infinity, Infinity];
  let isClear = false;
  let last: Measured | undefined;
  for (let runs = 0; runs < MOST_RUNS && run.leftMs > (last?.durationMs ?? 0); runs++) {
    const seen = await inTurn(run, () =>
      run.withFreshSandbox(build, (sandbox) =>
        measure(sandbox, { ...run.limits(options.timeoutMs), network: options.network, confine: options.confine }, run),
      ),
    );
    if (seen.exitCode !== 0) break;
    last = seen;
    [durationMs, peakBytes] = [Math.min(durationMs, seen.durationMs), Math.min(peakBytes, seen.peakBytes)];
    isClear = durationMs > BEYOND_DOUBT.duration * maxDurationMs || peakBytes > BEYOND_DOUBT.memory * maxMemoryBytes;
    if (isClear || (durationMs <= maxDurationMs && peakBytes <= maxMemoryBytes)) break;
  }
  if (!last) return null;
  if (peakBytes === 0 && maxMemoryBytes < Infinity)
    run.notes.add("The command's memory could not be measured here, so its limit was not checked. Install GNU time.");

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
  const over = figures.filter(({ passed }) => !passed);
  const message = `the command passes, but ${over.map(({ said }) => said).join(", and ")}`;
  return {
    checks: figures.map(({ name, passed, said }) => ({
      name,
      passed,
      detail: `\`${commandLine(run.command)}\` ${said}`,
    })),
    symptom: over[0] ? { type: over[0].type, message, frames: [] } : null,
    isClear,
    output: last.output,
  };
}

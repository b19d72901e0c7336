import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ErrorClassifier } from "../classify/classifier.js";
import type { DbgError } from "../error.js";
import { anything, atLeast, callback, checkOptions, flag, oneOf, required, text, type Rule } from "../options.js";
import { orElse } from "../or-else.js";
import { Redactor, type RedactOptions } from "../redact/redactor.js";
import { logContext } from "./context.js";
import { unwritable, warnOnce } from "./destination.js";
import { errorFields, isError, orUnreadable, type Fields } from "./plain-form.js";
import { JsonWriter } from "./json.js";
import { redactRule } from "./redact.js";

export interface ExecutionLogOptions {
  /** The program's name, which is also its folder's. */
  agent: string;
  /** The folder above it: `default` unless given. */
  category?: string | undefined;
  /** The folder above the categories: `logs` by default. */
  dir?: string | undefined;
  redact?: RedactOptions | undefined;
  /** Told of each record that could not be written. By default, the first becomes a process warning. */
  onError?: ((error: DbgError) => void) | undefined;
}

/** One finished run. */
export interface Execution {
  durationMs: number;
  /** By default `SUCCESS`, or with an `error`, `TIMEOUT` or `FAILED`. */
  status?: "SUCCESS" | "FAILED" | "TIMEOUT" | "PARTIAL" | undefined;
  taskId?: string | undefined;
  input?: unknown;
  output?: unknown;
  metadata?: object | undefined;
  error?: unknown;
  /** How much the error matters: `MEDIUM` by default. */
  impact?: "CRITICAL" | "HIGH" | "MEDIUM" | "LOW" | undefined;
  /** Whether a recovery from the error worked. Left out if none was tried. */
  recovered?: boolean | undefined;
}

/** Arguments and results are recorded only on request: a password passed by position has no name to be known by. */
interface RecordedRunOptions<Result> extends Pick<Execution, "taskId" | "input" | "metadata" | "impact"> {
  output?: ((result: Result) => unknown) | undefined;
}

interface RecordedWrapOptions<Args extends unknown[], Result> extends Omit<
  RecordedRunOptions<Result>,
  "taskId" | "input"
> {
  input?: ((...args: Args) => unknown) | undefined;
}

export interface ExecutionLog {
  /** Calls `run` and records how it ended. Its result or error passes through as it is. */
  execute<T>(run: () => PromiseLike<T>, options?: RecordedRunOptions<T>): Promise<T>;
  execute<T>(run: () => T, options?: RecordedRunOptions<T>): T;
  /** Gives a function like `run`, whose every call is recorded. */
  wrap<Args extends unknown[], T, This = unknown>(
    run: (this: This, ...args: Args) => PromiseLike<T>,
    options?: RecordedWrapOptions<NoInfer<Args>, NoInfer<T>>,
  ): (this: This, ...args: Args) => Promise<T>;
  wrap<Args extends unknown[], T, This = unknown>(
    run: (this: This, ...args: Args) => T,
    options?: RecordedWrapOptions<NoInfer<Args>, NoInfer<T>>,
  ): (this: This, ...args: Args) => T;
  /** Records a run that was timed elsewhere, and gives its task id. */
  record(execution: Execution): string;
  /** Records measurements, along with the process's `memory_mb`. */
  performance(metrics?: Record<string, number>): void;
}

/** Records runs, errors and measurements as daily files under `<dir>/<category>/<agent>/`. */
export function executionLog(options: ExecutionLogOptions): ExecutionLog {
  checkOptions("executionLog", options, {
    agent: required(FOLDER_NAME),
    category: FOLDER_NAME,
    dir: text,
    redact: redactRule("executionLog"),
    onError: callback,
  });
  const { agent, category = "default", dir = "logs", redact, onError = warnOnce() } = options;
  const folder = resolve(dir, category, agent);
  const files = { folder, agent: `${category}/${agent}`, redactor: new Redactor(redact), onError };

  return {
    execute(run: () => unknown, runOptions?: RecordedRunOptions<never>) {
      if (runOptions !== undefined) checkOptions("executionLog.execute", runOptions, RUN_RULES);
      return execute(files, run, runOptions ?? {});
    },
    wrap(run: (...args: unknown[]) => unknown, wrapOptions: RecordedWrapOptions<unknown[], never> = {}) {
      checkOptions("executionLog.wrap", wrapOptions, WRAP_RULES);
      const { input, ...rest } = wrapOptions;
      function recorded(this: unknown, ...args: unknown[]): unknown {
        return execute(files, () => run.apply(this, args), { ...rest, input: orUnreadable(() => input?.(...args)) });
      }
      return Object.defineProperties(recorded, { name: { value: run.name }, length: { value: run.length } });
    },
    record(execution) {
      checkOptions("executionLog.record", execution, RECORD_RULES);
      return record(files, execution);
    },
    performance(metrics) {
      const memory = Math.round(process.memoryUsage.rss() / 2 ** 20);
      appendRecord(files, "performance", new Date(), { metrics: { memory_mb: memory, ...metrics } });
    },
  } as ExecutionLog;
}

const FOLDER_NAME: Rule = {
  expected: 'a folder name of up to 64 letters, digits, "_", "-" and inner dots',
  accepts: (value) => typeof value === "string" && /^(?!\.)[\p{L}\p{N}_.-]{1,64}(?<!\.)$/u.test(value),
};

const DETAIL_RULES: Record<string, Rule> = {
  metadata: { expected: "an object", accepts: (value) => typeof value === "object" },
  impact: oneOf("CRITICAL", "HIGH", "MEDIUM", "LOW"),
};
const WRAP_RULES = { input: callback, output: callback, ...DETAIL_RULES };
const RUN_RULES = { ...WRAP_RULES, input: anything, taskId: text };
const RECORD_RULES: Record<string, Rule> = {
  ...RUN_RULES,
  output: anything,
  error: anything,
  durationMs: required(atLeast(0)),
  status: oneOf("SUCCESS", "FAILED", "TIMEOUT", "PARTIAL"),
  recovered: flag,
};

function execute(
  files: ExecutionFiles,
  run: () => unknown,
  { output, ...details }: RecordedRunOptions<never>,
): unknown {
  // Copied now, because the run may change what it was given.
  const input: unknown = JSON.parse(new JsonWriter(files.redactor).value(details.input) ?? "{}");
  const started = performance.now();
  const succeed = (result: unknown): unknown => {
    const durationMs = performance.now() - started;
    record(files, { ...details, input, durationMs, output: orUnreadable(() => output?.(result as never)) });
    return result;
  };
  const fail = (error: unknown): never => {
    // Even a thrown `undefined` is a failure.
    record(files, { ...details, input, durationMs: performance.now() - started, error: error ?? String(error) });
    throw error;
  };

  let result: unknown;
  try {
    result = run();
  } catch (error) {
    fail(error);
  }
  const isPending = typeof orUnreadable(() => (result as PromiseLike<unknown> | undefined)?.then) === "function";
  return isPending ? Promise.resolve(result).then(succeed, fail) : succeed(result);
}

function record(files: ExecutionFiles, execution: Execution): string {
  const { taskId = randomUUID(), durationMs, input = {}, output, error, impact = "MEDIUM", recovered } = execution;
  const time = new Date();
  const context = logContext();
  const classified = error === undefined || error === null ? undefined : ErrorClassifier.classify(error);
  appendRecord(files, "execution", time, {
    task_id: taskId,
    status: execution.status ?? (!classified ? "SUCCESS" : classified.type === "TIMEOUT" ? "TIMEOUT" : "FAILED"),
    duration_ms: Math.round(durationMs * 1000) / 1000,
    input,
    output,
    metadata: context ? orUnreadable(() => ({ ...context, ...execution.metadata })) : execution.metadata,
  });
  if (classified) {
    appendRecord(files, "errors", time, {
      task_id: taskId,
      error: orUnreadable(() => errorRecord(error)),
      impact,
      recovery_attempted: recovered !== undefined,
      recovery_successful: recovered,
    });
  }
  return taskId;
}

function errorRecord(thrown: unknown): Fields {
  if (isError(thrown)) {
    const { type, message, stack = "", ...context } = errorFields(thrown);
    return { type, message, stack, context };
  }
  const said = typeof thrown === "object" ? (thrown as Fields).message : thrown;
  const message = typeof said === "string" ? said : "A value that is not an error was thrown";
  return { type: "NonError", message, stack: "", context: { thrown } };
}

const SCHEMA_VERSION = 1;

interface ExecutionFiles {
  folder: string;
  /** `category/name`. */
  agent: string;
  redactor: Redactor;
  onError: (error: DbgError) => void;
}

/** Appends one record to the day's file of its kind. Never throws. */
function appendRecord(
  files: ExecutionFiles,
  kind: "execution" | "errors" | "performance",
  time: Date,
  fields: object,
): void {
  const timestamp = time.toISOString();
  const file = join(files.folder, `${kind}-${timestamp.slice(0, 10)}.jsonl`);
  try {
    const record = { schema_version: SCHEMA_VERSION, timestamp, agent: files.agent, ...fields };
    append(file, `${new JsonWriter(files.redactor).value(record)}\n`);
  } catch (cause) {
    // The call that is being recorded must not fail for the sake of its record.
    orElse(() => files.onError(unwritable(file, cause)));
  }
}

/** Opens the file for each line, so that several processes can share it, and old logs can be removed at any time. */
function append(file: string, line: string): void {
  try {
    appendFileSync(file, line);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, line);
  }
}

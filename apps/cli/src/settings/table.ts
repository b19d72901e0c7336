import type { AnalyzeOptions } from "@dbg/analyzer";
import { count, duration, fraction, globs, megabytes, oneOf, positive, toggle, word } from "./values.js";
import type { ValueType } from "./values.js";

export interface Setting<T> {
  /** The key in kebab case, with its placeholder. Absent when only a variable or the file sets it. */
  flag?: string;
  /** Where it is not that of the type. */
  placeholder?: string;
  type: ValueType<T>;
  description: string;
  /** For help only: an unset setting is left to the package that uses it. */
  fallback?: string;
  /** For one that runs a command, names an address or lifts a guard: the file's value waits for `dbg trust`. */
  trust?: {
    /** What the user agrees to. */
    effect: string;
    isHarmless?(value: T): boolean;
  };
}

const WITH_FLAGS = withFlags({
  budget: {
    type: duration,
    description: "time for the whole run; the default leaves out the command's own runs",
    fallback: "2m; 10m with a model or agent, and for flaky and bisect",
  },
  hangAfter: { type: duration, description: "a test or a silence this long is a hang", fallback: "90s, 5m" },
  maxIterations: { type: count, description: "the most rounds of search", fallback: "10" },
  thorough: { type: toggle, description: "go on to unlikely edits, until the budget ends" },
  confidenceThreshold: {
    type: fraction,
    description: "a patch under it is partial, not fixed",
    fallback: "0.5",
    trust: {
      effect: "a patch that dbg doubts is called fixed, and --apply applies it",
      isHarmless: (threshold: number) => threshold >= 0.5,
    },
  },
  protect: { type: globs, description: "files that no patch may touch; repeatable" },
  include: { type: globs, description: "ignored files to copy into the sandbox whatever their size; repeatable" },
  testReport: {
    type: globs,
    description: "results or coverage that the command writes, for a runner that dbg does not know; repeatable",
  },
  allowNetwork: {
    type: toggle,
    description: "let changed code connect to servers that its run did not start",
    trust: { effect: "code that dbg has changed may use the network", isHarmless: (isAllowed: boolean) => !isAllowed },
  },
  jobs: { type: count, description: "the most runs at once", fallback: "one per core" },
  maxDuration: { type: duration, description: "a command that takes longer fails" },
  maxMemory: { type: megabytes, description: "a command that needs more memory fails" },
  model: {
    placeholder: "PROVIDER/NAME",
    type: word,
    description: "ask this model too: anthropic/NAME or openai/NAME",
    trust: { effect: "this model is sent your code, and is paid for with your key" },
  },
  baseUrl: {
    placeholder: "URL",
    type: word,
    description: "another server for the model, such as a local one",
    trust: { effect: "this server is sent your code and your key" },
  },
  modelSteps: {
    type: count,
    description: "the most requests for one patch; 1 gives the model no tools",
    fallback: "12",
  },
  agent: {
    placeholder: "COMMAND",
    type: word,
    description: "ask this coding agent too, in a sandbox: claude, codex or a command",
    trust: { effect: "this command is run as you, with your environment" },
  },
  contextTokens: { type: count, fallback: "8000", description: "the most of the project that their brief holds" },
  recurringThreshold: {
    type: count,
    description: "occurrences in 24 hours that make an error recurring",
    fallback: "3",
  },
  errorRateThreshold: { type: fraction, description: "the share of executions that may fail", fallback: "0.05" },
  rateLimitThreshold: { type: count, description: "rate-limit errors that make a pattern", fallback: "5" },
  slowdownThreshold: { type: positive, description: "the multiple of a baseline that is a slowdown", fallback: "2" },
  minSamples: { type: count, description: "executions that a rate needs", fallback: "20" },
  webhook: {
    placeholder: "URL",
    type: word,
    description: "where to post new patterns",
    trust: { effect: "this address is sent the errors in your logs" },
  },
  webhookFormat: {
    placeholder: "FORMAT",
    type: oneOf("slack", "json"),
    description: "slack or json; by default it follows the address",
  },
  format: {
    placeholder: "FORMAT",
    type: oneOf("text", "markdown", "sarif"),
    description: "text, markdown or sarif",
    fallback: "text",
  },
});

/** Every setting, by its key in dbg.config.json. Its flag and its variable follow from the key. */
export const SETTINGS = {
  ...WITH_FLAGS,
  logLevel: {
    type: oneOf("trace", "debug", "info", "warn", "error", "fatal", "silent"),
    description: "log progress events as JSON lines on stderr",
    fallback: "silent",
  },
} as const satisfies Record<string, Setting<unknown>>;

type Table = typeof SETTINGS;

export type SettingName = keyof Table;

/** The settings that have a flag. */
export type FlagName = keyof typeof WITH_FLAGS;

export type Settings = { -readonly [Name in SettingName]?: NonNullable<ReturnType<Table[Name]["type"]["fromText"]>> };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

function withFlags<const Rows extends Record<string, Setting<unknown>>>(rows: Rows) {
  const entries = Object.entries(rows).map(([name, row]) => {
    const { placeholder = row.type.placeholder } = row;
    return [name, { ...row, flag: placeholder ? `${flagFor(name)} <${placeholder}>` : flagFor(name) }];
  });
  return Object.fromEntries(entries) as { [Name in keyof Rows]: Rows[Name] & { flag: string } };
}

/** `maxIterations` is set by `--max-iterations`. */
export function flagFor(name: string): string {
  return `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

/** `maxIterations` is set by `DBG_MAX_ITERATIONS`. */
export function variableOf(name: SettingName): string {
  return `DBG_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

/** Under the analyzer's names. */
export function thresholdsOf(settings: Settings): AnalyzeOptions["thresholds"] {
  return {
    recurring: settings.recurringThreshold,
    errorRate: settings.errorRateThreshold,
    rateLimit: settings.rateLimitThreshold,
    slowdown: settings.slowdownThreshold,
    minSamples: settings.minSamples,
  };
}

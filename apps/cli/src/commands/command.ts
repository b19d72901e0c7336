import type { LiveSession, ProgressEvent } from "@dbg/loop";
import type { Project } from "@dbg/runner";
import type { Interrupts } from "../interrupts.js";
import type { RunRequest } from "../parse.js";
import type { Untrusted } from "../report/trust.js";
import type { View } from "../report/view.js";
import type { FlagName, Settings } from "../settings/table.js";
import type { Output } from "../terminal/output.js";

export const EXIT = {
  success: 0,
  /** dbg did its job, and the answer is no: no fix, or a patch that cannot be applied. */
  negative: 1,
  /** Wrong usage, unusable input, or a fault in dbg: there is no answer. */
  unusable: 2,
  interrupted: 130,
} as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** The table of commands is loaded for `--help`, so `run` imports its handler only when it is called. */
export interface CliCommand {
  name: string;
  summary: string;
  description?: string;
  /** The first is also shown in the help of the commands above this one. */
  examples: readonly [string, ...string[]];
  /** Descriptions by name: `<ID>` is required and `[ID]` optional. */
  operands?: Readonly<Record<string, string>>;
  /** Descriptions of the flags that are no settings, such as `--reason <TEXT>`. One that ends in "repeatable" gives a list. */
  flags?: Readonly<Record<string, string>>;
  /** The settings that it takes as flags. Without any, neither variables nor dbg.config.json are read. */
  settings?: readonly FlagName[];
  /** Whether the user's command follows `--`. */
  takesCommand?: boolean;
  /** Whether optional arguments for the user's program follow `--`. They arrive as `userCommand`. */
  takesArguments?: boolean;
  /** Whether it answers as with `--json` when stdout is not a terminal. */
  pipesJson?: boolean;
  run(context: Context): Promise<Answer>;
}

export interface CommandGroup {
  name: string;
  summary: string;
  description?: string;
  commands: readonly CommandEntry[];
}

/** `heading` is what `--help` lists it under. */
export type CommandEntry = (CliCommand | CommandGroup) & { heading?: string };

export type Env = Readonly<Record<string, string | undefined>>;

/** What the CLI needs of its process. */
export interface Host {
  env: Env;
  stdout: Output;
  stderr: Output;
  interrupts: Interrupts;
  caller?: Caller;
}

/** A server that calls a command in its own process, whose streams the command must then leave alone. */
export interface Caller {
  /** What stands for stdin. */
  input: string;
  session: () => Promise<LiveSession>;
  onProgress: (event: ProgressEvent) => void;
  /** Takes what a program that runs in place prints. */
  onOutput: (text: string) => void;
}

/** A command does not write to stdout: it returns an answer, so that there is exactly one. */
export interface Context extends Omit<Host, "stdout">, Omit<RunRequest, "kind" | "directory"> {
  project: Project;
  settings: Settings;
  /** What the command would have used of dbg.config.json, had the user trusted it. */
  untrusted: Untrusted | undefined;
  view: View;
  /** Where the user's command was typed. */
  cwd: string;
  /** Whether the answer will be printed as JSON. */
  isJson: boolean;
}

export interface Answer<Json extends object = object> {
  /** One of `EXIT`, or that of a command which dbg only wraps. */
  status: number;
  /** What `--json` prints, after `schemaVersion`. */
  json: Json;
  text(): string;
}

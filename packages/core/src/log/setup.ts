import { createRequire } from "node:module";
import type { default as Pino, LevelWithSilent, Logger } from "pino";
import { checkOptions, oneOf, text, type Rule } from "../options.js";
import { Redactor, type RedactOptions } from "../redact/redactor.js";
import { openDestination, showsColour, type LogOutput } from "./destination.js";
import { humanLine } from "./human.js";
import { logSafely, redactLogger } from "./redacting-logger.js";
import { redactRule } from "./redact.js";

export type { Logger };

export interface LoggingOptions {
  /** `info` by default. */
  level?: LevelWithSilent | undefined;
  /** `json` by default. */
  format?: "json" | "human" | undefined;
  /** `stderr`, the default; `stdout`; a file to append to; or an object with a `write` method. */
  output?: LogOutput | undefined;
  /** The program's name, on every record. */
  name?: string | undefined;
  redact?: RedactOptions | undefined;
}

/** Makes a pino logger that writes each record at once, with its secrets redacted. */
export function setupLogging(options: LoggingOptions = {}): Logger {
  checkOptions("setupLogging", options, {
    level: oneOf("trace", "debug", "info", "warn", "error", "fatal", "silent"),
    format: oneOf("json", "human"),
    output: OUTPUT,
    name: text,
    redact: redactRule("setupLogging"),
  });
  const { level = "info", format = "json", output = "stderr", name, redact } = options;

  // Loaded here, so that a program that never logs does not pay for it at start-up.
  const pino = createRequire(import.meta.url)("pino") as typeof Pino;
  const isColoured = format === "human" && showsColour(output);
  const streamWrite =
    format === "human" ? (line: string): string => humanLine(line, isColoured, name !== undefined) : undefined;
  const logger = pino(
    // The writer describes errors under any key, so pino's own serializer for `err` must leave them to it.
    { level, serializers: { err: (error: unknown) => error }, hooks: { logMethod: logSafely, streamWrite } },
    openDestination(output),
  );
  redactLogger(logger, new Redactor(redact), pino.symbols, name);
  return logger;
}

const OUTPUT: Rule = {
  expected: '"stderr", "stdout", a path or an object with a write method',
  accepts: (value) => text.accepts(value) || typeof (value as { write?: unknown } | null)?.write === "function",
};

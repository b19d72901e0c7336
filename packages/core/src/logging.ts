import { mkdirSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { default as Pino, LevelWithSilent, Logger } from "pino";
import { DbgError } from "./error.js";
import { isSecretName, secretValues } from "./redact/names.js";
import { REDACTED, redactText } from "./redact/text.js";

export type { Logger };

export interface LoggingOptions {
  /** `info` by default. */
  level?: LevelWithSilent;
  format?: "json";
  /** A file to append to, or `stderr`, the default. */
  output?: string;
}

const LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
const STDERR = 2;

/** Makes a pino logger that writes JSON lines with their secrets redacted. */
export function setupLogging({ level = "info", format = "json", output = "stderr" }: LoggingOptions = {}): Logger {
  requireOneOf("level", level, LEVELS);
  requireOneOf("format", format, ["json"]);

  // Loaded here, so that a program that never logs does not pay for it at start-up.
  const pino = createRequire(import.meta.url)("pino") as typeof Pino;
  const secrets = secretValues(process.env);
  return pino(
    { level, hooks: { streamWrite: (line) => redactRecord(line, secrets) } },
    // Unbuffered, because the last lines before a crash matter most.
    pino.destination({ fd: output === "stderr" ? STDERR : openLog(output), sync: true }),
  );
}

function requireOneOf(option: string, value: string, known: string[]): void {
  if (known.includes(value)) return;
  throw new DbgError("invalid_option", `"${value}" is not a log ${option}.`, { hint: `Use ${known.join(", ")}.` });
}

function openLog(file: string): number {
  try {
    mkdirSync(dirname(file), { recursive: true });
    return openSync(file, "a");
  } catch (cause) {
    throw new DbgError("log_unwritable", `Cannot write the log ${file}: ${(cause as Error).message}`, {
      hint: "Name a file in a folder that you can write to.",
      cause,
    });
  }
}

/** Works on the finished record, to reach child bindings and errors too, and value by value, to keep it JSON. */
function redactRecord(line: string, secrets: string[]): string {
  const redactValue = (key: string, value: unknown): unknown => {
    if (typeof value !== "string") return value;
    return isSecretName(key) ? REDACTED : redactText(value, secrets);
  };
  return `${JSON.stringify(JSON.parse(line), redactValue)}\n`;
}

import { mkdirSync, openSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import type { DestinationStream } from "pino";
import { DbgError } from "../error.js";

export type LogOutput = string | { write(line: string): unknown };

const BUSY_PAUSE_MS = 2;

/**
 * Unbuffered, because the last lines before a crash matter most. Not `pino.destination`, which on a full disk keeps
 * every line in memory, and retries for ever after `fatal`.
 */
export function openDestination(output: LogOutput): DestinationStream {
  if (typeof output !== "string") return output;
  const fd = output === "stdout" ? 1 : output === "stderr" ? 2 : openLog(output);
  const warn = warnOnce();
  return {
    write(line) {
      try {
        writeAll(fd, line);
      } catch (cause) {
        // A reader that has seen enough, such as `head`, is no fault.
        if ((cause as NodeJS.ErrnoException).code !== "EPIPE") warn(unwritable(output, cause));
      }
    },
  };
}

export function showsColour(output: LogOutput): boolean {
  if (output !== "stdout" && output !== "stderr") return false;
  return process[output].isTTY && process[output].hasColors();
}

export function unwritable(file: string, cause: unknown): DbgError {
  return new DbgError("log_unwritable", `Cannot write the log ${file}: ${(cause as Error).message}`, {
    hint: "Name a place that you can write to, on a disk with room.",
    cause,
  });
}

/** A log that fails usually fails for every record. */
export function warnOnce(): (error: DbgError) => void {
  let hasWarned = false;
  return ({ message, code, hint }) => {
    if (!hasWarned) process.emitWarning(message, { code, detail: hint });
    hasWarned = true;
  };
}

function openLog(file: string): number {
  try {
    mkdirSync(dirname(file), { recursive: true });
    return openSync(file, "a");
  } catch (cause) {
    throw unwritable(file, cause);
  }
}

/** A pipe whose reader is behind takes part of a line, or none of it. */
function writeAll(fd: number, line: string): void {
  const written = unlessBusy(() => writeSync(fd, line));
  if (written === Buffer.byteLength(line)) return;
  let rest = Buffer.from(line).subarray(written);
  while (rest.length > 0) rest = rest.subarray(unlessBusy(() => writeSync(fd, rest)));
}

function unlessBusy(write: () => number): number {
  try {
    return write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EAGAIN" && code !== "EBUSY") throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_PAUSE_MS);
    return 0;
  }
}

import path from "node:path";
import { DbgError, ErrorClassifier, redactValue, type ErrorType } from "@dbg/core";
import { findProject, orElse, Records, secretsIn, trimPrograms, type Project } from "@dbg/runner";

export interface CaptureOptions {
  /** The program's name, for `dbg list-captures --skill`. By default that of the project's folder. */
  name?: string | undefined;
  /** A folder of the project whose `.dbg/` keeps the captures. By default the current one. */
  cwd?: string | undefined;
  /** The newest so many of this name are kept; 50 by default. */
  maxCaptures?: number | undefined;
  /** The most for one file; 256 KiB by default, and at least 4 KiB. Long texts and lists are cut to fit. */
  maxBytes?: number | undefined;
  /** Field names and values to hide, beyond those that a log hides. */
  redact?: { keys?: readonly string[]; secrets?: readonly string[] } | undefined;
}

/** The stored form. */
export interface Capture {
  schemaVersion: 1;
  id: string;
  name: string;
  createdAt: string;
  label: string;
  errorType: ErrorType | null;
  error: unknown;
  state: unknown;
  process: {
    pid: number;
    node: string;
    platform: string;
    argv: string[];
    cwd: string;
    uptimeMs: number;
    rssBytes: number;
  };
  /** Whether anything was cut to fit. */
  truncated: boolean;
}

/** Writes snapshots of a program's state for a post-mortem: redacted, whole or not at all, and bounded. */
export class StateCapture {
  readonly name: string;
  readonly #project: Project;
  readonly #records: Records;
  readonly #options: CaptureOptions & { maxCaptures: number; maxBytes: number };

  constructor(options: CaptureOptions = {}) {
    const { maxCaptures = 50, maxBytes = 256 * 1024 } = options;
    checkAtLeast("maxCaptures", maxCaptures, 1);
    checkAtLeast("maxBytes", maxBytes, 4096);
    this.#options = { ...options, maxCaptures, maxBytes };
    this.#project = findProject(options.cwd ?? ".");
    this.name = options.name ?? (path.basename(this.#project.root) || "root");
    this.#records = new Records(this.#project, "captures", this.name);
  }

  /** Writes a snapshot at once, and gives its file's path. */
  capture(state?: unknown, { label = "manual", error }: { label?: string | undefined; error?: unknown } = {}): string {
    const { redact, maxBytes, maxCaptures } = this.#options;
    const secrets = [...secretsIn([this.#project.root]), ...(redact?.secrets ?? [])];
    const hidden = <T>(value: T): T => redactValue(value, { keys: redact?.keys, secrets }) as T;
    // Together: the state may show that a word in the error is a password.
    const shown = hidden({ label, error, state });
    const id = Records.newId();
    const capture: Capture = {
      schemaVersion: 1,
      id,
      name: this.name,
      createdAt: new Date().toISOString(),
      label: shown.label,
      errorType: error === undefined ? null : ErrorClassifier.classify(error).type,
      error: shown.error ?? null,
      state: shown.state ?? null,
      process: hidden({
        pid: process.pid,
        node: process.version,
        platform: process.platform,
        argv: process.argv.slice(1),
        cwd: process.cwd(),
        uptimeMs: Math.round(1000 * process.uptime()),
        rssBytes: process.memoryUsage.rss(),
      }),
      truncated: false,
    };
    const file = this.#records.write(id, "json", toBoundedJson(capture, maxBytes));
    this.#records.keepNewest(maxCaptures);
    trimPrograms(this.#project, "captures");
    return file;
  }

  /**
   * Captures each uncaught exception and unhandled rejection, with what `getState` then gives. It only looks on: the
   * process prints and exits just as it would have. The result takes it off again.
   */
  install(getState: () => unknown = () => null): () => void {
    const onUncaught = (error: unknown, label: string): void => {
      let state: unknown;
      try {
        state = getState();
      } catch (thrown) {
        state = { unreadable: thrown };
      }
      // A second error would take the first one's place, and change the exit status.
      orElse(() => this.capture(state, { label, error }));
    };
    process.on("uncaughtExceptionMonitor", onUncaught);
    return () => void process.off("uncaughtExceptionMonitor", onUncaught);
  }
}

function checkAtLeast(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least) return;
  throw new DbgError("invalid_option", `${name} cannot be ${value}.`, {
    hint: `Give a whole number, ${least} or more.`,
  });
}

/** The capture as JSON of at most so many bytes. The state is cut first, and the error only if that is not enough. */
function toBoundedJson(capture: Capture, maxBytes: number): string {
  let text = JSON.stringify(capture);
  for (let room = 4096; Buffer.byteLength(text) > maxBytes && room >= 0.5; room /= 2) {
    const { state, error, label, process } = capture;
    const rest = Math.min(maxBytes / 128, 64 * room);
    const argv = cut(process.argv, Math.min(rest, 16 * room));
    text = JSON.stringify({
      ...capture,
      label: cut(label, rest),
      error: cut(error, rest),
      state: cut(state, room),
      process: { ...process, argv },
      truncated: true,
    });
  }
  if (Buffer.byteLength(text) <= maxBytes) return text;
  return JSON.stringify({
    ...capture,
    label: cut(capture.label, 4),
    error: null,
    state: null,
    process: null,
    truncated: true,
  });
}

/** Keeps so many items of each list and object, half as many a level further down, and 16 characters for each. */
function cut(value: unknown, room: number): unknown {
  if (typeof value === "string") {
    const length = Math.max(32, Math.floor(16 * room));
    return value.length > length ? `${value.slice(0, length)}… [${value.length - length} more characters]` : value;
  }
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value);
  const kept = entries
    .slice(0, Math.floor(room))
    .map(([key, item]) => [String(cut(key, 4)), cut(item, typeof item === "string" ? room : room / 2)] as const);
  const rest = entries.length > kept.length ? [["…", `[${entries.length - kept.length} more]`] as const] : [];
  return Array.isArray(value) ? [...kept, ...rest].map(([, item]) => item) : Object.fromEntries([...kept, ...rest]);
}

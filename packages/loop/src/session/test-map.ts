import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { redactText } from "@dbg/core";
import {
  ensureStateDir,
  orElse,
  parseJson,
  writeState,
  type Command,
  type Snapshot,
  type TestResult,
  type TestRun,
} from "@dbg/runner";
import { omitBy, uniq } from "es-toolkit";
import { messagesOf, serversOf, type Observation } from "./observe.js";
import { secretsOf } from "./redact.js";
import type { Patch } from "./types.js";

const VERSION = 1;
/** What the key cannot see, such as the clock or a file elsewhere, drifts. */
const LONGEST_AGE_MS = 3_600_000;

/** Variables that differ from shell to shell and from call to call, and that no test should depend on. */
const PASSING_VARIABLES =
  /^(_|(OLD)?PWD|SHLVL|COLUMNS|LINES|(FORCE|NO)_COLOR|(DBG|TERM|SSH|TMUX|VSCODE|XDG_SESSION)\w*)$/;

/** A failed test has the type of its error, and for its message a digest: a message may hold a secret. */
export type RecalledRun = Pick<TestRun, "exitCode" | "durationMs" | "runners" | "effects" | "processes"> & {
  tests: Pick<TestResult, "id" | "position" | "name" | "file" | "status" | "durationMs" | "error">[];
};

export const digestOfMessage = (message: string): string => digestOf(message).slice(0, 8);

/** What whole runs showed, by the files, the command and the installed packages. Deleting it changes only speed. */
export class TestMap {
  private readonly folder: string;
  private readonly prefix: string;
  private filesDigest: bigint | undefined;
  private latestMs: number | undefined;

  constructor(
    private readonly snapshot: Snapshot,
    command: Command,
  ) {
    this.folder = path.join(snapshot.project.stateDir, "test-map");
    this.prefix = `${digestOf(JSON.stringify([snapshot.project.cwd, command])).slice(0, 16)}-`;
  }

  recall(patch: Patch): RecalledRun | null {
    // The digest reads every file, so it is taken only where there is something to find.
    const recent = this.entries().filter(({ ageMs }) => ageMs < LONGEST_AGE_MS);
    return this.read(recent.find(({ name }) => name === this.nameFor(patch)));
  }

  lastRun(): RecalledRun | null {
    return this.read(this.entries()[0]);
  }

  /** How long the whole command took when it was last seen to end. */
  lastDurationMs(): number | null {
    return this.latestMs ?? this.lastRun()?.durationMs ?? null;
  }

  /** Not a run that reached a server, whose answers may change, nor one whose names or settings hold a secret. */
  remember(patch: Patch, seen: Observation): void {
    const { exitCode, durationMs, runners, effects, processes } = seen;
    if (seen.limit !== null) return;
    this.latestMs = durationMs;
    if (seen.tests.length === 0 || seen.errors.length > 0 || serversOf(seen).length > 0) return;
    const messages = messagesOf(seen);
    const tests = seen.tests.map(({ id, position, name, file, status, durationMs: ms, error }) => {
      const kept = error && { type: error.type, message: digestOfMessage(messages.get(id) ?? ""), stack: "" };
      return { id, position, name, file, status, durationMs: Math.round(ms), error: kept };
    });
    const secrets = secretsOf(this.snapshot);
    const settings = uniq(processes.flatMap(({ command, env }) => [command.join(" "), ...assignmentsOf(env)]));
    const started = [...settings, ...effects.start].join("\n");
    const names = tests.map(({ name }) => name).join("\n");
    if (redactText(started, secrets) !== started || redactText(names, secrets) !== redactText(names)) return;
    const text = JSON.stringify({
      version: VERSION,
      run: { exitCode, durationMs, runners, effects, processes, tests },
    });
    // A cache that cannot be written costs only time.
    orElse(() => writeState(ensureStateDir(this.snapshot.project), "test-map", this.nameFor(patch), text));
  }

  /** This command's, the newest first. */
  private entries(): { name: string; ageMs: number }[] {
    const names = fs.statSync(this.folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(this.folder) : [];
    const timeOf = (name: string): number =>
      fs.lstatSync(path.join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const own = names.filter((name) => name.startsWith(this.prefix));
    return own.map((name) => ({ name, ageMs: Date.now() - timeOf(name) })).sort((a, b) => a.ageMs - b.ageMs);
  }

  private read(entry: { name: string } | undefined): RecalledRun | null {
    const bytes = entry && orElse(() => fs.readFileSync(path.join(this.folder, entry.name)));
    const { version, run } = parseJson<{ version?: unknown; run?: RecalledRun }>(bytes ?? null) ?? {};
    return version === VERSION && Array.isArray(run?.tests) && Array.isArray(run.processes) ? run : null;
  }

  /** The files' digests are joined by exclusive or, so that a patch can take one out and put another in. */
  private nameFor(patch: Patch): string {
    const { snapshot } = this;
    const of = (file: string, bytes: Buffer | null): bigint =>
      bytes ? BigInt(`0x${digestOf(`${file}\0`, bytes)}`) : 0n;
    const variables = assignmentsOf(omitBy(process.env, (_value, name) => PASSING_VARIABLES.test(String(name))));
    const setting = Buffer.from(JSON.stringify([snapshot.project.root, process.version, variables.sort()]));
    this.filesDigest ??= snapshot.files.reduce(
      (sum, file) => sum ^ of(file, snapshot.read(file)),
      of(snapshot.digestOfSurroundings(), setting),
    );
    let digest = this.filesDigest;
    for (const [file, bytes] of patch) digest ^= of(file, snapshot.read(file)) ^ of(file, bytes);
    return `${this.prefix}${digest.toString(16).slice(-32)}.json`;
  }
}

const assignmentsOf = (env: object): string[] => Object.entries(env).map((pair) => pair.join("="));

const digestOf = (text: string, bytes: Buffer | string = ""): string =>
  createHash("sha256").update(text).update(bytes).digest("hex");

/** Writes the policy that a run's guards follow, and reads what they logged. See `../guard/protocol.ts`. */
import fs from "node:fs";
import path from "node:path";
import { readOrEmpty } from "../../files.js";
import { formatLine, LOG_SUFFIX, parseLines, REFUSED, type PolicyKey } from "../guard/protocol.js";
import type { Effects, SandboxResult, SandboxRunOptions } from "../types.js";
import { makePrivateCopies } from "./private-copies.js";
import { ALL_HOLDS, type System } from "./system.js";

/** They install and start, and run none of the project's code in their own process. */
const SETUP = "npm npx pnpm pnpx yarn corepack turbo pip pipx poetry pdm hatch pipenv tox nox virtualenv conda".split(
  " ",
);

const TESTS = String.raw`(^|/)(tests?|specs?|e2e|__tests__)/|(^|[/._-])(tests?|spec)\.\w+$|(^|/)(test[_-][^/]*|conftest\.py)$`;

/** The last is where Python's `multiprocessing` shares memory. */
const DEVICES = ["null/", "zero/", "full/", "tty/", "stdout/", "stderr/", "fd/", "ptmx/", "pts/", "shm/pym-"];

export interface PolicyContext {
  /** The sandbox's own folder first. */
  writable: readonly [string, ...string[]];
  system: System | null;
  /** Null where the system does not tell. */
  busyPorts: readonly number[] | null;
  newestMtimeMs: number;
  /** The command under which each guarded process starts itself again. */
  wrapper: readonly string[];
}

export function writePolicy(file: string, { network, confine }: SandboxRunOptions, context: PolicyContext): void {
  const { writable, system, busyPorts, newestMtimeMs, wrapper } = context;
  const policy: Partial<Record<PolicyKey, readonly (string | number)[]>> = {
    network: [network === "open" ? "open" : confine ? "own" : "loopback"],
    busy: busyPorts ?? ["*"],
    writable: [...writable.map((folder) => `${folder}/`), ...DEVICES.map((name) => `/dev/${name}`)],
    setup: SETUP,
  };
  if (confine) {
    const root = path.join(writable[0], "private");
    const usual = new RegExp(TESTS, "i");
    const named = confine.testFiles
      .filter((name) => !usual.test(name))
      .map((name) => `^${name.replace(/[^\w/]/g, "[$&]")}$`);
    Object.assign(policy, {
      ...confine.allowed,
      ...makePrivateCopies(confine.allowed.write, root),
      confined: [root],
      tests: [[TESTS, ...named].join("|")],
      since: [newestMtimeMs + 1],
      strict: system?.holds.length === ALL_HOLDS.length ? [] : [1],
      wrapper,
    });
  }
  const lines = Object.entries(policy).flatMap(([key, values]) =>
    values.map((value) => formatLine(key, String(value))),
  );
  fs.writeFileSync(file, lines.join(""));
}

/** Reads the log of a run that has ended, and removes it with the policy. */
export function takeLog(policy: string): Pick<SandboxResult, "effects" | "refusals"> {
  const file = policy + LOG_SUFFIX;
  const logged = parseLines(readOrEmpty(file));
  for (const used of [policy, file]) fs.rmSync(used, { force: true });
  return { effects: effectsFrom((kind) => logged.get(kind) ?? []), refusals: [...new Set(logged.get(REFUSED))] };
}

/** All that some runs did. */
export const joinEffects = (all: readonly Effects[]): Effects => effectsFrom((kind) => all.flatMap((one) => one[kind]));

function effectsFrom(targetsOf: (kind: keyof Effects) => readonly string[]): Effects {
  const of = (kind: keyof Effects): string[] => [...new Set(targetsOf(kind))];
  return {
    guard: of("guard"),
    write: of("write"),
    start: of("start"),
    listen: of("listen"),
    service: of("service"),
    connect: of("connect"),
  };
}

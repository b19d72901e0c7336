import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DbgError, RetryPolicy } from "@dbg/core";
import { processUsage, resolveCommand, stateLog, type Command } from "@dbg/runner";
import type { Site } from "../../site.js";
import { isTransient, type Step, type Strategy } from "../strategy.js";

export interface Fallback {
  url: string;
  /** For a command: the variable that gives it its address. */
  variable?: string | undefined;
}

export function waitAndRetry(ms: number, { signal }: Site): Step {
  return {
    strategy: "wait_and_retry",
    description: `wait ${(ms / 1000).toFixed(1)}s and try again`,
    destructive: false,
    command: null,
    work: () => sleep(ms, {}, { signal }),
  };
}

export function fallBack({ url, variable }: Fallback): Step {
  if (!URL.canParse(url) || (variable !== undefined && !/^[A-Za-z_]\w*$/.test(variable))) {
    throw new DbgError("invalid_option", "A fallback must be a whole URL, and its variable a plain name.", {
      hint: "For example: --fallback API_URL=https://mirror.example.com",
    });
  }
  // Its path and query may hold a key.
  const { protocol, host } = new URL(url);
  return {
    strategy: "network_fallback",
    description: `try again with ${variable === undefined ? "" : `${variable} set to `}the fallback at ${protocol}//${host}`,
    destructive: false,
    command: null,
    work: () => ({ url, variables: variable === undefined ? {} : { [variable]: url } }),
  };
}

export interface Service {
  /** The process to end. One that has ended already is only started again. */
  pid: number;
  /** What starts it. It runs on after dbg, with its output in `.dbg/services.log`. */
  command: Command;
}

const GRACE_MS = 5000;
const START_MS = 300;
const SHELL_WORDS = new Set(["cd", ".", "export", "set", "umask", "ulimit", "if", "for", "while"]);

/** When each service's process began, as first seen. Its id may be another's by the time that its turn comes. */
const beginnings = new WeakMap<Service, number | undefined>();

export function restartService(service: Service, site: Site): Step {
  const { pid, command } = service;
  if (!Number.isInteger(pid) || pid <= 1 || pid === process.pid || pid === process.ppid) {
    throw new DbgError("invalid_pid", `Refused to restart process ${pid}: it is no service's id.`, {
      hint: "Give the id of the service's own process.",
    });
  }
  // Before anything is ended: a service that cannot be started again should stay as it is.
  const [program, ...args] = resolveCommand(command, site.cwd, site.env.PATH ?? "");
  const first =
    command.length === 1 ? /^\s*(?:exec\s+)?(?:\w+=\S*\s+)*([\w./-]+)\s/.exec(command.join(""))?.[1] : undefined;
  if (first !== undefined && !SHELL_WORDS.has(first)) resolveCommand([first], site.cwd, site.env.PATH ?? "");
  if (!beginnings.has(service)) beginnings.set(service, processUsage(pid)?.started);
  const started = beginnings.get(service);
  const line = command.length === 1 ? command.join("") : site.line(command);
  return {
    strategy: "restart_service",
    description: `end process ${pid} and start \`${line}\``,
    destructive: true,
    command: null,
    async work() {
      const log = fs.openSync(stateLog(site.project, "services.log"), "a", 0o600);
      try {
        if (started !== undefined) await end(pid, started);
        const child = spawn(program, args, {
          cwd: site.cwd,
          env: site.env,
          detached: true,
          stdio: ["ignore", log, log],
        });
        await once(child, "spawn");
        child.unref();
        await sleep(START_MS);
        // One that puts itself in the background ends with 0.
        if (!child.exitCode && !child.signalCode) return { pid: child.pid };
        throw new DbgError(
          "restart_failed",
          `\`${line}\` ended at once, with ${child.signalCode ?? `status ${child.exitCode}`}. Its output is in .dbg/services.log.`,
        );
      } finally {
        fs.closeSync(log);
      }
    },
  };
}

/** The start time keeps a later process with the same id out of harm's way. */
async function end(pid: number, started: number): Promise<void> {
  const isAlive = (): boolean => processUsage(pid)?.started === started;
  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    if (isAlive()) process.kill(pid, signal);
    for (const deadline = performance.now() + GRACE_MS; isAlive() && performance.now() < deadline;) await sleep(20);
  }
}

const LONGEST_WAIT_MS = 60_000;

/** Mends a server that is down, where the user has named another. */
export const fallback: Strategy = ({ failure, options: { fallbacks = [] } }) =>
  isTransient(failure) || failure.type === "NETWORK" ? fallbacks.map((one) => () => fallBack(one)) : [];

/** Mends a service that has hung or died. It can show as any error but one of the caller's own making. */
export const restart: Strategy = ({ failure: { type }, site, options: { restart: service } }) =>
  service && !["BUG", "VALIDATION", "DEPENDENCY", "CANCELLED"].includes(type)
    ? [() => restartService(service, site)]
    : [];

/** Mends what passes by itself, and gives a restarted service time to come up. */
export const wait: Strategy = ({ failure, site, taken, options: { retries = 3, initialDelayMs = 1000 } }) => {
  const waits = taken.filter((name) => name === "wait_and_retry").length;
  const { retryAfterMs = 0 } = failure;
  if (
    !(isTransient(failure) || taken.includes("restart_service")) ||
    waits >= retries ||
    retryAfterMs > LONGEST_WAIT_MS
  )
    return [];
  // Half is fixed and half is jitter: a wait near zero would spend one of few tries.
  const most = Math.min(initialDelayMs * 2 ** waits, LONGEST_WAIT_MS);
  const jitter = new RetryPolicy({ initialDelayMs: most / 2 }).computeDelay(1);
  return [() => waitAndRetry(Math.max(retryAfterMs, most / 2 + jitter), site)];
};

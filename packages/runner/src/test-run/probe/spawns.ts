import childProcess from "node:child_process";
import threads from "node:worker_threads";
import { fromPairs, inSandbox, toPairs, type Variables } from "../../sandbox/guard/environment.js";
import { OWNER_VARIABLE, PLAN_VARIABLE } from "../protocol.js";
import { wrapMethod } from "./intercept.js";
import { owner, planFile } from "./plan.js";
import { currentTest, flush } from "./recorder.js";

type Callable = (...args: unknown[]) => unknown;

/** Takes the probe into every process and thread that this one starts, and tells it which test it works for. */
export function followSpawns(): void {
  followAsyncSpawns();
  followSyncSpawns();
  followThreads();
  if (owner !== null) flushBeforeReplies();
}

/** `spawn`, `exec`, `execFile` and `fork` all end in this method, with the environment as `NAME=value` pairs. */
function followAsyncSpawns(): void {
  const prototype = childProcess.ChildProcess.prototype as unknown as {
    spawn(options: { envPairs?: string[] }): unknown;
  };
  wrapMethod(prototype, "spawn", (spawn) => {
    return function (this: unknown, options: { envPairs?: string[] }): unknown {
      if (!Array.isArray(options?.envPairs)) return spawn.call(this, options);
      return spawn.call(this, { ...options, envPairs: toPairs(probed(fromPairs(options.envPairs))) });
    };
  });
}

function followSyncSpawns(): void {
  for (const name of ["spawnSync", "execFileSync", "execSync"] as const) {
    wrapMethod(childProcess as unknown as Record<typeof name, Callable>, name, (original) => (file, ...rest) => {
      // The list of arguments before the options may be left out.
      const at = name !== "execSync" && (Array.isArray(rest[0]) || (rest[0] ?? null) === null) ? 1 : 0;
      const options = rest[at] ?? {};
      if (typeof options === "object") rest[at] = { ...options, env: probed((options as { env?: Variables }).env) };
      return original(file, ...rest);
    });
  }
}

function followThreads(): void {
  threads.setEnvironmentData(PLAN_VARIABLE, planFile);
  threads.Worker = new Proxy(threads.Worker, {
    construct(Worker, [file, options]: [unknown, threads.WorkerOptions | undefined], newTarget): object {
      // The thread takes a copy of this data as it is constructed.
      threads.setEnvironmentData(OWNER_VARIABLE, currentTest() ?? (undefined as never));
      const env = typeof options?.env === "object" ? probed(options.env) : options?.env;
      return Reflect.construct(Worker, [file, { ...options, env }], newTarget) as object;
    },
  });
}

/** A test may kill this process or thread the moment that it has its answer. */
function flushBeforeReplies(): void {
  const flushFirst = (send: Callable): Callable =>
    function (this: unknown, ...args: unknown[]): unknown {
      flush();
      return send.apply(this, args);
    };
  if (threads.parentPort) wrapMethod(threads.parentPort as { postMessage: Callable }, "postMessage", flushFirst);
  else if (process.send) wrapMethod(process as { send: Callable }, "send", flushFirst);
}

/** An environment, even one that the caller made from nothing, with what the probe needs. */
function probed(given: Variables | null | undefined): Variables {
  const env = inSandbox(given);
  // Another plan means that this process is dbg itself, under test, and the child is its own to probe.
  if ((env[PLAN_VARIABLE] ?? planFile) !== planFile) return env;

  env[PLAN_VARIABLE] = planFile;
  const test = currentTest();
  if (test !== null) env[OWNER_VARIABLE] = test;
  return env;
}

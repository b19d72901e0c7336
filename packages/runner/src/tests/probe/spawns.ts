import childProcess from "node:child_process";
import threads from "node:worker_threads";
import { OWNER_VARIABLE, PLAN_VARIABLE } from "../protocol.js";
import { wrapMethod } from "./intercept.js";
import { owner, planFile } from "./plan.js";
import { currentTest, flush } from "./recorder.js";

type Variables = Record<string, string | undefined>;
type Callable = (...args: unknown[]) => unknown;

const PRELOAD = `--require "${__filename.replace(/["\\]/g, "\\$&")}"`;
const sandboxVariables = Object.entries(process.env).filter(([name]) =>
  /^DBG_(NODE_OPTIONS|NETWORK|CONNECTIONS|ORIGINAL|COPY|RUN_.*)$/.test(name),
);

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
      const given = options.envPairs.map((pair): [string, string] => {
        const split = pair.indexOf("=", 1);
        return [pair.slice(0, split), pair.slice(split + 1)];
      });
      const envPairs = Object.entries(probed(Object.fromEntries(given))).map(([name, value]) => `${name}=${value}`);
      return spawn.call(this, { ...options, envPairs });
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
  const env: Variables = {};
  // Node passes on inherited properties too.
  const source = given ?? process.env;
  for (const name in source) env[name] = source[name];
  // Another plan means that this process is dbg itself, under test, and the child is its own to probe.
  if ((env[PLAN_VARIABLE] ?? planFile) !== planFile) return env;

  env[PLAN_VARIABLE] = planFile;
  const test = currentTest();
  if (test !== null) env[OWNER_VARIABLE] = test;
  if (env.NODE_OPTIONS?.includes(PRELOAD)) return env;
  // The sandbox's other preloads, its network guard among them, were lost together with this one.
  for (const [name, value] of sandboxVariables) env[name] ??= value;
  env.NODE_OPTIONS = `${env.DBG_NODE_OPTIONS ?? PRELOAD} ${env.NODE_OPTIONS ?? ""}`.trim();
  return env;
}

import threads from "node:worker_threads";
import { before } from "../../hooks/intercept.js";
import { inSandbox, onSpawn, type Variables } from "../../sandbox/guard/environment.js";
import { OWNER_VARIABLE, PLAN_VARIABLE } from "../protocol.js";
import { owner, planFile } from "./plan.js";
import { currentTest, flush } from "./recorder.js";

/** Takes the probe into every process and thread that this one starts, and tells it which test it works for. */
export function followSpawns(): void {
  onSpawn((_words, env) => probed(env));
  followThreads();
  if (owner !== null) flushBeforeReplies();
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
  if (threads.parentPort) before(threads.parentPort, "postMessage", flush);
  else if (process.send) before(process, "send", flush);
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

/** Loaded first into every Node process and thread of a run, npm's included. See `../protocol.ts`. */
import vm from "node:vm";
import { isMainThread } from "node:worker_threads";
import { before, onNewContext, onProcessEvent } from "../../hooks/intercept.js";
import { adaptJest } from "./adapters/jest.js";
import { adaptMocha } from "./adapters/mocha.js";
import { adaptNodeTest } from "./adapters/node-test.js";
import { adaptVitest } from "./adapters/vitest.js";
import { imposeConditions } from "./conditions.js";
import { describeError } from "./describe-error.js";
import { guarded, write } from "./journal.js";
import { owner, plan } from "./plan.js";
import { currentTest, recordError, reportLoads, startRecording } from "./recorder.js";
import { runtime } from "./runtime.js";
import { followSpawns } from "./spawns.js";

// A second copy would count each hit in one runtime and report the other.
if (!("__dbg" in globalThis)) {
  exposeRuntime();
  if (plan) guarded("processes", watchProcess);
}

function watchProcess(): void {
  startRecording();
  followSpawns();
  imposeConditions();
  if (plan?.listsFiles) reportLoads();
  // A runner that a test starts is part of that test.
  if (owner !== null) return;

  if (isMainThread) {
    const command = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
    if (!plan?.trials) write({ event: "process", pid: process.pid, command, cwd: process.cwd(), env: process.env });
  }
  onProcessEvent((name, error) => {
    if (name === "uncaughtException" || name === "unhandledRejection") recordError(describeError(error), currentTest());
    return false;
  });
  // Each lays a cheap trap, and does more only if its runner loads.
  const adapters = { "node:test": adaptNodeTest, mocha: adaptMocha, jest: adaptJest, vitest: adaptVitest };
  for (const [runner, adapt] of Object.entries(adapters)) guarded(runner, adapt);
}

/** Puts the runtime at `__dbg` in this realm, and in each that `node:vm` makes from now on. */
function exposeRuntime(): void {
  expose(globalThis);
  onNewContext(expose);
  // `vm.runInNewContext` ends up here too, and neither goes through the exported `createContext`.
  before(vm.Script.prototype, "runInContext", (_, context: vm.Context) => expose(context));
}

/** Not enumerable, so that checks for leaked globals do not see it. */
function expose(global: unknown): void {
  if (typeof global === "object" && global !== null && !Object.hasOwn(global, "__dbg")) {
    Reflect.defineProperty(global, "__dbg", { value: runtime, writable: true, configurable: true });
  }
}

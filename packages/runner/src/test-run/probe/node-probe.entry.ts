/** Loaded first into every Node process and thread of a run, npm's included. See `../protocol.ts`. */
import { isMainThread } from "node:worker_threads";
import { adaptJest } from "./adapters/jest.js";
import { adaptMocha } from "./adapters/mocha.js";
import { adaptNodeTest } from "./adapters/node-test.js";
import { adaptVitest } from "./adapters/vitest.js";
import { imposeConditions } from "./conditions.js";
import { exposeRuntime } from "./contexts.js";
import { describeError } from "./describe-error.js";
import { onProcessEvent } from "./intercept.js";
import { guarded, write } from "./journal.js";
import { reportLoads } from "./loads.js";
import { owner, plan } from "./plan.js";
import { currentTest, recordError, startRecording } from "./recorder.js";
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

/** Loaded first by every Node process and thread of a run. See `protocol.ts`. */
import { spawnSync } from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import { basename } from "node:path";
import { isMainThread } from "node:worker_threads";
import { guardFiles } from "./files.js";
import { guardNetwork } from "./network.js";
import { log, rule, rules } from "./policy.js";
import { guardPrograms } from "./programs.js";
import { PARENT_VARIABLE, WRAPPED_VARIABLE } from "./protocol.js";

// A file of the project may have any name.
const [, script = ""] = process.argv;
const isInstalled = !script.startsWith(`${process.env.DBG_COPY}/`) || /\/(node_modules|\.yarn)\//.test(script);
const name = basename(script).replace(/(-cli|-[\d.]+)?\.[cm]?js$/, "");
const isSetup = rules("setup").includes(name) && isInstalled && !process.env[PARENT_VARIABLE];

if (rule("network") && !isSetup) {
  const [wrapper, ...flags] = rules("wrapper");
  if (wrapper && isMainThread && !process.env[WRAPPED_VARIABLE]) {
    const words = [...flags, process.execPath, ...process.execArgv, ...process.argv.slice(1)];
    const env = { ...process.env, [WRAPPED_VARIABLE]: "1" };
    process.exit(spawnSync(wrapper, words, { env, stdio: "inherit" }).status ?? 1);
  }
  log("guard", "node");
  guardFiles();
  guardNetwork();
  guardPrograms();
  syncBuiltinESMExports();
}

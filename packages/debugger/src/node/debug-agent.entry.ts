/** The preload. It runs in every Node process and thread of the user's command. */
import { isMainThread } from "node:worker_threads";
import { FOLDER_VARIABLE } from "../protocol.js";
import { Agent } from "./agent.js";
import { Channel } from "./channel.js";

const PACKAGE_MANAGER = /[\\/](bin|\.bin|dist|releases)[\\/](npm|npx|pnpm|pnpx|yarn|corepack)(-cli|-[\d.]+)?(\.c?js)?$/;

const folder = process.env[FOLDER_VARIABLE];
if (folder && process.features.inspector && !onlyStartsOthers()) {
  try {
    new Agent(new Channel(folder)).start();
  } catch {
    // The session has ended, and this process has outlived it.
  }
}

function onlyStartsOthers(): boolean {
  // The parent of `node --test` has no inspector, and connecting to it crashes the process.
  const isolates = !process.execArgv.some((flag) => flag.endsWith("test-isolation=none"));
  if (process.execArgv.includes("--test") && isolates) return true;
  return isMainThread && PACKAGE_MANAGER.test(process.argv[1] ?? "");
}

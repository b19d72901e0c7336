/** The preload. It runs in every Node process and thread of the user's command, and handles no signal. */
import { isMainThread } from "node:worker_threads";
import { FOLDER_VARIABLE } from "./protocol.js";
import { startSampling } from "./sampler.js";

const PACKAGE_MANAGER = /[\\/](bin|\.bin|dist|releases)[\\/](npm|npx|pnpm|pnpx|yarn|corepack)(-cli|-[\d.]+)?(\.c?js)?$/;

const folder = process.env[FOLDER_VARIABLE];
// The parent of `node --test` has no inspector, and connecting to it crashes the process.
const isTestParent =
  process.execArgv.includes("--test") && !process.execArgv.some((flag) => /isolation=none$/.test(flag));
const isLauncher = isTestParent || (isMainThread && PACKAGE_MANAGER.test(process.argv[1] ?? ""));

if (folder && process.features.inspector && !isLauncher) {
  try {
    startSampling(folder);
  } catch {
    // The program runs on without a profile.
  }
}

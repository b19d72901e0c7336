import { isMainThread, Worker } from "node:worker_threads";
import { orElse } from "../or-else.js";

const PACKAGE_MANAGER = /[\\/](bin|\.bin|dist|releases)[\\/](npm|npx|pnpm|pnpx|yarn|corepack)(-cli|-[\d.]+)?(\.c?js)?$/;

/** Starts an agent with the folder that `variable` names, unless this process only starts others. */
export function startAgent(variable: string, start: (folder: string) => void): void {
  const { env, execArgv, argv, features } = process;
  const folder = env[variable];
  // The parent of `node --test` has no inspector, and connecting to it crashes the process.
  const isTestParent = execArgv.includes("--test") && !execArgv.some((flag) => flag.endsWith("test-isolation=none"));
  const isLauncher = isTestParent || (isMainThread && PACKAGE_MANAGER.test(argv[1] ?? ""));
  // A process that has outlived dbg's session runs on without it.
  if (folder && features.inspector && !isLauncher) orElse(() => start(folder));
}

/** With no environment it loads no preload, and with streams of its own it leaves the program's untouched. */
export function startHelperThread(script: string, workerData: unknown): Worker {
  const worker = new Worker(script, { workerData, env: {}, execArgv: [], stdout: true, stderr: true });
  worker.on("error", () => {}).unref();
  return worker;
}

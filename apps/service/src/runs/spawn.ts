import { fork } from "node:child_process";
import type { FixOptions, ProgressEvent } from "@dbg/loop";
import type { RunEnding } from "@dbg/store";
import type { ServedProject } from "../projects.js";

/** What a worker tells the process that runs a fix. Closing the channel, or dying, tells it to stop. */
export interface FixRequest {
  source: ServedProject["source"];
  setup: string[] | undefined;
  options: Omit<FixOptions, "project" | "signal" | "onProgress">;
}

export type Progress = ProgressEvent | { type: "stage"; stage: "prepare"; message: string };

/** An `ending` of null means that it was stopped. */
export type Report = { event: Progress } | { ending: RunEnding | null };

/** `child.ts`, as the CLI's build places it. */
const CHILD = new URL("service-run.js", import.meta.url);
const CLEAN_UP_MS = 10_000;

/** Resolves to null if it was stopped. The database's URL is kept from the project's code. */
export function fixInChild(
  request: FixRequest,
  { database, signal, onProgress }: { database: string; signal: AbortSignal; onProgress(event: Progress): void },
): Promise<RunEnding | null> {
  const isPrivate = ([name, value]: [string, unknown]): boolean =>
    value === database || /^(DBG_DATABASE_URL|PGPASSWORD)$/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter((variable) => !isPrivate(variable)));
  // In a group of its own, it hears of a Ctrl-C from the worker alone.
  const child = fork(CHILD, { env, execArgv: [], detached: true, stdio: ["ignore", "ignore", "inherit", "ipc"] });

  return new Promise((resolve) => {
    let ending: RunEnding | null | undefined;
    let killer: NodeJS.Timeout | undefined;
    const stop = (): void => {
      child.kill("SIGTERM");
      killer = setTimeout(() => child.kill("SIGKILL"), CLEAN_UP_MS);
    };
    const end = (cause: unknown): void => {
      clearTimeout(killer);
      signal.removeEventListener("abort", stop);
      if (ending !== undefined || signal.aborted) return resolve(ending ?? null);
      const message = `The process that ran the fix ended with ${String(cause)}.`;
      resolve({ status: "failed", error: { code: "fix_crashed", message, hint: "The worker's log may say why." } });
    };
    child.on("message", (report: Report) => ("event" in report ? onProgress(report.event) : (ending = report.ending)));
    child.once("error", end).once("close", (status, name) => end(name ?? `status ${status}`));
    child.send(request, () => {});
    if (signal.aborted) stop();
    else signal.addEventListener("abort", stop);
  });
}

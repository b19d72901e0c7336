import { setupLogging } from "@dbg/core";
import type { LocateOptions } from "@dbg/loop";
import type { Context } from "./commands/command.js";
import { flagOf } from "./handlers/shared.js";
import { readReport } from "./input.js";
import { word } from "./settings/values.js";
import { showProgress, type Progress } from "./terminal/progress.js";

/** Calls the loop with the options that all its jobs take, and shows its progress on stderr meanwhile. */
export async function withProgress<T>(context: Context, call: (options: LocateOptions) => Promise<T>): Promise<T> {
  const { project, userCommand: command, interrupts, settings } = context;
  const hint = flagOf(context, "hint", word);
  const report = flagOf(context, "fromError", word);
  const reportedError = report === undefined ? undefined : await readReport(report, context);
  const { signal } = interrupts;
  const progress = progressFor(context);
  const onAbort = (): void => progress.update({ type: "found", message: "Cleaning up. Ctrl-C again exits at once." });

  signal.throwIfAborted();
  signal.addEventListener("abort", onAbort);
  try {
    const { protect, include, allowNetwork, jobs } = settings;
    return await call({
      ...{ project, command, protect, include, allowNetwork, jobs, hint, reportedError, signal },
      budgetMs: settings.budget,
      hangAfterMs: settings.hangAfter,
      testReports: settings.testReport,
      maxDurationMs: settings.maxDuration,
      maxMemoryBytes: settings.maxMemory,
      session: await context.caller?.session(),
      onProgress: progress.update,
    });
  } finally {
    signal.removeEventListener("abort", onAbort);
    progress.stop();
  }
}

/** Logs take the place of the display, so that stderr stays one JSON object a line. */
function progressFor({ settings: { logLevel }, stderr, env, caller }: Context): Progress {
  if (caller) return { update: caller.onProgress, stop() {} };
  if (logLevel !== "info" && logLevel !== "debug" && logLevel !== "trace") return showProgress(stderr, env);
  const log = setupLogging({ level: logLevel, format: "json" });
  return {
    update(event) {
      if (event.type === "tried") log.debug({ event }, "Tried candidates");
      else if (event.type === "tests") log.debug({ event }, event.message);
      else log.info({ event }, event.message);
    },
    stop() {},
  };
}

import path from "node:path";
import * as profiler from "@dbg/profiler";
import type { Answer, Context } from "../commands/command.js";
import { memoryReport, profileReport } from "../report/profile.js";
import { timingsReport } from "../report/timings.js";
import { createView } from "../report/view.js";
import { count, duration, megabytes, word } from "../settings/values.js";
import { answer, flagOf, misuse } from "./shared.js";

/** Longer than most spikes. */
const PATIENCE_MS = 5000;

export async function profile(context: Context): Promise<Answer> {
  const { project, userCommand: command, env, interrupts, isJson, stderr } = context;
  const saved = flagOf(context, "compare", word);
  const before = saved === undefined ? undefined : profiler.readProfile(path.resolve(context.cwd, saved));
  const result = await profiler.profile({
    project,
    command,
    env,
    runs: flagOf(context, "runs", count),
    hotspots: context.flags.hotspots !== false,
    saveAs: flagOf(context, "output", word),
    output: context.caller?.onOutput ?? (isJson ? "stderr" : "inherit"),
    signal: interrupts.signal,
  });
  const comparison = before ? profiler.compareProfiles(before, result) : null;
  if (!isJson) stderr.write(`\n${profileReport(result, comparison, createView(stderr, env, context.view.directory))}`);
  return { status: result.exitCode, json: { ...result, comparison }, text: () => "" };
}

export async function memory(context: Context): Promise<Answer> {
  const pid = flagOf(context, "pid", count);
  if (pid === undefined) throw misuse(context, "`memory` needs --pid.");
  const durationMs = flagOf(context, "duration", duration);
  const isWatched = context.flags.watch === true || durationMs !== undefined;
  if (isWatched && context.stderr.isTerminal)
    context.stderr.write(`Watching process ${pid}. Ctrl-C ends it and reports.\n`);
  const found = await profiler.watchMemory({
    pid,
    thresholdBytes: flagOf(context, "threshold", megabytes),
    durationMs: durationMs ?? (isWatched ? Infinity : 0),
    patienceMs: durationMs === undefined ? PATIENCE_MS : undefined,
    intervalMs: flagOf(context, "interval", duration),
    signal: context.interrupts.signal,
  });
  return answer(found, () => memoryReport(found, context.view), !found.exceeded);
}

export function report(context: Context): Answer {
  const found = profiler.performanceReport(context.project, { name: flagOf(context, "skill", word) });
  return answer(found, () => timingsReport(found, context.view));
}

import type { Drift, PerformanceReport } from "@dbg/profiler";
import { shellLine } from "../terminal/controls.js";
import { dbgLine, notesBlock, page, paragraph, table, type Block, type View } from "./view.js";
import { formatBytes, formatDuration, formatTime, leftOut, plural } from "./words.js";

const RUNS_SHOWN = 5;

const short = (ms: number): string => (ms < 10 ? `${Number(ms.toPrecision(2))}ms` : formatDuration(ms));

export function timingsReport({ programs, commands, unreadable }: PerformanceReport, view: View): string {
  const rows = commands.map((run) => [
    formatTime(run.createdAt),
    formatDuration(run.wallMs),
    formatDuration(run.cpuMs),
    formatBytes(run.peakRssBytes),
    String(run.exitCode),
    shellLine(run.command),
  ]);
  const nothing = `Nothing is saved yet. Call save() on a PerformanceMonitor, or run: ${dbgLine(view, "profile")} -- COMMAND`;
  return page([
    programs.length + commands.length === 0 ? [nothing] : [],
    ...programs.map((program) => programBlock(program, view)),
    rows.length > 0
      ? [
          view.paint.bold("Profiled commands"),
          ...table([["when", "wall", "CPU", "memory", "status", "command"], ...rows], view, "cut"),
        ]
      : [],
    notesBlock(unreadable.map(leftOut), view),
  ]);
}

function programBlock(
  { name, runs, lastRunAt, eventLoopDelay, operations }: PerformanceReport["programs"][number],
  view: View,
): Block {
  const rows = operations.map(({ name: operation, latest, drift, history }) => [
    operation,
    ...[latest.count, latest.errors].map(String),
    ...[latest.p50Ms, latest.p95Ms, latest.p99Ms].map(short),
    driftText(drift),
    history
      .slice(-RUNS_SHOWN)
      .map(({ p50Ms }) => short(p50Ms))
      .join(" "),
  ]);
  return [
    ...paragraph("", `${name}: ${plural(runs, "run")}, the last at ${formatTime(lastRunAt)}`, view, view.paint.bold),
    ...table(
      [["operation", "calls", "errors", "p50", "p95", "p99", "to baseline", "p50 by run"], ...rows],
      view,
      "cut",
    ),
    ...(eventLoopDelay
      ? [
          `Event-loop delay: p50 ${short(eventLoopDelay.p50Ms)}, p99 ${short(eventLoopDelay.p99Ms)}, at most ${short(eventLoopDelay.maxMs)}`,
        ]
      : []),
  ];
}

function driftText(drift: Drift | null): string {
  if (!drift) return "none yet";
  return `${drift.ratio}x${{ slower: " slower", faster: " faster", same: "", too_few: " (few calls)" }[drift.verdict]}`;
}

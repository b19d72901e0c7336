import { EXIT } from "../exit-status.js";
import { UsageError } from "../parse.js";
import { count, duration, megabytes } from "../settings/values.js";
import type { CliCommand } from "./command.js";
import { flagOf } from "./flags.js";

/** Longer than most spikes. */
const PATIENCE_MS = 5000;

export const memory: CliCommand = {
  name: "memory",
  summary: "check a process's memory against a threshold, once or over time",
  description: "Exits 1 if the process is above the threshold. A watch also tells steady growth from a spike.",
  examples: ["dbg memory --pid 4242 --threshold 512", "dbg memory --pid 4242 --threshold 512 --watch --duration 1m"],
  flags: {
    "--pid <PID>": "the process",
    "--threshold <MB>": "the most resident memory that is in order",
    "--watch": "go on until it ends, stays above the threshold for 5s, or you press Ctrl-C",
    "--duration <DURATION>": "watch for so long, whatever the threshold",
    "--interval <DURATION>": "the time between two looks (default: 200ms)",
  },

  async run(context) {
    const pid = flagOf(context, "pid", count);
    if (pid === undefined) throw new UsageError("`memory` needs --pid.", `For example: \`${memory.examples[0]}\``);
    const durationMs = flagOf(context, "duration", duration);
    const [{ watchMemory }, { memoryReport }] = await Promise.all([
      import("@dbg/profiler"),
      import("../report/memory.js"),
    ]);
    const isWatched = context.flags.watch === true || durationMs !== undefined;
    if (isWatched && context.stderr.isTerminal)
      context.stderr.write(`Watching process ${pid}. Ctrl-C ends it and reports.\n`);
    const report = await watchMemory({
      pid,
      thresholdBytes: flagOf(context, "threshold", megabytes),
      durationMs: durationMs ?? (isWatched ? Infinity : 0),
      patienceMs: durationMs === undefined ? PATIENCE_MS : undefined,
      intervalMs: flagOf(context, "interval", duration),
      signal: context.interrupts.signal,
    });
    return {
      status: report.exceeded ? EXIT.negative : EXIT.success,
      json: report,
      text: () => memoryReport(report, context.view),
    };
  },
};

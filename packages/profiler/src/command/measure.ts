import fs from "node:fs";
import { measureRun, type Command, type Supervisor } from "@dbg/runner";
import type { Measurement } from "./types.js";

const TICK_MS = 10;

type RunOptions = Parameters<Supervisor["runInForeground"]>[1];

/** Runs a command once. Polling and the kernel's totals each miss something, so each figure is the higher of the two. */
export async function measure(
  command: Command,
  supervisor: Supervisor,
  options: RunOptions,
): Promise<Measurement & { exitCode: number }> {
  const waitedBefore = waitedCpuMs();
  const { result, timed, polled } = await measureRun(supervisor.folder, (how) =>
    supervisor.runInForeground(command, { ...options, ...how }),
  );
  const peakRssBytes = Math.max(polled.peakBytes, timed?.peakBytes ?? 0);
  return {
    exitCode: result.exitCode,
    wallMs: Math.round(result.durationMs),
    cpuMs: Math.round(Math.max(polled.cpuMs, timed?.cpuMs ?? waitedCpuMs() - waitedBefore)),
    peakRssBytes,
    peakTreeRssBytes: Math.max(polled.treeBytes, peakRssBytes),
  };
}

/** Of all children of this process that have ended, and theirs. */
function waitedCpuMs(): number {
  if (process.platform !== "linux") return 0;
  const stat = fs.readFileSync("/proc/self/stat", "latin1");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return TICK_MS * (Number(fields[13]) + Number(fields[14]));
}

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { Command, ProcessUsage, Supervisor } from "@dbg/runner";
import type { Measurement } from "./types.js";

const GNU_TIME = "/usr/bin/time";

/** Starting `ps` costs far more than reading /proc. */
const POLL_MS = process.platform === "linux" ? 20 : 200;
const TICK_MS = 10;

type RunOptions = Parameters<Supervisor["runInForeground"]>[1];

/**
 * Runs a command once. Polling misses what is over between two looks, and the kernel's totals miss orphans and know no
 * sum of memory, so each figure is the higher of the two.
 */
export async function measure(
  command: Command,
  supervisor: Supervisor,
  options: RunOptions,
): Promise<Measurement & { exitCode: number }> {
  const file = path.join(supervisor.folder, "time.txt");
  fs.rmSync(file, { force: true });
  const wrapper = hasGnuTime() ? ([GNU_TIME, "--output", file, "--format", "%U %S %M", "--"] as const) : undefined;
  const polled = new Polled();
  const waitedBefore = waitedCpuMs();
  let poll: NodeJS.Timeout | undefined;
  const onStart = (usage: () => ProcessUsage[]): void => {
    polled.add(usage());
    poll = setInterval(() => polled.add(usage()), POLL_MS);
  };
  const { exitCode, durationMs } = await supervisor
    .runInForeground(command, { ...options, wrapper, onStart })
    .finally(() => clearInterval(poll));

  const timed = /^([\d.]+) ([\d.]+) (\d+)$/m.exec(fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "");
  const waitedMs = timed ? 1000 * (Number(timed[1]) + Number(timed[2])) : waitedCpuMs() - waitedBefore;
  const peakRssBytes = Math.max(polled.largestBytes, 1024 * Number(timed?.[3] ?? 0));
  return {
    exitCode,
    wallMs: Math.round(durationMs),
    cpuMs: Math.round(Math.max(waitedMs, polled.cpuMs)),
    peakRssBytes,
    peakTreeRssBytes: Math.max(polled.treeBytes, peakRssBytes),
  };
}

class Polled {
  largestBytes = 0;
  treeBytes = 0;
  cpuMs = 0;
  #last = new Map<string, number>();

  add(processes: readonly ProcessUsage[]): void {
    const seen = new Map(processes.map(({ pid, started, cpuMs }) => [`${pid} ${started}`, cpuMs]));
    for (const [key, cpuMs] of seen) this.cpuMs += cpuMs - (this.#last.get(key) ?? 0);
    this.#last = seen;
    this.largestBytes = Math.max(
      this.largestBytes,
      ...processes.flatMap(({ peakBytes, residentBytes }) => [peakBytes, residentBytes]),
    );
    this.treeBytes = Math.max(
      this.treeBytes,
      processes.reduce((sum, { residentBytes }) => sum + residentBytes, 0),
    );
  }
}

let isGnu: boolean | undefined;

function hasGnuTime(): boolean {
  return (isGnu ??= /GNU/.test(String(spawnSync(GNU_TIME, ["--version"], { encoding: "utf8" }).output)));
}

/** Of all children of this process that have ended, and theirs. */
function waitedCpuMs(): number {
  if (process.platform !== "linux") return 0;
  const stat = fs.readFileSync("/proc/self/stat", "latin1");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return TICK_MS * (Number(fields[13]) + Number(fields[14]));
}

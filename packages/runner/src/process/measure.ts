import fs from "node:fs";
import path from "node:path";
import { readOrEmpty } from "../files.js";
import { collectOutput, type Collected } from "./collect.js";
import type { ProcessUsage } from "./table.js";

const GNU_TIME = "/usr/bin/time";

/** Starting `ps` costs far more than reading /proc. */
const POLL_MS = process.platform === "linux" ? 20 : 200;

interface Measured<Result> {
  result: Result;
  /** From GNU time, which misses orphans and knows no sum of memory. Null if it is not installed. */
  timed: { wallMs: number; cpuMs: number; peakBytes: number } | null;
  /** From looks at the processes, which miss what is over between two. `peakBytes` is the largest process's. */
  polled: { cpuMs: number; peakBytes: number; treeBytes: number };
}

let version: Promise<Collected> | undefined;

/** Measures a run. `run` puts `wrapper` before its command and passes `onStart` on. The command may write in `folder`. */
export async function measureRun<Result>(
  folder: string,
  run: (how: {
    wrapper: [string, ...string[]] | undefined;
    onStart: (usage: () => ProcessUsage[]) => void;
  }) => Promise<Result>,
): Promise<Measured<Result>> {
  const file = path.join(folder, "time.txt");
  fs.rmSync(file, { force: true });
  const { stdout, stderr } = await (version ??= collectOutput([GNU_TIME, "--version"]));
  const hasGnuTime = stdout.includes("GNU") || stderr.includes("GNU");

  const polled = { cpuMs: 0, peakBytes: 0, treeBytes: 0 };
  let cpuBefore = new Map<string, number>();
  const look = (processes: readonly ProcessUsage[]): void => {
    const cpuNow = new Map(processes.map(({ pid, started, cpuMs }) => [`${pid} ${started}`, cpuMs]));
    for (const [key, cpuMs] of cpuNow) polled.cpuMs += cpuMs - (cpuBefore.get(key) ?? 0);
    cpuBefore = cpuNow;
    const treeBytes = processes.reduce((sum, { residentBytes }) => sum + residentBytes, 0);
    polled.treeBytes = Math.max(polled.treeBytes, treeBytes);
    polled.peakBytes = Math.max(polled.peakBytes, ...processes.flatMap((one) => [one.peakBytes, one.residentBytes]));
  };
  let poll: NodeJS.Timeout | undefined;
  const result = await run({
    wrapper: hasGnuTime ? [GNU_TIME, "--output", file, "--format", "%e %U %S %M", "--"] : undefined,
    onStart(usage) {
      look(usage());
      poll = setInterval(() => look(usage()), POLL_MS);
    },
  }).finally(() => clearInterval(poll));

  const line = /^[\d. ]+$/m.exec(readOrEmpty(file));
  const [wall = 0, user = 0, system = 0, kilobytes = 0] = line?.[0].split(" ").map(Number) ?? [];
  const timed = line && { wallMs: 1000 * wall, cpuMs: 1000 * (user + system), peakBytes: 1024 * kilobytes };
  return { result, timed, polled };
}

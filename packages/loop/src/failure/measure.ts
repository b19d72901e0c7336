import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { processUsage, type Sandbox, type SandboxResult, type SandboxRunOptions } from "@dbg/runner";
import type { Job } from "../session/job.js";

const GNU_TIME = "/usr/bin/time";
const POLL_MS = 10;

/** One run of the command with none of dbg's probes in it. */
export interface Measured extends SandboxResult {
  /** The peak of its largest process. 0 where that cannot be seen. */
  peakBytes: number;
}

/** GNU time sees every peak, and leaves the sandbox's own start out of the time. Without it, processes are polled. */
export async function measure(sandbox: Sandbox, options: SandboxRunOptions, { command }: Job): Promise<Measured> {
  if (!hasGnuTime()) {
    const mark = randomUUID();
    const peaks = new Peaks(mark);
    const poll = setInterval(() => peaks.look(), POLL_MS);
    const result = await sandbox
      .run(command, { ...options, env: { DBG_MEASURED: mark } })
      .finally(() => clearInterval(poll));
    return { ...result, peakBytes: peaks.largest };
  }
  const file = path.join(sandbox.scratch, "time.txt");
  const words = command.length === 1 && /\s/.test(command[0] ?? "") ? ["/bin/sh", "-c", ...command] : command;
  const result = await sandbox.run([GNU_TIME, "--output", file, "--format", "%e %M", "--", ...words], options);
  const timed = /^([\d.]+) (\d+)$/m.exec(fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "");
  return {
    ...result,
    durationMs: timed ? 1000 * Number(timed[1]) : result.durationMs,
    peakBytes: 1024 * Number(timed?.[2] ?? 0),
  };
}

let isGnu: boolean | undefined;

function hasGnuTime(): boolean {
  try {
    return (isGnu ??= execFileSync(GNU_TIME, ["--version"], { encoding: "utf8", stdio: "pipe" }).includes("GNU"));
  } catch {
    return (isGnu = false);
  }
}

/** Follows the processes that have a mark in their environment. Only Linux shows them. */
class Peaks {
  largest = 0;
  private readonly older = new Set(listProcesses());
  private readonly marked = new Set<number>();

  constructor(private readonly mark: string) {}

  look(): void {
    for (const pid of listProcesses()) {
      if (this.older.has(pid) || !(this.marked.has(pid) || environmentOf(pid).includes(this.mark))) continue;
      this.marked.add(pid);
      this.largest = Math.max(this.largest, processUsage(pid)?.peakBytes ?? 0);
    }
  }
}

const listProcesses = (): number[] =>
  process.platform === "linux" ? fs.readdirSync("/proc").map(Number).filter(Number.isInteger) : [];

function environmentOf(pid: number): string {
  try {
    return fs.readFileSync(`/proc/${pid}/environ`, "latin1");
  } catch {
    return "";
  }
}

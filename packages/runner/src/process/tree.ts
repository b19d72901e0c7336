import { setTimeout as sleep } from "node:timers/promises";
import { orElse } from "../or-else.js";
import { listProcesses, readProcess, type ProcessRow, type ProcessUsage } from "./table.js";

/** A process stuck in the kernel outlives SIGKILL; waiting for it without end would hang dbg too. */
const KILL_PATIENCE_MS = 3000;

/**
 * The processes that a run started. A child can leave its parent, its session or its environment, so each of the three
 * is followed, and a process once seen stays known.
 */
export class ProcessTree {
  readonly #marker: string;
  readonly #leader: number | undefined;
  readonly #notBefore: number;
  readonly #known = new Map<number, number>();
  readonly #strangers = new Set<number>();

  /**
   * @param marker Text that only the environments of this tree's processes hold.
   * @param leader The first process, which leads a session of its own.
   */
  constructor(marker: string, leader?: number) {
    this.#marker = marker;
    this.#leader = leader;
    this.#notBefore = (leader !== undefined && readProcess(leader)?.started) || 0;
  }

  residentBytes(): number {
    return this.#members().reduce((sum, row) => sum + row.usage().residentBytes, 0);
  }

  /** Cheap enough to call many times a second: a process that is no member is looked at only once. */
  usage(): ProcessUsage[] {
    const rows = listProcesses(this.#strangers);
    const members = this.#members(rows);
    for (const row of rows) if (!members.includes(row)) this.#strangers.add(row.pid);
    return members.map((row) => row.usage());
  }

  /** Sends SIGINT to the leader's group, as Ctrl-C does. */
  interrupt(): void {
    const leader = this.#leader;
    // The whole group may have ended already.
    if (leader !== undefined) orElse(() => process.kill(-leader, "SIGINT"));
  }

  /** Waits until every member has ended, or the time is up. */
  async settled(patienceMs: number): Promise<void> {
    const deadline = performance.now() + patienceMs;
    while (this.#members().length > 0 && performance.now() < deadline) await sleep(20);
  }

  /** Kills until a fresh look finds nobody: a member may fork while its siblings die. */
  async end(): Promise<void> {
    const deadline = performance.now() + KILL_PATIENCE_MS;
    for (let pause = 1; performance.now() < deadline; pause = Math.min(2 * pause, 50)) {
      if (this.#members().filter(kill).length === 0) return;
      await sleep(pause);
    }
  }

  #members(all: readonly ProcessRow[] = listProcesses()): ProcessRow[] {
    const rows = all.filter((row) => row.started >= this.#notBefore && row.pid !== process.pid);
    const members = new Set(
      rows.filter(
        (row) =>
          row.group === this.#leader || this.#known.get(row.pid) === row.started || row.hasInEnvironment(this.#marker),
      ),
    );
    // A set's iterator also visits what is added on the way.
    for (const member of members) {
      this.#known.set(member.pid, member.started);
      for (const row of rows) if (row.parent === member.pid || row.group === member.pid) members.add(row);
    }
    return [...members];
  }
}

function kill({ pid }: ProcessRow): boolean {
  try {
    return process.kill(pid, "SIGKILL");
  } catch (error) {
    // One that has just ended may have forked first, so it earns another look. One that is not ours to end does not.
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

import { isDbgError } from "@dbg/core";
import { changedFiles, stampFiles, takeSnapshot, type FileStamps, type Sandbox, type Snapshot } from "@dbg/runner";
import { limitAsync } from "es-toolkit";
import type { LiveSession, LocateOptions } from "../options.js";

/** What no stamp shows, such as the clock or a file outside the project, drifts. */
const LONGEST_AGE_MS = 600_000;
const MOST_COPIES = 3;

/** What one job gets of a copy of the project. */
export interface Lease {
  /** What is cached by snapshot lasts as long as this object, which is new unless the job resumes a kept one. */
  readonly snapshot: Snapshot;
  readonly idle: Sandbox[];
  /** Has later jobs on the same files and command resume this one. */
  readonly keep: () => void;
}

interface PooledSnapshot {
  readonly key: string;
  readonly snapshot: Snapshot;
  readonly idle: Sandbox[];
  readonly stamps: FileStamps;
  readonly surroundings: string;
  readonly takenAt: number;
  readonly expiry: NodeJS.Timeout;
  /** By command. */
  readonly kept: Map<string, Snapshot>;
  leases: number;
}

/**
 * Keeps a project's copy, its sandboxes and what questions have learnt of it from call to call, until a file changes.
 * Pass it as the option `session`. Its copies also go if the process ends without `close`.
 */
export const openSession = (): LiveSession => new SnapshotPool();

export class SnapshotPool implements LiveSession {
  /** The oldest first. */
  private readonly current = new Map<string, PooledSnapshot>();
  private readonly pending = new Set<Promise<unknown>>();
  private readonly takeInTurn = oneAtATime();
  private readonly resumeInTurn = oneAtATime();
  private isClosed = false;

  /** Jobs that resume take turns, so that each finds what the one before it has kept. */
  lend<T>(options: LocateOptions, resumes: boolean, use: (lease: Lease) => Promise<T>): Promise<T> {
    const job = async (): Promise<T> => {
      const copy = await this.takeInTurn(() => this.take(options));
      const key = JSON.stringify([options.command, options.allowNetwork, options.hangAfterMs]);
      // Any other job runs the command anew, and may see it end otherwise.
      if (!resumes) copy.kept.delete(key);
      const snapshot = copy.kept.get(key) ?? { ...copy.snapshot };
      try {
        return await use({ snapshot, idle: copy.idle, keep: () => void copy.kept.set(key, snapshot) });
      } catch (error) {
        // Work that was cut short may have left half of a result behind.
        if (!isDbgError(error) || error.code === "budget_exhausted") copy.kept.delete(key);
        throw error;
      } finally {
        copy.leases--;
        await this.disposeIfUnused(copy);
      }
    };
    return this.track(resumes ? this.resumeInTurn(job) : job());
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const copy of this.current.values()) this.retire(copy);
    while (this.pending.size > 0) await Promise.allSettled(this.pending);
  }

  private async take({ project, include, signal }: LocateOptions): Promise<PooledSnapshot> {
    signal?.throwIfAborted();
    const key = JSON.stringify([project, include]);
    // Before the snapshot, so that an edit during the copying shows at the next call.
    const stamps = await stampFiles(project, { include, signal });
    const old = this.current.get(key);
    if (old && isCurrent(old, stamps)) {
      old.leases++;
      return old;
    }
    if (old) this.retire(old);

    const snapshot = await takeSnapshot(project, { include, signal });
    const copy: PooledSnapshot = {
      key,
      snapshot,
      idle: [],
      stamps,
      surroundings: snapshot.digestOfSurroundings(),
      takenAt: Date.now(),
      expiry: setTimeout(() => this.retire(copy), LONGEST_AGE_MS).unref(),
      kept: new Map(),
      leases: 1,
    };
    this.current.set(key, copy);
    for (const other of this.isClosed ? [copy] : [...this.current.values()].slice(0, -MOST_COPIES)) this.retire(other);
    return copy;
  }

  /** A job that has the copy keeps it to its end. */
  private retire(copy: PooledSnapshot): void {
    clearTimeout(copy.expiry);
    this.current.delete(copy.key);
    void this.track(this.disposeIfUnused(copy));
  }

  private async disposeIfUnused(copy: PooledSnapshot): Promise<void> {
    // What cannot be removed now is swept up with the next snapshot.
    if (copy.leases === 0 && this.current.get(copy.key) !== copy) await copy.snapshot.dispose().catch(() => {});
  }

  private track<T>(work: Promise<T>): Promise<T> {
    const tracked = work.finally(() => this.pending.delete(tracked));
    this.pending.add(tracked);
    return tracked;
  }
}

/** A timer stands still while the machine sleeps, so the age is checked here too. */
const isCurrent = ({ stamps, surroundings, snapshot, takenAt }: PooledSnapshot, now: FileStamps): boolean =>
  Date.now() - takenAt < LONGEST_AGE_MS &&
  changedFiles(stamps, now).length === 0 &&
  snapshot.digestOfSurroundings() === surroundings;

export const oneAtATime = (): (<T>(work: () => Promise<T>) => Promise<T>) =>
  limitAsync(<T>(work: () => Promise<T>) => work(), 1);

export interface Bucket {
  start: number;
  calls: number;
  failures: number;
}

const BUCKETS = 10;

/** Counts the calls of the last `windowMs` in constant memory: they expire a tenth of the window at a time. */
export class RollingWindow {
  /** Oldest first. */
  buckets: Bucket[] = [];

  constructor(private readonly windowMs: number) {}

  record(failed: boolean, now: number): void {
    let bucket = this.buckets.at(-1);
    if (!bucket || now - bucket.start >= this.windowMs / BUCKETS) {
      bucket = { start: now, calls: 0, failures: 0 };
      this.buckets = [...this.buckets.filter(({ start }) => now - start < this.windowMs), bucket];
    }
    bucket.calls += 1;
    if (failed) bucket.failures += 1;
  }

  totals(now: number): { calls: number; failures: number } {
    const totals = { calls: 0, failures: 0 };
    for (const { start, calls, failures } of this.buckets) {
      if (now - start >= this.windowMs) continue;
      totals.calls += calls;
      totals.failures += failures;
    }
    return totals;
  }
}

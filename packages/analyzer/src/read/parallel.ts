import { once } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { mergeInto } from "../tally/merge.js";
import type { Tally } from "../tally/tally.js";
import { readShare, type Queue, type Reading, type Share } from "./share.js";
import type { Task, TaskResult } from "./task.js";

/** Less than this is read before a thread would have started. */
const BYTES_FOR_A_THREAD = 8 * 2 ** 20;

/** Each takes some 25 MB, and more of them would wait for the disk. */
const MOST_THREADS = 8;

/** Reads tasks into a tally, on as many cores as pay. The results are in the order of the tasks. */
export async function readAll(
  tasks: readonly Task[],
  reading: Reading,
  tally: Tally,
  signal?: AbortSignal,
): Promise<TaskResult[]> {
  const bytes = tasks.reduce(
    (sum, { source, start, end, isPlain }) => sum + (isPlain ? (end ?? source.bytes) - start : 8 * source.bytes),
    0,
  );
  const wanted = Math.min(availableParallelism(), MOST_THREADS, tasks.length, Math.ceil(bytes / BYTES_FOR_A_THREAD));
  // Only this thread has stdin.
  const threads = tasks.some(({ source }) => source.path === "-") ? 1 : wanted;
  const next = new Int32Array(new SharedArrayBuffer(4));
  if (threads <= 1) return [...(await readShare({ tasks, next, reading }, tally, signal)).results.values()];

  const queue: Queue = { tasks, next, reading: { ...reading, share: 1 / threads } };
  const script = createRequire(import.meta.url).resolve("#analyzer-reader");
  const resourceLimits = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 192 };
  const workers = Array.from({ length: threads - 1 }, () => new Worker(script, { workerData: queue, resourceLimits }));
  try {
    const shares = await Promise.all([
      readShare(queue, undefined, signal),
      ...workers.map(async (worker) => (await once(worker, "message", { signal }))[0] as Share),
    ]);
    for (const share of shares) mergeInto(tally, share.tally);
    const results = new Map(shares.flatMap((share) => [...share.results]));
    return tasks.map((_, index) => results.get(index) as TaskResult);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

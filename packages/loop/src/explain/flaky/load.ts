import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

const THREADS_PER_CORE = 3;

/** Keeps every core busy during a run. Threads, unlike processes, cannot outlive dbg. */
export async function underLoad<T>(job: () => Promise<T>): Promise<T> {
  const spin = (): Worker => new Worker("for (;;);", { eval: true, execArgv: [] }).on("error", () => {});
  const threads = Array.from({ length: THREADS_PER_CORE * availableParallelism() }, spin);
  try {
    await Promise.all(threads.map((thread) => new Promise((go) => thread.once("online", go).once("exit", go))));
    return await job();
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

import { setImmediate as yieldTurn } from "node:timers/promises";
import { Counter, type CounterOptions } from "../tally/counter.js";
import type { Tally } from "../tally/tally.js";
import { Fields, type FieldMap } from "./fields.js";
import { readTask, type Task, type TaskResult } from "./task.js";

export interface Reading extends CounterOptions {
  fields: FieldMap | undefined;
  meanings: Readonly<Record<string, string>> | undefined;
}

/** The tasks of all threads. `next`, in memory that they share, is the index of the first that none has taken. */
export interface Queue {
  tasks: readonly Task[];
  next: Int32Array;
  reading: Reading;
}

export interface Share {
  results: Map<number, TaskResult>;
  tally: Tally;
}

/** Reads tasks until none is left. */
export async function readShare({ tasks, next, reading }: Queue, tally?: Tally, signal?: AbortSignal): Promise<Share> {
  const counter = new Counter(reading, tally);
  const fields = new Fields(reading.fields, reading.meanings);
  const results = new Map<number, TaskResult>();
  for (;;) {
    await yieldTurn();
    const index = Atomics.add(next, 0, 1);
    const task = tasks[index];
    if (!task) return { results, tally: counter.tally };
    results.set(index, await readTask(task, counter, fields, signal));
  }
}

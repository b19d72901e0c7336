import { Queue, type Place } from "./queue.js";

// Taken now, as a fake clock installed later could drop the tick, and no task would ever run again.
const nextTick = process.nextTick.bind(process);
const waiting = new Queue<() => void>();

/** Runs, if still wanted, once the promises that can settle now have done so, and before any timer or I/O. */
export class EndOfTurnTask {
  #isWanted = false;
  #place: Place<() => void> | undefined;

  constructor(private readonly task: () => void) {}

  request(): void {
    this.#isWanted = true;
    if (this.#place?.queued) return;
    // A tick runs ahead of the promise jobs, unless one of them asked for it.
    if (waiting.size === 0) void Promise.resolve().then(() => nextTick(runWaiting));
    this.#place = waiting.add(() => this.#isWanted && this.task());
  }

  cancel(): void {
    this.#isWanted = false;
    // The last one keeps its place, which it is likely to want again. The rest must not pile up in a long turn.
    if (this.#place && waiting.size > 1) waiting.remove(this.#place);
  }
}

function runWaiting(): void {
  while (waiting.size > 0) waiting.shift()?.();
}

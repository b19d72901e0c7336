/** A thread that interrupts the main thread to have it write a segment, when that is too busy to do so itself. */
import { Session } from "node:inspector";
import { workerData } from "node:worker_threads";
import { CELL, FLUSH_KEY, STATE } from "./protocol.js";

const cells = workerData as Int32Array;
const expression = `globalThis[Symbol.for(${JSON.stringify(FLUSH_KEY)})]()`;

function watch(): void {
  const flushes = Atomics.load(cells, CELL.flushes);
  setTimeout(
    () => (Atomics.load(cells, CELL.flushes) === flushes ? wake() : watch()),
    2 * Atomics.load(cells, CELL.periodMs),
  );
}

function wake(): void {
  if (Atomics.compareExchange(cells, CELL.state, STATE.idle, STATE.waking) !== STATE.idle) return;
  const flushes = Atomics.load(cells, CELL.flushes);
  const session = new Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression }, () => {});
  session.disconnect();
  // A thread that is blocked in a system call answers only when it returns.
  const answered = setInterval(() => {
    if (Atomics.load(cells, CELL.flushes) === flushes) return;
    clearInterval(answered);
    Atomics.store(cells, CELL.state, STATE.idle);
    watch();
  }, 5);
}

watch();

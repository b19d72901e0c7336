import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { Socket } from "node:net";
import { MessagePort } from "node:worker_threads";
import { clearImmediate, clearTimeout } from "./clock.js";

/** Resources that end by themselves before the event loop turns. */
const MOMENTARY = new Set(["PROMISE", "TickObject", "Microtask"]);

/** A `Timeout` or an `Immediate`, with the fields that Node has had on them since version 11. */
interface Timer {
  _destroyed: boolean;
  _repeat?: number | null;
  _idleTimeout?: number;
  hasRef(): boolean;
}

/** One repetition of a test. All that it starts carries it along. */
interface Repetition {
  over: boolean;
}

const context = new AsyncLocalStorage<Repetition>();
let latest: Repetition = { over: true };

/** Ways to ask something of another party over a channel that is open already, which creates no resource. */
const SENDERS: [target: object, method: string][] = [
  [Socket.prototype, "_writeGeneric"],
  [MessagePort.prototype, "postMessage"],
  [process, "_send"],
];

/** Watches what a test starts: to tell when it has nothing to wait for, and to stop the timers that it leaves. */
export class Activity {
  #timers: Timer[] = [];
  /** Whether it has started anything whose end cannot be seen from here, such as a read or a socket. */
  #startedOther = false;

  readonly #hook = createHook({
    init: (_id, type, _trigger, resource) => {
      if (MOMENTARY.has(type) || !context.getStore()) return;
      if (type === "Timeout" || type === "Immediate") this.#timers.push(resource as Timer);
      // Node's own resources have upper-case types. Others wrap a callback, and wait for nothing.
      else if (type === type.toUpperCase()) this.#startedOther = true;
    },
  }).enable();

  readonly #restore = SENDERS.map(([target, method]) => {
    const send: unknown = Reflect.get(target, method);
    if (typeof send !== "function") return (): void => {};
    const sent = (): void => void (this.#startedOther ||= context.getStore() === latest);
    Reflect.set(target, method, function (this: unknown, ...args: unknown[]): unknown {
      sent();
      return Reflect.apply(send, this, args);
    });
    return (): void => void Reflect.set(target, method, send);
  });

  /** Whether the code now running was started by a repetition that has ended. */
  static isLeftOver(): boolean {
    return context.getStore()?.over ?? false;
  }

  /** Makes the rest of the caller's async function part of the latest repetition, for a runner that calls the test itself. */
  static join(): void {
    context.enterWith(latest);
  }

  begin(): void {
    latest = { over: false };
    this.#startedOther = false;
  }

  run(action: () => unknown): Promise<unknown> {
    return context.run(latest, async () => await action());
  }

  isIdle(): boolean {
    return !this.#startedOther && !this.hasTimer();
  }

  hasTimer(): boolean {
    this.#timers = this.#timers.filter((timer) => !timer._destroyed);
    return this.#timers.length > 0;
  }

  hasImminentTimer(): boolean {
    return this.#timers.some((timer) => !timer._destroyed && !timer._repeat && (timer._idleTimeout ?? 0) <= 1);
  }

  end(): void {
    latest.over = true;
    for (const timer of this.#timers.splice(0)) {
      if (timer._destroyed) continue;
      if (timer._idleTimeout === undefined) clearImmediate(timer as unknown as NodeJS.Immediate);
      // Node keeps unreferenced one-off timers of its own, for sockets and caches.
      else if (timer._repeat || timer.hasRef()) clearTimeout(timer as unknown as NodeJS.Timeout);
    }
  }

  close(): void {
    this.end();
    this.#hook.disable();
    for (const restore of this.#restore) restore();
  }
}

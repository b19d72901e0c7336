import { AsyncLocalStorage, createHook } from "node:async_hooks";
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

/** One go at a test. All that it starts carries it along. */
interface Go {
  over: boolean;
}

const context = new AsyncLocalStorage<Go>();

/** Watches what a test starts: to tell when it has nothing to wait for, and to stop the timers that it leaves. */
export class Activity {
  #go: Go = { over: true };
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

  /** Whether the code now running was started by a go that has ended. */
  static isLeftOver(): boolean {
    return context.getStore()?.over ?? false;
  }

  begin(): void {
    this.#go = { over: false };
    this.#startedOther = false;
  }

  run(action: () => unknown): Promise<unknown> {
    return context.run(this.#go, async () => await action());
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
    this.#go.over = true;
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
  }
}

import { Queue, type Place } from "./queue.js";

export type Subscription = Place<() => void>;

/** What policies watch in place of an `AbortSignal`, which is costly to make and to listen to. */
export interface Cancellation {
  readonly aborted: boolean;
  readonly reason: unknown;
  readonly signal: AbortSignal;
  /** When a time limit will abort it, on the clock of `performance.now()`. */
  readonly deadline: number;
  /** If it is aborted already, the listener is never called. */
  subscribe(listener: () => void): Subscription;
  unsubscribe(subscription: Subscription | undefined): void;
}

/** Aborted by a time limit. It makes a real signal only for an operation that reads one. */
export class TimedCancellation implements Cancellation {
  aborted = false;
  reason: unknown;
  readonly #listeners = new Queue<() => void>();
  #controller: AbortController | undefined;

  constructor(readonly deadline: number) {}

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.aborted) this.#controller.abort(this.reason);
    return this.#controller.signal;
  }

  abort(reason: unknown): void {
    if (this.aborted) return;
    this.aborted = true;
    this.reason = reason;
    while (this.#listeners.size > 0) this.#listeners.shift()?.();
    this.#controller?.abort(reason);
  }

  subscribe(listener: () => void): Subscription {
    return this.#listeners.add(listener);
  }

  unsubscribe(subscription: Subscription | undefined): void {
    if (subscription) this.#listeners.remove(subscription);
  }
}

/** Aborted by the caller. All calls in flight share one listener on the signal, so Node never warns of a leak. */
class SignalCancellation implements Cancellation {
  readonly deadline = Infinity;
  readonly #listeners = new Queue<() => void>();

  constructor(readonly signal: AbortSignal) {}

  get aborted(): boolean {
    return this.signal.aborted;
  }

  get reason(): unknown {
    return this.signal.reason;
  }

  subscribe(listener: () => void): Subscription {
    if (this.#listeners.size === 0) this.signal.addEventListener("abort", this.#notify);
    return this.#listeners.add(listener);
  }

  unsubscribe(subscription: Subscription | undefined): void {
    if (subscription) this.#listeners.remove(subscription);
    if (this.#listeners.size === 0) this.signal.removeEventListener("abort", this.#notify);
  }

  readonly #notify = (): void => {
    while (this.#listeners.size > 0) this.#listeners.shift()?.();
    this.signal.removeEventListener("abort", this.#notify);
  };
}

const bySignal = new WeakMap<AbortSignal, Cancellation>();

export function cancellationOf(signal: AbortSignal): Cancellation {
  let cancellation = bySignal.get(signal);
  if (!cancellation) bySignal.set(signal, (cancellation = new SignalCancellation(signal)));
  return cancellation;
}

/** Calls the listener at once if the call is aborted already, as an operation may do before it returns. */
export function onAbort(cancellation: Cancellation, listener: () => void): Subscription | undefined {
  if (!cancellation.aborted) return cancellation.subscribe(listener);
  listener();
  return undefined;
}

/** Settles as `work` does, or rejects as soon as the call is aborted, even if the work pays no heed. */
export function interruptible<T>(work: Promise<T>, cancellation: Cancellation): Promise<T> {
  return new Promise((resolve, reject) => {
    const subscription = onAbort(cancellation, () => reject(cancellation.reason));
    work.then(
      (value) => {
        cancellation.unsubscribe(subscription);
        resolve(value);
      },
      (error: unknown) => {
        cancellation.unsubscribe(subscription);
        reject(error);
      },
    );
  });
}

/** Waits, and ends early if the call is aborted. */
export function pause(ms: number, cancellation: Cancellation | undefined): Promise<void> {
  if (cancellation?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      cancellation?.unsubscribe(subscription);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    const subscription = cancellation?.subscribe(wake);
  });
}

import { Queue, type Place } from "./queue.js";

type Listener = (reason: unknown) => void;
type Subscription = Place<Listener>;

/** What policies watch in place of an `AbortSignal`, which is costly to make and to listen to. */
export interface Cancellation {
  readonly aborted: boolean;
  readonly reason: unknown;
  readonly signal: AbortSignal;
  /** When a time limit will abort it, on the clock of `performance.now()`. */
  readonly deadline: number;
  /** If it is aborted already, the listener is never called. */
  subscribe(listener: Listener): Subscription;
  /** Cheaper. An abort before this turn of the event loop ends is heard by then, or in `unsubscribe` if that is sooner. */
  subscribeLazily(listener: Listener): Subscription;
  unsubscribe(subscription: Subscription | undefined): void;
}

/** Aborted by a time limit. It makes a real signal only for an operation that reads one. */
export class TimedCancellation implements Cancellation {
  aborted = false;
  reason: unknown;
  readonly #listeners = new Queue<Listener>();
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
    this.#notify();
    this.#controller?.abort(reason);
  }

  subscribe(listener: Listener): Subscription {
    return this.#listeners.add(listener);
  }

  subscribeLazily(listener: Listener): Subscription {
    const subscription = this.subscribe(listener);
    if (this.aborted) this.#notify();
    return subscription;
  }

  unsubscribe(subscription: Subscription | undefined): void {
    if (subscription) this.#listeners.remove(subscription);
  }

  #notify(): void {
    while (this.#listeners.size > 0) this.#listeners.shift()?.(this.reason);
  }
}

/**
 * Aborted by the caller. A listener on a signal costs more than the rest of a call, so the calls in flight share one,
 * and a call that ends within the turn in which it began needs none.
 */
class SignalCancellation implements Cancellation {
  readonly deadline = Infinity;
  readonly #listeners = new Queue<Listener>();
  #isListening = false;
  readonly #postponed = new EndOfTurnTask(() => this.#listen());

  constructor(readonly signal: AbortSignal) {}

  get aborted(): boolean {
    return this.signal.aborted;
  }

  get reason(): unknown {
    return this.signal.reason;
  }

  subscribe(listener: Listener): Subscription {
    this.#listen();
    return this.#listeners.add(listener);
  }

  subscribeLazily(listener: Listener): Subscription {
    if (!this.#isListening) this.#postponed.request();
    return this.#listeners.add(listener);
  }

  unsubscribe(subscription: Subscription | undefined): void {
    if (!this.#isListening && this.signal.aborted) return this.#notify();
    if (subscription) this.#listeners.remove(subscription);
    if (this.#listeners.size === 0) this.#stop();
  }

  #listen(): void {
    if (this.#isListening) return;
    if (this.signal.aborted) return this.#notify();
    this.signal.addEventListener("abort", this.#notify);
    this.#isListening = true;
  }

  readonly #notify = (): void => {
    while (this.#listeners.size > 0) this.#listeners.shift()?.(this.reason);
    this.#stop();
  };

  #stop(): void {
    this.#postponed.cancel();
    if (this.#isListening) this.signal.removeEventListener("abort", this.#notify);
    this.#isListening = false;
  }
}

const bySignal = new WeakMap<AbortSignal, Cancellation>();

export function cancellationOf(signal: AbortSignal): Cancellation {
  let cancellation = bySignal.get(signal);
  if (!cancellation) bySignal.set(signal, (cancellation = new SignalCancellation(signal)));
  return cancellation;
}

/** Calls the listener at once if the call is aborted already, as an operation may do before it returns. */
export function onAbort(cancellation: Cancellation, listener: Listener): Subscription | undefined {
  if (!cancellation.aborted) return cancellation.subscribe(listener);
  listener(cancellation.reason);
  return undefined;
}

/**
 * Settles as `work` does, or rejects as soon as the call is aborted, even if the work pays no heed. Giving `recover` is
 * like giving `work.catch(recover)`, with one promise fewer. It must reject, not throw.
 */
export function interruptible<T>(
  work: Promise<T>,
  cancellation: Cancellation,
  recover?: (error: unknown) => Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const subscription = cancellation.subscribeLazily(reject);
    work.then(
      (value) => {
        cancellation.unsubscribe(subscription);
        resolve(value);
      },
      (error: unknown) => {
        cancellation.unsubscribe(subscription);
        if (recover) interruptible(recover(error), cancellation).then(resolve, reject);
        else reject(error);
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

// Taken now, as a fake clock installed later could drop the tick, and no task would ever run again.
const nextTick = process.nextTick.bind(process);
const waiting = new Queue<() => void>();

/** Runs, if still wanted, once the promises that can settle now have done so, and before any timer or I/O. */
class EndOfTurnTask {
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

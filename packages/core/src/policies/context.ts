import { abortSignal, badOption, checkOptions, flag, text, type Rules } from "../options.js";
import { cancellationOf, interruptible, type Cancellation } from "./cancellation.js";

/** What an operation is told. The signal and the key are made when first read. */
export interface CallContext {
  /** Counts from 1. */
  readonly attempt: number;
  /** Aborts when the caller's signal does, or when a time limit runs out. */
  readonly signal: AbortSignal;
  /** The same for every attempt of one call: the caller's, or else a random UUID. */
  readonly idempotencyKey: string;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
  idempotencyKey?: string | undefined;
  /** `false` marks an operation that is unsafe to repeat: it is retried only if `idempotencyKey` is given. */
  idempotent?: boolean | undefined;
}

export type Operation<T> = (context: Context) => T | PromiseLike<T>;

const RULES: Rules<CallOptions> = { signal: abortSignal, idempotencyKey: text, idempotent: flag };
const NO_OPTIONS: CallOptions = {};
const BRAND = Symbol.for("dbg.context");

/** Policies hand this inward. One that changes the attempt or the cancellation derives a new one. */
export class Context implements CallContext {
  readonly #options: CallOptions;
  readonly #root: Context | undefined;
  #key: string | undefined;
  #isUnsafe: true | undefined;
  #idleSignal: AbortSignal | undefined;

  constructor(
    options: CallOptions,
    root: Context | undefined,
    readonly attempt: number,
    readonly cancellation: Cancellation | undefined,
  ) {
    this.#options = options;
    this.#root = root;
  }

  get signal(): AbortSignal {
    // Not one signal for all calls: it would keep every listener that an operation forgot to remove.
    return this.cancellation?.signal ?? (this.#idleSignal ??= new AbortController().signal);
  }

  get idempotencyKey(): string {
    return this.#root?.idempotencyKey ?? (this.#key ??= this.#options.idempotencyKey ?? crypto.randomUUID());
  }

  /** One policy's word that the operation is unsafe to repeat binds every retry of the call, inside it or outside. */
  markNotIdempotent(): void {
    if (this.#root) this.#root.markNotIdempotent();
    else this.#isUnsafe = true;
  }

  /** A generated key does not count: that it was read does not show that the server got it. */
  isRepeatable(): boolean {
    if (this.#root) return this.#root.isRepeatable();
    return (this.#options.idempotent ?? !this.#isUnsafe) || this.#options.idempotencyKey !== undefined;
  }

  derive(attempt: number, cancellation: Cancellation | undefined): Context {
    return new Context(this.#options, this.#root ?? this, attempt, cancellation);
  }

  get [BRAND](): true {
    return true;
  }
}

/** Begins a call, or continues one if the options are the context of an enclosing policy. */
export function contextFor(options: CallOptions | undefined): Context {
  if (options === undefined) return new Context(NO_OPTIONS, undefined, 1, undefined);
  if ((options as Context | null)?.[BRAND]) return options as Context;
  if (!isPlainlyValid(options)) checkCallOptions(options);
  // Copied, since a caller may reuse the object for its next call while this one still has attempts to make.
  const { signal, idempotencyKey, idempotent } = options;
  const copy = (idempotencyKey ?? idempotent) === undefined ? NO_OPTIONS : { idempotencyKey, idempotent };
  return new Context(copy, undefined, 1, signal && cancellationOf(signal));
}

function checkCallOptions(options: CallOptions): void {
  if (abortSignal.accepts(options)) throw badOption("A call takes { signal }, not a signal.", "Put it in an object.");
  checkOptions("A call", options, RULES);
}

/** The verdict of `checkOptions` without its allocations, as this runs on every call. */
function isPlainlyValid(options: CallOptions): boolean {
  if (typeof options !== "object" || options === null) return false;
  for (const name in options) {
    if (name !== "signal" && name !== "idempotencyKey" && name !== "idempotent") return false;
  }
  const { signal, idempotencyKey, idempotent } = options;
  return (
    (signal === undefined || signal instanceof AbortSignal) &&
    (idempotencyKey === undefined || text.accepts(idempotencyKey)) &&
    (idempotent === undefined || typeof idempotent === "boolean")
  );
}

/** Calls an operation so that a throw is a rejection, without the extra promise of an async function. */
export function invoke<T>(operation: Operation<T>, context: Context): Promise<T> {
  try {
    return Promise.resolve(operation(context));
  } catch (error) {
    return Promise.reject(error);
  }
}

/** The side of a policy that other policies see. It rejects, and never throws. */
export interface Layer {
  run(operation: Operation<unknown>, context: Context): Promise<unknown>;
  /** A cheaper way to `interruptible(run(…))`, for the calls in which the policy has one. */
  runInterruptibly?(operation: Operation<unknown>, context: Context, by: Cancellation): Promise<unknown> | undefined;
}

/** The way into the outermost policy. The caller's signal is raced here, once for all the layers. */
export function startCall(layer: Layer, operation: Operation<unknown>, options?: CallOptions): Promise<unknown> {
  let context: Context;
  try {
    context = contextFor(options);
  } catch (error) {
    return Promise.reject(error);
  }
  const { cancellation } = context;
  if (cancellation === undefined) return layer.run(operation, context);
  if (cancellation.aborted) return Promise.reject(cancellation.reason);
  return (
    layer.runInterruptibly?.(operation, context, cancellation) ??
    interruptible(layer.run(operation, context), cancellation)
  );
}

export function nest(outer: Layer, inner: Layer): Layer {
  return { run: (operation, context) => outer.run((derived) => inner.run(operation, derived), context) };
}

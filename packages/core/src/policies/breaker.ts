import { isAnswer } from "../classify/answer.js";
import { ErrorClassifier } from "../classify/classifier.js";
import type { ErrorType } from "../classify/kinds.js";
import { checkBreakerOptions, type BreakerSnapshot, type CircuitBreakerOptions } from "./breaker-options.js";
import { onAbort, type Cancellation } from "./cancellation.js";
import { Circuit, type Ticket, type Outcome } from "./circuit.js";
import { invoke, type Context, type Operation } from "./context.js";
import { BulkheadFullError, CircuitOpenError } from "./errors.js";
import { notify, type CircuitState, type StateChange } from "./events.js";
import { ObservedPolicy } from "./policy.js";
import { isErrorResponse } from "./results.js";
import { answerOf, badOption, callback, checkValue } from "../options.js";
import { orElse } from "../or-else.js";

interface BreakerEvents {
  open: StateChange;
  halfOpen: StateChange;
  close: StateChange;
  stateChange: StateChange;
  reject: CircuitOpenError;
}

/** The handlers of an operation's promise. */
interface Recorder {
  onResult(result: unknown): unknown;
  onError(error: unknown): never;
}

const EVENTS = ["open", "halfOpen", "close", "stateChange", "reject"];
const EVENT_OF_STATE = { OPEN: "open", HALF_OPEN: "halfOpen", CLOSED: "close" } as const;

/** The types that count against the dependency. */
const UNHEALTHY = new Set<ErrorType>(["NETWORK", "TIMEOUT", "RATE_LIMIT", "UNAVAILABLE", "RESOURCE", "UNKNOWN"]);

/** Refuses calls at once while a dependency is failing, and lets one through now and then to see if it is back. */
export class CircuitBreaker extends ObservedPolicy {
  readonly #options: CircuitBreakerOptions;
  readonly #circuit: Circuit;
  readonly #listeners = new Map<string, Set<(event: never) => unknown>>(EVENTS.map((name) => [name, new Set()]));
  /** While closed, all calls hold the same ticket, so they can share their handlers too. */
  #shared: (Recorder & { ticket: Ticket }) | undefined;

  constructor(options: CircuitBreakerOptions = {}) {
    checkBreakerOptions(options);
    super("breaker", options.name);
    this.#options = { ...options };
    this.#circuit = new Circuit(options, (change) => {
      this.publish({ event: "stateChange", ...change });
      this.#emit("stateChange", change);
      this.#emit(EVENT_OF_STATE[change.to], change);
    });
  }

  get state(): CircuitState {
    return this.#circuit.state;
  }

  /** Adds a listener, and gives the function that removes it. */
  on<Name extends keyof BreakerEvents>(name: Name, listener: (event: BreakerEvents[Name]) => unknown): () => void {
    const listeners = this.#listeners.get(name);
    if (!listeners) throw badOption(`CircuitBreaker has no event "${name}".`, `The events are ${EVENTS.join(", ")}.`);
    checkValue("CircuitBreaker", "the listener", listener, callback);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  /** Opens the circuit now, for one `recoveryTimeoutMs`. */
  open(): void {
    this.#circuit.moveTo("OPEN");
  }

  /** Closes the circuit now, and forgets its failures. */
  close(): void {
    this.#circuit.moveTo("CLOSED");
  }

  /** The state, to pass as `initialState` to a breaker in this process or another. */
  toJSON(): BreakerSnapshot {
    return this.#circuit.snapshot();
  }

  protected guard(operation: Operation<unknown>, context: Context): Promise<unknown> {
    const ticket = this.#circuit.admit();
    if (!ticket) return Promise.reject(this.#refuse());
    const work = invoke(operation, context);
    const { onResult, onError } = context.cancellation
      ? this.#abortableRecorder(ticket, context.cancellation)
      : this.#recorder(ticket);
    return work.then(onResult, onError);
  }

  #recorder(ticket: Ticket): Recorder {
    return this.#shared?.ticket === ticket ? this.#shared : (this.#shared = this.#newRecorder(ticket));
  }

  #newRecorder(ticket: Ticket): Recorder & { ticket: Ticket } {
    return {
      ticket,
      onResult: (result) => this.#record(ticket, result, false),
      onError: (error) => {
        throw this.#record(ticket, error, true);
      },
    };
  }

  /** Gives the value back. Records in `finally`, so that a predicate that throws cannot keep a probe's slot. */
  #record(ticket: Ticket, value: unknown, isError: boolean): unknown {
    let outcome: Outcome = "neutral";
    try {
      outcome = isError ? this.#judgeError(value) : this.#judgeResult(value);
    } finally {
      this.#circuit.record(ticket, outcome, value);
    }
    return value;
  }

  /** An abort is the call's outcome, since the operation may never end. Only a timeout is the dependency's fault. */
  #abortableRecorder(ticket: Ticket, cancellation: Cancellation): Recorder {
    const { onResult, onError } = this.#recorder(ticket);
    let aborted = false;
    const recordAbort = (): void => {
      aborted = true;
      const { reason } = cancellation;
      if ((reason as Error | null)?.name !== "TimeoutError") return this.#circuit.record(ticket, "neutral");
      // The caller hears of the abort from whoever raced it, so a predicate that throws has nobody to tell.
      orElse(() => this.#record(ticket, reason, true));
    };
    // The next call may come straight after the abort, and must find the probe's slot free.
    const subscription = ticket.isProbe
      ? onAbort(cancellation, recordAbort)
      : cancellation.subscribeLazily(recordAbort);
    return {
      onResult: (result) => {
        cancellation.unsubscribe(subscription);
        return aborted ? result : onResult(result);
      },
      onError: (error) => {
        cancellation.unsubscribe(subscription);
        if (aborted) throw error;
        return onError(error);
      },
    };
  }

  #judgeResult(result: unknown): Outcome {
    const { failOnResult } = this.#options;
    if (typeof failOnResult === "function")
      return answerOf("failOnResult", failOnResult(result)) ? "failure" : "success";
    return failOnResult && isErrorResponse(result) ? this.#judgeError(result) : "success";
  }

  #judgeError(error: unknown): Outcome {
    const { classifier = ErrorClassifier, failOn } = this.#options;
    const classification = classifier.classify(error);
    const neverSent = error instanceof BulkheadFullError || error instanceof CircuitOpenError;
    const failed = failOn
      ? answerOf("failOn", failOn(error, classification))
      : !neverSent && UNHEALTHY.has(classification.type);
    if (failed) return "failure";
    return isAnswer(error, classification) ? "success" : "neutral";
  }

  #refuse(): CircuitOpenError {
    const { retryAfterMs, cause } = this.#circuit;
    const error = new CircuitOpenError({ name: this.name, retryAfterMs, cause });
    this.publish({ event: "reject", error });
    this.#emit("reject", error);
    return error;
  }

  #emit<Name extends keyof BreakerEvents>(name: Name, event: BreakerEvents[Name]): void {
    for (const listener of [...(this.#listeners.get(name) ?? [])]) notify(listener, event as never);
  }
}

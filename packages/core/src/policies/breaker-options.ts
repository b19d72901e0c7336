import type { Classification } from "../classify/types.js";
import type { BreakerSnapshot } from "./breaker-snapshot.js";
import type { Classifier } from "./results.js";
import * as rules from "../options.js";

export interface CircuitBreakerOptions {
  /** Opens after this many failures in a row. 5 by default, or off if `failureRate` is set. */
  failureThreshold?: number | undefined;
  /** Opens when this share of the window's calls have failed: above 0, and at most 1. */
  failureRate?: number | undefined;
  /** How far back `failureRate` looks. 60 000 by default. */
  windowMs?: number | undefined;
  /** The calls that the window must hold before `failureRate` applies. 10 by default. */
  minimumCalls?: number | undefined;
  /** How long it stays open before it admits a probe. 60 000 by default. */
  recoveryTimeoutMs?: number | undefined;
  /** How long a probe keeps other calls out. By default `recoveryTimeoutMs`, and at least 100. */
  probeTimeoutMs?: number | undefined;
  /** Decides whether an error counts against the dependency, in place of its type. */
  failOn?: { method(error: unknown, classification: Classification): boolean }["method"] | undefined;
  /** `true` judges an HTTP response with an error status as if it were thrown. A function picks any results. */
  failOnResult?: boolean | { test(result: unknown): boolean }["test"] | undefined;
  classifier?: Classifier | undefined;
  /** What `toJSON()` gave. */
  initialState?: BreakerSnapshot | undefined;
  /** Labels the policy's events and errors. */
  name?: string | undefined;
}

const RULES: rules.Rules<CircuitBreakerOptions> = {
  failureThreshold: rules.count(1),
  failureRate: rules.numberThat("a number above 0 and at most 1", (n) => n > 0 && n <= 1),
  windowMs: rules.duration(1),
  minimumCalls: rules.count(1),
  recoveryTimeoutMs: rules.duration(0),
  probeTimeoutMs: rules.duration(1),
  failOn: rules.predicate,
  failOnResult: rules.either(rules.flag, rules.predicate),
  classifier: rules.classifier,
  initialState: rules.anything,
  name: rules.text,
};

export function checkBreakerOptions(options: CircuitBreakerOptions): void {
  rules.checkOptions("CircuitBreaker", options, RULES);
  for (const name of ["windowMs", "minimumCalls"] as const) {
    if (options[name] === undefined || options.failureRate !== undefined) continue;
    throw rules.badOption(`CircuitBreaker: ${name} has no effect without failureRate.`, "Set failureRate too.");
  }
}

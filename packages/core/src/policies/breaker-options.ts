import type { Classification } from "../classify/types.js";
import type { BreakerSnapshot } from "./breaker-snapshot.js";
import type { Classifier } from "./results.js";
import * as settings from "./settings.js";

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

const CHECKS: settings.Checks<CircuitBreakerOptions> = {
  failureThreshold: settings.count(1),
  failureRate: settings.numberThat("a number above 0 and at most 1", (n) => n > 0 && n <= 1),
  windowMs: settings.duration(1),
  minimumCalls: settings.count(1),
  recoveryTimeoutMs: settings.duration(0),
  probeTimeoutMs: settings.duration(1),
  failOn: settings.predicate,
  failOnResult: settings.either(settings.flag, settings.predicate),
  classifier: settings.classifier,
  initialState: settings.anything,
  name: settings.text,
};

export function checkBreakerOptions(options: CircuitBreakerOptions): void {
  settings.checkSettings("CircuitBreaker", options, CHECKS);
  for (const name of ["windowMs", "minimumCalls"] as const) {
    if (options[name] === undefined || options.failureRate !== undefined) continue;
    throw settings.badSetting(`CircuitBreaker: ${name} has no effect without failureRate.`, "Set failureRate too.");
  }
}

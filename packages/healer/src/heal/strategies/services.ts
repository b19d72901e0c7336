import { RetryPolicy } from "@dbg/core";
import { fallBack, waitAndRetry } from "../actions/network.js";
import { restartService } from "../actions/restart.js";
import { isTransient, type Strategy } from "./strategy.js";

const LONGEST_WAIT_MS = 60_000;

/** Mends a server that is down, where the user has named another. */
export const fallback: Strategy = {
  name: "network_fallback",
  propose: ({ failure, options: { fallbacks = [] } }) =>
    isTransient(failure) || failure.type === "NETWORK" ? fallbacks.map((one) => () => fallBack(one)) : [],
};

/** Mends a service that has hung or died. It can show as any error but one of the caller's own making. */
export const restart: Strategy = {
  name: "restart_service",
  propose: ({ failure: { type }, site, options: { restart: service } }) =>
    service && !["BUG", "VALIDATION", "DEPENDENCY", "CANCELLED"].includes(type)
      ? [() => restartService(service, site)]
      : [],
};

/** Mends what passes by itself, and gives a restarted service time to come up. */
export const wait: Strategy = {
  name: "wait_and_retry",
  propose({ failure, site, taken, options: { retries = 3, initialDelayMs = 1000 } }) {
    const waits = taken.filter((name) => name === wait.name).length;
    const { retryAfterMs = 0 } = failure;
    if (!(isTransient(failure) || taken.includes(restart.name)) || waits >= retries || retryAfterMs > LONGEST_WAIT_MS)
      return [];
    // Half is fixed and half is jitter: a wait near zero would spend one of few tries.
    const most = Math.min(initialDelayMs * 2 ** waits, LONGEST_WAIT_MS);
    const jitter = new RetryPolicy({ initialDelayMs: most / 2 }).computeDelay(1);
    return [() => waitAndRetry(Math.max(retryAfterMs, most / 2 + jitter), site)];
  },
};

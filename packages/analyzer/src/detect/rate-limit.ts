import { findingOf, type Detector } from "./detector.js";

/** A service keeps being told to slow down, whatever the errors' types. */
export const rateLimit: Detector = (observed) => {
  const limited = observed.faults.filter(({ isRateLimit }) => isRateLimit);
  return [...new Set(limited.map(({ service }) => service))].flatMap((name) => {
    const faults = limited.filter(({ service }) => service === name);
    const count = faults.reduce((sum, fault) => sum + fault.count, 0);
    if (count < observed.thresholds.rateLimit) return [];
    const detail = `${count} failures are rate limits`;
    return findingOf(faults, observed, { type: "rate_limit", impact: "HIGH", detail }, false);
  });
};

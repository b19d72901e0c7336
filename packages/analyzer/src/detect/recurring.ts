import { mostInADay } from "../tally/times.js";
import { findingOf, type Detector } from "./detector.js";

/** The same error several times within some 24 hours. */
export const recurringErrors: Detector = (observed) =>
  observed.faults.flatMap((fault) => {
    const most = fault.count < observed.thresholds.recurring ? 0 : mostInADay(fault.times);
    if (most < observed.thresholds.recurring) return [];
    const detail = `${fault.count} occurrences${most === fault.count ? "" : `, ${most} of them`} within 24 hours`;
    return findingOf([fault], observed, { type: "recurring_error", impact: "HIGH", detail });
  });

import { mostInADay } from "../tally/times.js";
import { findingOf, type Detector } from "./detector.js";

/** The same error several times within some 24 hours. */
export const recurringErrors: Detector = (scene) =>
  scene.faults.flatMap((fault) => {
    const most = fault.count < scene.thresholds.recurring ? 0 : mostInADay(fault.times);
    if (most < scene.thresholds.recurring) return [];
    const detail = `${fault.count} occurrences${most === fault.count ? "" : `, ${most} of them`} within 24 hours`;
    return findingOf([fault], scene, { type: "recurring_error", impact: "HIGH", detail });
  });

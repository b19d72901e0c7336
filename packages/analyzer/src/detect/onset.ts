import type { Fault } from "../group/faults.js";
import { DAY_MS, MINUTE_MS, SLOT_MS } from "../tally/tally.js";
import { executionsOf, findingOf, iso, type Detector, type Observations } from "./detector.js";

const TOGETHER_MS = 5 * MINUTE_MS;

/** How many executions of its service went before a fault without it. 0 if the logs cannot show where it began. */
export function executionsBefore(
  fault: Fault,
  { tally, thresholds }: Pick<Observations, "tally" | "thresholds">,
): number {
  const service = tally.services.get(fault.service);
  const before = service && !fault.isOlder ? executionsOf(service, 0, fault.first - SLOT_MS).all : 0;
  if (!service || before < thresholds.minSamples) return 0;
  // At the rate that it has had since, it should have come several times in those.
  return (before * fault.count) / executionsOf(service, fault.first).all >= LEAST_MISSED ? before : 0;
}

const LEAST_MISSED = 3;

/** An error that began in its service's last 24 hours, after a time without it. */
export const newErrors: Detector = (observed) =>
  observed.faults.flatMap((fault) => {
    const isRecent =
      fault.count >= observed.thresholds.recurring &&
      fault.first > (observed.tally.services.get(fault.service)?.last ?? 0) - DAY_MS;
    const before = isRecent ? executionsBefore(fault, observed) : 0;
    const detail = `first seen at ${iso(fault.first)}, after ${before} executions without it`;
    return before > 0 ? findingOf([fault], observed, { type: "new_error", impact: "MEDIUM", detail }) : [];
  });

/** Errors that begin within minutes of one another in different services, as when something that they share breaks. */
export const correlatedErrors: Detector = (observed) => {
  const begun = observed.faults
    .filter((fault) => fault.count >= observed.thresholds.recurring && executionsBefore(fault, observed) > 0)
    .sort((a, b) => a.first - b.first);
  const clusters: Fault[][] = [];
  for (const fault of begun) {
    const last = clusters.at(-1);
    if (last?.[0] && fault.first - last[0].first <= TOGETHER_MS) last.push(fault);
    else clusters.push([fault]);
  }
  return clusters.flatMap((faults) => {
    const services = [...new Set(faults.map(({ service }) => service))];
    const seconds = Math.ceil(((faults.at(-1)?.first ?? 0) - (faults[0]?.first ?? 0)) / 1000);
    const detail = `errors began in ${services.join(", then ")}, within ${seconds} s`;
    return services.length > 1
      ? findingOf(faults, observed, { type: "correlated_errors", impact: "HIGH", detail }, false)
      : [];
  });
};

import type { Fault } from "../group/faults.js";
import { faultsOf } from "../propose/subject.js";
import { countAfter, DAY_MS, MINUTE_MS, mostInADay, SLOT_MS, sorted } from "../tally/tally.js";
import { executionsOf, findingOf, iso, seriesOfFailures, type Detector, type Observations } from "./detector.js";

/** The same error several times within some 24 hours. */
export const recurringErrors: Detector = (observed) =>
  observed.faults.flatMap((fault) => {
    const most = fault.count < observed.thresholds.recurring ? 0 : mostInADay(fault.times);
    if (most < observed.thresholds.recurring) return [];
    const detail = `${fault.count} occurrences${most === fault.count ? "" : `, ${most} of them`} within 24 hours`;
    return findingOf([fault], observed, { type: "recurring_error", impact: "HIGH", detail });
  });

/** An error that occurs after its fix was accepted. Once is enough. */
export const regressedErrors: Detector = (observed) =>
  observed.faults.flatMap((fault) => {
    const last = observed.accepted.find(
      ({ subject }) => subject.kind === "fault" && faultsOf(subject, [fault]).length > 0,
    );
    if (!last || fault.last <= last.mark) return [];
    const count = Math.max(1, countAfter(fault.times, last.mark));
    const first = sorted(fault.times).find(([time]) => time > last.mark)?.[0] ?? fault.last;
    const detail = `${count} since proposal ${last.proposal.id} was accepted`;
    return findingOf([fault], observed, {
      type: "regressed_error",
      impact: "HIGH",
      count,
      first_seen: iso(first),
      detail,
    });
  });

/** Fewer failures than this are outliers, whatever their share. */
const LEAST_FAILURES = 3;

/** Too many of a service's executions fail. One that logs no successes has no rate. */
export const errorRate: Detector = (observed) =>
  [...observed.tally.services.values()].flatMap((service) => {
    const { successes, failures, all } = executionsOf(service);
    const { errorRate: most, minSamples } = observed.thresholds;
    const isEnough = successes > 0 && all >= minSamples && failures >= Math.min(LEAST_FAILURES, minSamples);
    if (!isEnough || failures / all <= most) return [];
    const said = {
      type: "high_error_rate",
      impact: "CRITICAL",
      count: failures,
      detail: `${failures} of ${all} executions failed (${((100 * failures) / all).toFixed(1)}%)`,
    } as const;
    const faults = observed.faults.filter((fault) => fault.service === service.name);
    // The faults know their times better than the slots do, but rare ones may have been dropped.
    const series = observed.tally.ungrouped > 0 && { series: seriesOfFailures(service, observed.tally) };
    return findingOf(faults, observed, { ...said, ...series }, false);
  });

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

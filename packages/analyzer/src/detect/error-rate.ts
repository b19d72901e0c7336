import { executionsOf, findingOf, type Detector } from "./detector.js";
import { seriesOfFailures } from "./series.js";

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

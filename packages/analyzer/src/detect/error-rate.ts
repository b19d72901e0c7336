import { SLOT_MS } from "../tally/tally.js";
import { executionsOf, findingOf, seriesOf, type Detector } from "./detector.js";

/** Fewer failures than this are outliers, whatever their share. */
const LEAST_FAILURES = 3;

/** Too many of a service's executions fail. One that logs no successes has no rate. */
export const errorRate: Detector = (scene) =>
  [...scene.tally.services.values()].flatMap((service) => {
    const { successes, failures, all } = executionsOf(service);
    const { errorRate: most, minSamples } = scene.thresholds;
    if (
      successes === 0 ||
      all < minSamples ||
      failures < Math.min(LEAST_FAILURES, minSamples) ||
      failures / all <= most
    )
      return [];
    const said = {
      type: "high_error_rate",
      impact: "CRITICAL",
      count: failures,
      detail: `${failures} of ${all} executions failed (${((100 * failures) / all).toFixed(1)}%)`,
      series: seriesOf(
        Array.from(service.slots, ([number, slot]) => [number * SLOT_MS, slot.failures] as const),
        scene.tally,
      ),
    } as const;
    return findingOf(
      scene.faults.filter((fault) => fault.service === service.name),
      scene,
      said,
      false,
    );
  });

import type { LogOutcome } from "@dbg/proposal";
import { executionsOf, type Observations } from "../detect/detector.js";
import { amount, slotsOf, typical } from "../detect/slowdown.js";
import { countAfter, SLOT_MS } from "../tally/tally.js";
import { faultsOf, type Accepted, type Subject } from "./subject.js";

/** At its old rate, an error would have come this often. To see none then has a chance of 5%. */
const EXPECTED_OCCURRENCES = 3;
const LEAST_MEASUREMENTS = 5;
const CAME_BACK = "It came back";

/** How many later executions without an error show that it has stopped. */
export const executionsNeeded = ({ count, executions }: Subject, minSamples: number): number =>
  Math.max(minSamples, Math.ceil((EXPECTED_OCCURRENCES * executions) / Math.max(1, count)));

/** What the logs since its acceptance say of a proposal. */
export function outcomeOf(
  { proposal, subject, mark }: Accepted,
  { tally, faults, thresholds }: Observations,
): LogOutcome {
  const service = tally.services.get(subject.service);
  if (subject.rise) {
    const { metric, baseline } = subject.rise;
    const { value, count } = service
      ? typical(slotsOf(service, metric), Math.ceil(mark / SLOT_MS))
      : { value: NaN, count: 0 };
    if (count < LEAST_MEASUREMENTS)
      return {
        status: "waiting",
        detail: `${count} of the ${LEAST_MEASUREMENTS} samples that it takes have come since.`,
      };
    return {
      status: value < thresholds.slowdown * baseline ? "stopped" : "recurred",
      detail: `Since then it is ${amount(value, metric)}, beside a baseline of ${amount(baseline, metric)}.`,
    };
  }

  const successes = service?.since.get(mark) ?? 0;
  const again = faultsOf(subject, faults).reduce(
    (sum, fault) => sum + (fault.last > mark ? Math.max(1, countAfter(fault.times, mark)) : 0),
    0,
  );
  const needed = executionsNeeded(subject, thresholds.minSamples);
  const all = successes + again;
  const isRate = subject.kind === "high_error_rate";
  if (service && !isRate && (again > 0 || proposal.analysis.outcome?.detail.startsWith(CAME_BACK))) {
    const last = Math.max(mark, ...faultsOf(subject, faults).map((fault) => fault.last));
    const quiet = executionsOf(service, (Math.floor(last / SLOT_MS) + 1) * SLOT_MS).successes;
    // It may have come back rarer than it was, and then takes longer to be missed.
    const lately = again > 0 ? executionsNeeded({ ...subject, count: again, executions: all - quiet }, 0) : 0;
    if (quiet >= Math.max(needed, lately) && tally.ungrouped === 0)
      return { status: "stopped", detail: `${CAME_BACK}, but is absent from the last ${quiet} executions.` };
  }
  if (isRate ? all >= needed && again / all > thresholds.errorRate : again > 0)
    return { status: "recurred", detail: `${CAME_BACK} in ${again} of ${all} executions since.` };
  if (all < needed)
    return { status: "waiting", detail: `${all} of the ${needed} executions that it takes have come since.` };
  if (!isRate && tally.ungrouped > 0)
    return { status: "waiting", detail: `It may be among ${tally.ungrouped} rare failures that were not told apart.` };
  return {
    status: "stopped",
    detail: isRate
      ? `${again} of ${all} executions have failed since.`
      : `It is absent from all ${successes} executions since.`,
  };
}

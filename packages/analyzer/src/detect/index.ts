import { correlatedErrors, errorRate, newErrors, rateLimit, recurringErrors, regressedErrors } from "./errors.js";
import { IMPACTS, type Finding, type Observations } from "./detector.js";
import { slowdown } from "./slowdown.js";

const DETECTORS = [errorRate, regressedErrors, recurringErrors, rateLimit, correlatedErrors, slowdown, newErrors];

/** The gravest first, and of those the most frequent. */
export function detect(observed: Observations): Finding[] {
  const findings = DETECTORS.flatMap((detector) => detector(observed));
  // Each error that a rate limit is made of would only say the same again.
  const limited = new Set(findings.flatMap(({ pattern, faults }) => (pattern.type === "rate_limit" ? faults : [])));
  const repeats = ({ pattern: { type }, faults: [fault] }: Finding): boolean =>
    (type === "recurring_error" || type === "new_error") && fault !== undefined && limited.has(fault);
  return findings
    .filter((finding) => !repeats(finding))
    .sort(
      ({ pattern: a }, { pattern: b }) =>
        IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact) ||
        b.count - a.count ||
        Number(a.agent > b.agent) - Number(a.agent < b.agent),
    );
}

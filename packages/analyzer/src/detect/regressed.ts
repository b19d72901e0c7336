import { faultsOf } from "../propose/subject.js";
import { countAfter, sorted } from "../tally/times.js";
import { findingOf, iso, type Detector } from "./detector.js";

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

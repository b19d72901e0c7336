import { iso } from "../detect/detector.js";
import { DAY_MS, SLACK_MS, type Span } from "../tally/tally.js";

/** Records that were outside the window when they arrived, which the last of them did at `at`. */
export interface OutsideWindow extends Span {
  at: number;
}

/** They are reported for so long after the last has arrived. */
export const REPORTED_MS = DAY_MS;

export function addOutside(
  known: OutsideWindow | undefined,
  more: OutsideWindow | undefined,
): OutsideWindow | undefined {
  if (!known || !more) return known ?? more;
  return {
    count: known.count + more.count,
    first: Math.min(known.first, more.first),
    last: Math.max(known.last, more.last),
    at: Math.max(known.at, more.at),
  };
}

/** Why they do not count, and what to do. */
export function describeOutside({ count, first, last, at }: OutsideWindow, days: number): string {
  const causes = [
    first < at - days * DAY_MS && `older than the window of ${days} days (the oldest is of ${iso(first)})`,
    last > at && `dated more than ${SLACK_MS / 60_000} minutes ahead (up to ${iso(last)})`,
  ];
  const steps = [
    causes[0] && "For older logs, raise `windowDays` or use `dbg analyze`.",
    causes[1] && "Check the sender's clock. A time without a zone is read in the server's.",
  ];
  const why = causes.filter(Boolean).join(", or ") || "outside the window";
  const said =
    count === 1 ? `1 record was not counted: it is ${why}.` : `${count} records were not counted: they are ${why}.`;
  return [said, ...steps].filter(Boolean).join(" ");
}

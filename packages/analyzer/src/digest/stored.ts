import { DbgError } from "@dbg/core";
import { iso } from "../detect/detector.js";
import type { Thrown } from "../read/exception.js";
import { fromStored } from "../tally/stored.js";
import { DAY_MS, SLACK_MS, type Span, type Tally } from "../tally/tally.js";

export const MOST_SAMPLES = 5;

export interface Sample {
  time: number;
  thrown: Thrown;
}

/** A digest as it is stored. Unlike the state of a watch it is no cache: its logs are gone. */
export interface Stored {
  schemaVersion: 1;
  tally: Tally;
  /** The latest few failures, by their group's key. */
  samples: Map<number, Sample[]>;
  /** The latest time that the failures of `tally.ungrouped` can have. */
  ungroupedAt?: number;
  strays?: OutsideWindow | undefined;
}

export function parseStored(text: string): Stored {
  const stored = fromStored(text) as Stored;
  if (stored.schemaVersion === 1) return stored;
  const message = `A digest of logs has format ${String(stored.schemaVersion)}, and this version of dbg knows format 1.`;
  throw new DbgError("digest_too_new", message, { hint: "Upgrade dbg." });
}

export const latest = (samples: Sample[]): Sample[] => samples.sort((a, b) => b.time - a.time).slice(0, MOST_SAMPLES);

/** Records that were outside the window when they arrived, which the last of them did at `at`. */
interface OutsideWindow extends Span {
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

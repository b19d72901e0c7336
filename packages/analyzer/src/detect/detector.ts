import type { Impact, LogPattern } from "@dbg/proposal";
import type { Fault } from "../group/faults.js";
import type { Accepted } from "../propose/subject.js";
import { addSpread, emptySlot, FLOOR, hash, joinWidth, pairsOf, SLOT_MS } from "../tally/tally.js";
import type { Service, Spread, Tally } from "../tally/tally.js";

export const THRESHOLDS = {
  /** Occurrences of one error within 24 hours. */
  recurring: 3,
  /** The share of a service's executions that may fail. */
  errorRate: 0.05,
  /** Rate-limit errors of one service. */
  rateLimit: 5,
  /** How many times its baseline a duration or a measurement must be. */
  slowdown: 2,
  /** Executions without which a rate says too little. */
  minSamples: 20,
};

export type Thresholds = typeof THRESHOLDS;

export interface Observations {
  tally: Tally;
  faults: readonly Fault[];
  thresholds: Thresholds;
  baselines: ReadonlyMap<string, Readonly<Record<string, unknown>>>;
  accepted: readonly Accepted[];
}

/** A value that has risen. `metric` is null for the duration of executions. */
export interface Rise {
  metric: string | null;
  baseline: number;
  recent: number;
  samples: number;
  /** Where the recent time starts. */
  from: number;
  /** The share of recent slots of time in which it is that high. */
  steadiness: number;
  source: "history" | "metadata.json";
}

/** A pattern, with what it was found in. */
export interface Finding {
  pattern: LogPattern;
  service: Service;
  /** The errors behind it, the one that tells most first. */
  faults: readonly Fault[];
  /** Whether it is about its first fault, and not about the service as a whole. */
  isOfFault: boolean;
  rises?: Rise[];
}

export type Detector = (observed: Observations) => Finding[];

export const IMPACTS: readonly Impact[] = ["CRITICAL", "HIGH", "MEDIUM", "LOW"];

export const iso = (time: number): string => new Date(time).toISOString();

/** The same for the same pattern in a later run, until its template widens. */
export const idOf = (finding: Finding): string => idWith(finding, finding.faults[0]?.template);

/** In stored state, an incident may have an id that was made from its first service alone. */
export const serviceIdOf = ({ type, agent }: LogPattern): string => hash(`${type} ${agent} `).toString(16);

/** The ids that it had, or would have had, while only one of its wordings was known. */
export const aliasesOf = (finding: Finding): string[] =>
  finding.faults[0]?.wordings.map((one) => idWith(finding, one)) ?? [];

function idWith({ pattern: { type, agent }, isOfFault, faults }: Finding, template: string | undefined): string {
  const [fault] = faults;
  // One service may be the first of several incidents.
  const own = isOfFault || type === "correlated_errors" ? `${fault?.place} ${fault?.frames[0]?.line} ${template}` : "";
  return hash(`${type} ${agent} ${own}`).toString(16);
}

type Executions = Record<"successes" | "failures" | "all", number>;

/** A service's successes and failures in the slots that touch a stretch of time. */
export function executionsOf({ slots }: Service, from = 0, to = Infinity): Executions {
  let successes = 0;
  let failures = 0;
  for (const [number, slot] of slots) {
    if ((number + 1) * SLOT_MS <= from || number * SLOT_MS > to) continue;
    successes += slot.successes;
    failures += slot.failures;
  }
  return { successes, failures, all: successes + failures };
}

/** A finding whose count and times are those of some faults. None if their service is unknown. */
export function findingOf(
  faults: readonly Fault[],
  { tally }: Observations,
  said: Pick<LogPattern, "type" | "impact" | "detail"> & Partial<LogPattern>,
  isOfFault = true,
): Finding[] {
  const [fault] = faults;
  const service = fault && tally.services.get(fault.service);
  if (!service) return [];
  const pattern: LogPattern = {
    type: said.type,
    agent: service.name,
    error_type: faults.every(({ type }) => type === fault.type) ? fault.type : null,
    message: faults.length === 1 ? fault.template : null,
    count: faults.reduce((sum, { count }) => sum + count, 0),
    impact: said.impact,
    first_seen: iso(faults.reduce((time, { first }) => Math.min(time, first), Infinity)),
    last_seen: iso(faults.reduce((time, { last }) => Math.max(time, last), 0)),
    detail: said.detail,
    series: seriesOfFaults(faults, tally),
  };
  return [{ pattern: Object.assign(pattern, said), service, faults, isOfFault }];
}

const PARTS = 24;

/** So many, at unknown moments between two. */
type Stretch = [from: number, to: number, count: number];

/** When some faults occurred, in equal parts of the time that the logs cover. */
function seriesOfFaults(faults: readonly Fault[], tally: Tally): number[] {
  const stretches = faults.flatMap(({ times, first, last }) => {
    const width = joinWidth(last - first);
    const endOf = (time: number): number => Math.min(last, (Math.floor(time / width) + 1) * width);
    return Array.from(pairsOf(times), ([time, count]): Stretch => [time, count > 1 ? endOf(time) : time, count]);
  });
  return spread(stretches, tally);
}

/** The same for all of a service's failures, of which only the slots are known. */
export function seriesOfFailures({ slots, first, last }: Service, tally: Tally): number[] {
  const stretches = Array.from(slots, ([number, { failures }]): Stretch => [
    Math.max(first, number * SLOT_MS),
    Math.min(last, (number + 1) * SLOT_MS),
    failures,
  ]);
  return spread(stretches, tally);
}

/** The typical value in each part, or 0 where it has none. */
export function seriesOfValues(slots: Iterable<[number, Spread]>, { inside: { first, last } }: Tally): number[] {
  const parts = Array.from({ length: PARTS }, emptySlot);
  for (const [number, values] of slots) {
    const index = Math.floor((PARTS * (number * SLOT_MS - first)) / Math.max(1, last - first));
    addSpread(parts[Math.max(0, Math.min(PARTS - 1, index))] as Spread, values);
  }
  return parts.map(({ sum, count }) => (count ? Number((Math.exp(sum / count) - FLOOR).toPrecision(3)) : 0));
}

/** Parts share a stretch that lies across them. Given whole to one, it would show as a spike. */
function spread(stretches: readonly Stretch[], { inside: { first, last } }: Tally): number[] {
  const before = (moment: number): number =>
    stretches.reduce(
      (sum, [from, to, count]) =>
        sum + (moment <= from ? 0 : moment >= to ? count : (count * (moment - from)) / (to - from)),
      0,
    );
  const edge = (part: number): number =>
    part === PARTS ? Infinity : first + (part * Math.max(1, last - first)) / PARTS;
  const sums = Array.from({ length: PARTS }, (_, part) => Math.round(before(edge(part + 1))));
  return sums.map((sum, part) => sum - (sums[part - 1] ?? 0));
}

import type { LogPattern } from "@dbg/proposal";
import { addSpread, DAY_MS, emptySlot, FLOOR, SLOT_MS, type Service, type Spread } from "../tally/tally.js";
import { iso, seriesOfValues, type Detector, type Finding, type Observations, type Rise } from "./detector.js";

/** Samples that each side needs. Measurements are taken far less often than executions. */
const LEAST = { durations: 5, measurements: 3 };

/** A rise must be so many standard errors, so that it is not the luck of a wide spread. */
const LEAST_ERRORS = 4;

/** Where the clearest rise is too small, a steeper one is sought after it, so often. */
const MOST_CHANGES = 6;

/** Of these, more is better, or they only count up. */
const HARMLESS = /throughput|hit|success|free|available|idle|per_sec|uptime|total|timestamp|pid$/i;
const EXPECTED_DURATION = ["avg_execution_time_ms", "avg_duration_ms", "duration_ms"];

const DAY = DAY_MS / SLOT_MS;

type Slots = ReadonlyMap<number, Spread>;
type Used = readonly (readonly [number, Spread])[];
type Typical = Record<"value" | "count" | "variance", number>;

/** A service's executions, or its own measurements, are a multiple of what they were. */
export const slowdown: Detector = (observed) =>
  [...observed.tally.services.values()].flatMap((service) => {
    const expected = observed.baselines.get(service.name) ?? {};
    const given = (names: readonly string[]): number | undefined =>
      names.map((name) => expected[name]).find((value): value is number => typeof value === "number" && value > 0);
    const rises = [
      ...riseIn(null, service.slots, given(EXPECTED_DURATION), observed),
      ...[...service.metrics].flatMap(([name, slots]) =>
        HARMLESS.test(name) ? [] : riseIn(name, slots, given([name, `avg_${name}`]), observed),
      ),
    ];
    return rises[0] ? findingOf(rises[0], rises, service, observed) : [];
  });

export const slotsOf = (service: Service, metric: string | null): Slots =>
  metric === null ? service.slots : (service.metrics.get(metric) ?? new Map<number, Spread>());

/** The geometric mean of the slots from one on and before another, without their largest value. */
export function typical(slots: Slots, from: number, to = Infinity): Typical {
  const all = emptySlot();
  for (const [number, spread] of slots) if (number >= from && number < to) addSpread(all, spread);
  const count = all.count - 1;
  const sum = all.sum - all.most;
  const squares = all.squares - all.most ** 2;
  if (count < 1) return { value: NaN, count: all.count, variance: 0 };
  return {
    value: Math.max(0, Math.exp(sum / count) - FLOOR),
    count: all.count,
    variance: Math.max(0, squares / count - (sum / count) ** 2) / count,
  };
}

function riseIn(
  metric: string | null,
  slots: Slots,
  expected: number | undefined,
  { thresholds }: Observations,
): Rise[] {
  const used = [...slots].filter(([, { count }]) => count > 0).sort(([a], [b]) => a - b);
  const least = metric === null ? LEAST.durations : LEAST.measurements;
  for (const start of startsOf(used, least, expected !== undefined)) {
    const before = usualBefore(start, used, slots, least);
    const recent = typical(slots, start);
    const baselines = [
      ...(before.count >= least ? [{ ...before, source: "history" as const }] : []),
      ...(expected === undefined ? [] : [{ value: expected, variance: 0, source: "metadata.json" as const }]),
    ];
    // From next to nothing, any value is a multiple.
    const passed = baselines.find(
      (baseline) =>
        recent.count >= least &&
        baseline.value > 1e-9 &&
        recent.value >= thresholds.slowdown * baseline.value * (1 - 1e-9) &&
        isAbove(recent, baseline),
    );
    if (!passed) continue;
    const late = used.filter(([number]) => number >= start);
    // One that has ended again is over.
    const lately = typical(slots, late[pointOfChange(late, least, -1)]?.[0] ?? start);
    const margin = Math.sqrt(thresholds.slowdown);
    if (lately.value < margin * passed.value && isAbove(recent, lately, 2)) continue;
    // So is one that comes at this time of every day.
    const end = (used.at(-1)?.[0] ?? start) + 1;
    const daysBefore = [DAY, 2 * DAY].map((back) => typical(slots, start - back, Math.min(start, end - back)));
    if (end - start < DAY && daysBefore.every(({ count, value }) => count >= least && margin * value > recent.value))
      continue;
    const high = late.filter(([, { sum, count }]) => Math.exp(sum / count) >= margin * passed.value);
    return [
      {
        metric,
        baseline: passed.value,
        recent: recent.value,
        samples: recent.count,
        steadiness: high.length / late.length,
        source: passed.source,
        from: start * SLOT_MS,
      },
    ];
  }
  return [];
}

const isAbove = (high: Omit<Typical, "count">, low: Omit<Typical, "count">, errors = LEAST_ERRORS): boolean =>
  Math.log(high.value / low.value) >= errors * Math.sqrt(high.variance + low.variance);

/** An old incident is no part of the baseline, if a day or more lies between its end and `start`. */
function usualBefore(start: number, used: Used, slots: Slots, least: number): Typical {
  const earlier = used.filter(([number]) => number < start);
  const fall = earlier[pointOfChange(earlier, 4 * least, -1)]?.[0] ?? 0;
  const since = typical(slots, fall, start);
  return start - fall >= DAY && isAbove(typical(slots, 0, fall), since) ? since : typical(slots, 0, start);
}

/** The slots at which the values may have risen. Against a stated baseline, they may also have been high all day. */
function startsOf(slots: Used, least: number, isStated: boolean): number[] {
  const starts: number[] = [];
  for (let rest = slots; starts.length < MOST_CHANGES;) {
    const at = pointOfChange(rest, least);
    if (at === 0) break;
    rest = rest.slice(at);
    starts.push(rest[0]?.[0] ?? 0);
  }
  return isStated ? [...starts, (slots.at(-1)?.[0] ?? 0) + 1 - DAY] : starts;
}

/** The index at which a step up, or down, explains the most of the values' spread, with `least` on each side. 0 if there is none. */
function pointOfChange(slots: Used, least: number, direction: 1 | -1 = 1): number {
  const all = emptySlot();
  for (const [, spread] of slots) addSpread(all, spread);
  const before = emptySlot();
  let best = { index: 0, gain: 0 };
  for (const [index, [, spread]] of slots.entries()) {
    const after = all.count - before.count;
    const step = (all.sum - before.sum) / after - before.sum / before.count;
    const gain = direction * step * Math.sqrt(before.count * after);
    if (before.count >= least && after >= least && gain > best.gain) best = { index, gain };
    addSpread(before, spread);
  }
  return best.index;
}

export const amount = (value: number, metric: string | null): string =>
  `${Number(value.toPrecision(3))}${metric === null ? " ms" : ""}`;

function findingOf(main: Rise, rises: Rise[], service: Service, { tally }: Observations): Finding {
  const slots = [...slotsOf(service, main.metric)].filter(([, { count }]) => count > 0);
  const recent = slots
    .map(([number]) => number * SLOT_MS)
    .filter((time) => time >= main.from)
    .sort((a, b) => a - b);
  const told = rises.map(
    ({ metric, baseline, recent: now }) =>
      `${metric ?? "duration"} is ${(now / baseline).toFixed(1)} times its baseline (${amount(now, metric)}, from ${amount(baseline, metric)})`,
  );
  const pattern: LogPattern = {
    type: "performance_degradation",
    agent: service.name,
    error_type: null,
    message: null,
    count: main.samples,
    ratio: Number((main.recent / main.baseline).toPrecision(3)),
    impact: "MEDIUM",
    first_seen: iso(Math.max(recent[0] ?? 0, tally.inside.first)),
    last_seen: iso(Math.min((recent.at(-1) ?? 0) + SLOT_MS, main.metric === null ? service.last : tally.inside.last)),
    detail: told.join("; "),
    series: seriesOfValues(slots, tally),
  };
  return { pattern, service, faults: [], isOfFault: false, rises };
}

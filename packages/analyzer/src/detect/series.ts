import type { Fault } from "../group/faults.js";
import { addSpread, emptySlot, FLOOR, SLOT_MS, type Service, type Spread, type Tally } from "../tally/tally.js";
import { joinWidth, pairsOf } from "../tally/times.js";

const PARTS = 24;

/** So many, at unknown moments between two. */
type Stretch = [from: number, to: number, count: number];

/** When some faults occurred, in equal parts of the time that the logs cover. */
export function seriesOfFaults(faults: readonly Fault[], tally: Tally): number[] {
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

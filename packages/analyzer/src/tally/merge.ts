import { addSpread, bounded, emptySlot, hash, NEVER, pairsOf, ROW, SLOT_MS, widen } from "./tally.js";
import type { Group, Service, Spread, Tally } from "./tally.js";

/** Adds one tally to another, and may keep parts of it. */
export function mergeInto(tally: Tally, other: Tally): void {
  for (const [name, service] of other.services) {
    const known = tally.services.get(name);
    if (known) mergeService(known, service);
    else tally.services.set(name, service);
  }
  for (const [key, group] of other.groups) {
    const known = tally.groups.get(key);
    if (known) mergeGroup(known, group);
    else tally.groups.set(key, group);
  }
  for (const key of other.earlier) tally.earlier.add(key);
  tally.rows = tally.rows.concat(other.rows);
  for (const side of ["inside", "outside"] as const) {
    tally[side].count += other[side].count;
    widen(tally[side], other[side].first, other[side].last);
  }
  for (const count of ["undated", "ungrouped", "unchecked"] as const) tally[count] += other[count];
}

export function mergeGroup(group: Group, other: Group): void {
  if (other.first < group.first) group.sample = other.sample;
  group.count += other.count;
  widen(group, other.first, other.last);
  group.times = bounded(group.times.concat(other.times));
}

function mergeService(service: Service, other: Service): void {
  widen(service, other.first, other.last);
  for (const [mark, count] of other.since) service.since.set(mark, (service.since.get(mark) ?? 0) + count);
  for (const [number, slot] of other.slots) {
    const own = service.slots.get(number) ?? emptySlot();
    service.slots.set(number, own);
    addSpread(own, slot);
    own.successes += slot.successes;
    own.failures += slot.failures;
  }
  for (const [metric, slots] of other.metrics) {
    const own = service.metrics.get(metric) ?? new Map<number, Spread>();
    service.metrics.set(metric, own);
    for (const [number, spread] of slots)
      addSpread(own.get(number) ?? (own.set(number, emptySlot()).get(number) as Spread), spread);
  }
}

/** A failure's twin is written within moments, so few need be remembered. */
const MOST_ROWS = 5000;

/** Forgets what has left the window. */
export function slide(tally: Tally, from: number): void {
  const isOld = (number: number): boolean => (number + 1) * SLOT_MS <= from;
  for (const service of tally.services.values()) {
    for (const slots of [service.slots, ...service.metrics.values()])
      for (const number of slots.keys()) if (isOld(number)) slots.delete(number);
  }
  for (const group of [...tally.groups.values()].filter(({ first }) => first < from)) {
    const kept = [...pairsOf(group.times)].filter(([time]) => time >= from);
    tally.earlier.add(group.key);
    group.times = kept.flat();
    group.count = kept.reduce((sum, [, count]) => sum + count, 0);
    group.first = kept.reduce((first, [time]) => Math.min(first, time), NEVER);
    if (group.count === 0) tally.groups.delete(group.key);
  }
  if (tally.inside.count > 0) tally.inside.first = Math.min(Math.max(tally.inside.first, from), tally.inside.last);
  tally.rows = tally.rows.slice(-MOST_ROWS * ROW.length);
}

/** A task's id may be used again, so its two records are one failure only if they are this close. */
const SAME_TASK_MS = 60 * 60_000;

/**
 * Takes out each failure that a second file repeats. A file that has the same line twice has had two failures. The side
 * with the lowest number is kept, which in an execution log is the one that has the exception.
 */
export function dropRepeats(tally: Tally): void {
  const { rows } = tally;
  const at = (row: number, column: number): number => rows[row + column] ?? 0;
  const order = Uint32Array.from({ length: rows.length / ROW.length }, (_, index) => index * ROW.length).sort(
    (a, b) => at(a, ROW.identity) - at(b, ROW.identity) || at(a, ROW.time) - at(b, ROW.time),
  );
  const services = new Map(Array.from(tally.services.values(), (service) => [hash(service.name), service]));
  const dropped = new Set<number>();

  for (let start = 0, end: number; start < order.length; start = end) {
    const first = order[start] ?? 0;
    const isSame = (row = 0): boolean =>
      at(row, ROW.identity) === at(first, ROW.identity) &&
      (at(first, ROW.side) >= 0 || at(row, ROW.time) - at(first, ROW.time) <= SAME_TASK_MS);
    for (end = start + 1; end < order.length && isSame(order[end]);) end++;
    if (end - start === 1) continue;
    const same = [...order.subarray(start, end)].sort((a, b) => at(a, ROW.side) - at(b, ROW.side));
    const bySide = new Map<number, number>();
    for (const row of same) bySide.set(at(row, ROW.side), (bySide.get(at(row, ROW.side)) ?? 0) + 1);
    for (const row of same.slice(Math.max(...bySide.values()))) {
      const slot = services.get(at(row, ROW.service))?.slots.get(Math.floor(at(row, ROW.time) / SLOT_MS));
      const group = tally.groups.get(at(row, ROW.group));
      dropped.add(row);
      if (slot) slot.failures--;
      if (group && !takeOut(group, at(row, ROW.time))) tally.groups.delete(group.key);
    }
  }
  if (dropped.size > 0) tally.rows = rows.filter((_value, index) => !dropped.has(index - (index % ROW.length)));
}

/** False if nothing is left of the group. */
function takeOut(group: Group, time: number): boolean {
  const { times } = group;
  let nearest = 0;
  for (let index = 2; index < times.length; index += 2) {
    if (Math.abs((times[index] ?? 0) - time) < Math.abs((times[nearest] ?? 0) - time)) nearest = index;
  }
  if ((times[nearest + 1] = (times[nearest + 1] ?? 0) - 1) <= 0) times.splice(nearest, 2);
  return --group.count > 0;
}

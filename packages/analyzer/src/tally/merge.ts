import { addSpread, emptySlot, widen, type Group, type Service, type Spread, type Tally } from "./tally.js";
import { bounded } from "./times.js";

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

import { hash, ROW, SLOT_MS, type Group, type Tally } from "./tally.js";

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

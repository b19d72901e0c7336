import { NEVER, ROW, SLOT_MS, type Tally } from "./tally.js";
import { pairsOf } from "./times.js";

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

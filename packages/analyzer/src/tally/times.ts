import { DAY_MS, MINUTE_MS } from "./tally.js";

const MOST_PAIRS = 400;

export function* pairsOf(times: readonly number[]): Generator<[time: number, count: number]> {
  for (let at = 0; at < times.length; at += 2) yield [times[at] ?? 0, times[at + 1] ?? 0];
}

export const sorted = (times: readonly number[]): [time: number, count: number][] =>
  [...pairsOf(times)].sort((a, b) => a[0] - b[0]);

/** Of times that span so long, those within one multiple of this are joined. */
export const joinWidth = (spanMs: number): number =>
  MINUTE_MS * 2 ** Math.max(0, Math.ceil(Math.log2(spanMs / MINUTE_MS / (MOST_PAIRS / 2))));

/** Joins pairs that lie close together, once there are too many. Each joined pair has the earlier time. */
export function bounded(times: number[]): number[] {
  if (times.length <= 2 * MOST_PAIRS) return times;
  const pairs = sorted(times);
  const spanMs = (pairs.at(-1)?.[0] ?? 0) - (pairs[0]?.[0] ?? 0);
  const width = joinWidth(spanMs);
  const joined: number[] = [];
  for (const [time, count] of pairs) {
    if (joined.length > 0 && Math.floor(time / width) === Math.floor((joined.at(-2) ?? 0) / width))
      joined[joined.length - 1] = (joined.at(-1) ?? 0) + count;
    else joined.push(time, count);
  }
  return joined;
}

/** The most that fall within any 24 hours. */
export function mostInADay(times: readonly number[]): number {
  const pairs = sorted(times);
  let most = 0;
  let sum = 0;
  let from = 0;
  for (const [time, count] of pairs) {
    for (sum += count; time - (pairs[from]?.[0] ?? time) > DAY_MS; from++) sum -= pairs[from]?.[1] ?? 0;
    most = Math.max(most, sum);
  }
  return most;
}

export const countAfter = (times: readonly number[], moment: number): number =>
  [...pairsOf(times)].reduce((sum, [time, count]) => sum + (time > moment ? count : 0), 0);

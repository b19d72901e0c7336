/** How many of some runs failed. */
export interface Count {
  runs: number;
  failures: number;
}

export interface Rate extends Count {
  /** From 0 to 1. */
  rate: number;
  /** Wilson's 95% interval for the true rate. */
  interval: { low: number; high: number };
}

const Z = 1.96;

export const countOf = (failures: readonly boolean[]): Count => ({
  runs: failures.length,
  failures: failures.filter(Boolean).length,
});

export function rateOf({ runs, failures }: Count): Rate {
  if (runs === 0) return { runs, failures, rate: 0, interval: { low: 0, high: 1 } };
  const rate = failures / runs;
  const centre = (failures + Z ** 2 / 2) / (runs + Z ** 2);
  const spread = (Z * Math.sqrt(failures * (1 - rate) + Z ** 2 / 4)) / (runs + Z ** 2);
  const interval = { low: failures === 0 ? 0 : centre - spread, high: failures === runs ? 1 : centre + spread };
  return { runs, failures, rate, interval };
}

/** Fisher's exact test, one-sided: the chance that `more` gets so many of the failures if both have the same rate. */
export function chanceOfGap(more: Count, fewer: Count): number {
  const failures = more.failures + fewer.failures;
  const all = logChoices(more.runs + fewer.runs, failures);
  let chance = 0;
  for (let share = more.failures; share <= Math.min(more.runs, failures); share++)
    chance += Math.exp(logChoices(more.runs, share) + logChoices(fewer.runs, failures - share) - all);
  return Math.min(1, chance);
}

function logChoices(among: number, taken: number): number {
  let sum = 0;
  for (let step = 1; step <= taken; step++) sum += Math.log((among - taken + step) / step);
  return sum;
}

/** The chance that is allowed for any of a run's patches to pass by luck. */
const LUCK = 0.002;

/**
 * How many passes in a row show that the last of so many patches changed something, even if the true rate is at the
 * low end of its interval. The nth patch gets 1/(n(n+1)) of the allowance, so that all of them together stay within it.
 */
export function passesNeeded(unchanged: Count, patchesTried: number): number {
  const { low } = rateOf(unchanged).interval;
  return low === 0 ? Infinity : Math.ceil(Math.log(LUCK / (patchesTried * (patchesTried + 1))) / Math.log(1 - low));
}

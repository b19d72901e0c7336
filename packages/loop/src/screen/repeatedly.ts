import type { Count } from "../flaky/statistics.js";
import { passes, useless, type Screened } from "./screened.js";

/** The share of candidates without effect that may get through by luck, to be turned down by the later checks. */
const LEAK = 0.02;
const PASSES = { fewest: 3, most: 40 };

/**
 * Screens a candidate for a failure that comes only sometimes, until it fails or has passed often. One without effect
 * costs few runs, as it soon fails. Null if time ran out.
 */
export async function screenRepeatedly(
  once: () => Promise<Screened | null>,
  { runs, failures }: Count,
): Promise<Screened | null> {
  const enough = Math.ceil(Math.log(LEAK) / Math.log(1 - failures / runs));
  for (let left = Math.min(PASSES.most, Math.max(PASSES.fewest, enough)); ; left--) {
    const screened = await once();
    // That it mended some tests in one run says nothing.
    if (screened && !passes(screened)) return useless(screened.candidate);
    if (!screened || left === 1) return screened;
  }
}

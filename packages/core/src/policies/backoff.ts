import { badOption } from "../options.js";

export interface BackoffOptions {
  /** The longest wait after the first attempt. 1000 by default. */
  initialDelayMs?: number | undefined;
  /** The longest wait after any attempt, unless the server asks for more. 60 000 by default. */
  maxDelayMs?: number | undefined;
  /** How the longest wait grows with each attempt. 2 by default. */
  multiplier?: number | undefined;
  /** Draws each wait evenly between 0 and the longest, so that clients do not return together. On by default. */
  jitter?: boolean | undefined;
  /** Makes the sequence of draws repeatable, for tests. */
  jitterSeed?: number | undefined;
}

/** Gives the function from the number of a failed attempt to the wait after it. */
export function exponentialBackoff(options: BackoffOptions): (attempt: number) => number {
  const { initialDelayMs = 1000, maxDelayMs = 60_000, multiplier = 2, jitter = true, jitterSeed } = options;
  if (options.initialDelayMs !== undefined && initialDelayMs > maxDelayMs) {
    throw badOption(
      `RetryPolicy: initialDelayMs (${initialDelayMs}) is above maxDelayMs (${maxDelayMs}).`,
      "Raise maxDelayMs, or lower initialDelayMs.",
    );
  }
  const random = jitterSeed === undefined ? () => Math.random() : seededRandom(jitterSeed);
  return (attempt) => {
    // The power overflows after enough attempts, and 0 times Infinity is NaN.
    const longest = initialDelayMs === 0 ? 0 : Math.min(maxDelayMs, initialDelayMs * multiplier ** (attempt - 1));
    return jitter ? random() * longest : longest;
  };
}

/** A counter put through MurmurHash3's finaliser, so that neighbouring seeds give unrelated draws. */
function seededRandom(seed: number): () => number {
  let counter = seed ^ Math.floor(seed / 2 ** 32);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

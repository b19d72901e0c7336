import { createHash } from "node:crypto";

/**
 * A `Math.random` that gives the same numbers for the same seed.
 * @param {string} seed
 * @returns {() => number}
 */
export function seededRandom(seed) {
  let draws = 0;
  return () => createHash("md5").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

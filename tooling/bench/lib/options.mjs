import { RUNNERS } from "./sample.mjs";

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(2);
}

/**
 * @param {string} flag
 * @param {string} text
 */
export function countOf(flag, text) {
  return /^[1-9]\d*$/.test(text) ? Number(text) : fail(`${flag} takes a whole number above 0, not "${text}".`);
}

/** @param {string} names with commas between them */
export function runnersOf(names) {
  return names
    .split(",")
    .map((name) => RUNNERS.find((runner) => runner === name) ?? fail(`"${name}" is none of ${RUNNERS.join(", ")}.`));
}

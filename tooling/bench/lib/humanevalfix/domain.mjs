// What the calls of a task's test show about the inputs that its function is meant for.

/** @typedef {import("./vary.mjs").Value} Value */
/** @typedef {(args: readonly Value[]) => boolean} Rule */

/**
 * Whether arguments keep every rule below that all of these calls keep.
 * @param {readonly Value[][]} calls
 * @returns {Rule}
 */
export function domainOf(calls) {
  const [first = []] = calls;
  /** @type {Rule[]} */
  const rules = [];
  for (const i of first.keys()) {
    const lengths = calls.map((args) => lengthOf(args[i])).filter((length) => length >= 0);
    const shortest = Math.min(...lengths);
    const longest = Math.max(...lengths);
    rules.push(
      (args) => !(lengthOf(args[i]) < shortest || lengthOf(args[i]) > longest),
      (args) => isSorted(args[i]),
      (args) => isBalanced(args[i]),
      (args) => punctuationOf(args[i]) === punctuationOf(first[i]),
    );
    for (const j of first.keys()) {
      rules.push(
        (args) => lengthOf(args[i]) - lengthOf(args[j]) === lengthOf(first[i]) - lengthOf(first[j]),
        (args) => args[i]?.type === "int" && args[i].number <= lengthOf(args[j]),
      );
    }
  }
  const kept = rules.filter((rule) => calls.every(rule));
  return (args) => kept.every((rule) => rule(args));
}

/**
 * @param {Value | undefined} value
 * @returns {number} NaN for what has no length
 */
function lengthOf(value) {
  if (value?.type === "list") return value.items.length;
  return value?.type === "string" ? value.text.length : NaN;
}

/** @param {Value | undefined} value */
function isSorted(value) {
  if (value?.type !== "list") return false;
  const numbers = value.items.map((item) => ("number" in item ? item.number : NaN));
  return numbers.every((number, index) => number >= (numbers[index - 1] ?? -Infinity));
}

/**
 * Whether the brackets of each word match.
 * @param {Value | undefined} value
 */
function isBalanced(value) {
  if (value?.type !== "string") return false;
  const pair = /\(\)|\[\]|<>|\{\}/;
  let brackets = value.text.replace(/[^()[\]<>{} ]/g, "");
  while (pair.test(brackets)) brackets = brackets.replace(pair, "");
  return brackets.trim() === "";
}

/**
 * The `/` of a fraction, say.
 * @param {Value | undefined} value
 */
function punctuationOf(value) {
  return value?.type === "string" ? value.text.replace(/[\p{L}\p{N}]/gu, "") : "";
}

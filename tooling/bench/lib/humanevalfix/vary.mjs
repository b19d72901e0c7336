// Varies the arguments of a task's test. It sees no solution and no patch, and shares no code with dbg.
import { domainOf } from "./domain.mjs";
import { seededRandom } from "./random.mjs";

/**
 * @typedef {{ type: "int" | "float", number: number }
 *   | { type: "string", text: string }
 *   | { type: "list", items: Value[] }
 *   | { type: "other", source: string }} Value
 */

const ATTEMPTS_PER_INPUT = 20;

/**
 * Up to `count` different argument lists that the test does not use, each as source text that is valid in the task's
 * language. Each is one of the calls after one to four changes.
 * @param {readonly Value[][]} calls
 * @param {string} seed
 * @param {number} count
 * @returns {string[]}
 */
export function variations(calls, seed, count) {
  const dice = new Dice(seed);
  const isInDomain = domainOf(calls);
  const known = new Set(calls.map(sourceOf));
  /** @type {Set<string>} */
  const found = new Set();
  for (let attempt = 0; attempt < count * ATTEMPTS_PER_INPUT && found.size < count; attempt++) {
    const args = [...dice.pick(calls)];
    for (let changes = dice.between(1, 4); changes > 0; changes--) {
      const position = dice.between(0, args.length - 1);
      const peers = calls.flatMap((call) => call[position] ?? []);
      args[position] = changed(/** @type {Value} */ (args[position]), peers, dice);
    }
    if (isInDomain(args) && !known.has(sourceOf(args))) found.add(sourceOf(args));
  }
  return [...found];
}

/**
 * @param {Value} value
 * @param {readonly Value[]} peers every value that the test has in the same place
 * @param {Dice} dice
 * @returns {Value}
 */
function changed(value, peers, dice) {
  if (value.type === "other" || dice.between(1, 5) === 1) return dice.pick(peers);
  if (value.type === "list") {
    const items = peers.flatMap((peer) => (peer.type === "list" ? peer.items : []));
    if (items.length === 0) return value;
    return { type: "list", items: edited(value.items, (item = dice.pick(items)) => changed(item, items, dice), dice) };
  }
  if (value.type === "string") {
    const alphabet = peers.flatMap((peer) => (peer.type === "string" ? [...peer.text] : []));
    if (alphabet.length === 0) return value;
    return { type: "string", text: edited([...value.text], () => dice.pick(alphabet), dice).join("") };
  }
  const numbers = peers.flatMap((peer) => ("number" in peer ? peer.number : []));
  return { type: value.type, number: changedNumber(value, numbers, dice) };
}

/**
 * A step of up to three, or a jump towards another of the test's numbers. The result is no greater than all of those,
 * and is zero or negative only if one of them is.
 * @param {{ type: "int" | "float", number: number }} value
 * @param {readonly number[]} numbers
 * @param {Dice} dice
 */
function changedNumber({ type, number }, numbers, dice) {
  const scale = type === "int" ? 1 : 100;
  const step = dice.pick([dice.between(-3, 3), (dice.pick(numbers) - number) * dice.random()]);
  const jitter = type === "int" ? 0 : dice.random() - 0.5;
  const moved = Math.round((number + step + jitter) * scale) / scale;
  return moved >= Math.min(1 / scale, ...numbers) && moved <= Math.max(...numbers) ? moved : number;
}

/**
 * Replaces, inserts, repeats, drops or moves one item, or keeps a slice.
 * @template T
 * @param {readonly T[]} items
 * @param {(old?: T) => T} fresh
 * @param {Dice} dice
 * @returns {T[]}
 */
function edited(items, fresh, dice) {
  if (items.length === 0) return [fresh()];
  const index = dice.between(0, items.length - 1);
  const item = /** @type {T} */ (items[index]);
  const gap = dice.between(0, items.length);
  return dice.pick([
    () => items.with(index, fresh(item)),
    () => items.toSpliced(gap, 0, fresh()),
    () => items.toSpliced(gap, 0, item),
    () => items.toSpliced(index, 1),
    () => items.toSpliced(index, 1).toSpliced(gap, 0, item),
    () => items.slice(Math.min(index, gap), Math.max(index, gap)),
  ])();
}

/**
 * @param {readonly Value[]} values
 * @returns {string}
 */
function sourceOf(values) {
  const sources = values.map((value) => {
    if (value.type === "list") return `[${sourceOf(value.items)}]`;
    if (value.type === "string") return JSON.stringify(value.text);
    if (value.type === "other") return value.source;
    return value.type === "float" && Number.isInteger(value.number) ? value.number.toFixed(1) : String(value.number);
  });
  return sources.join(", ");
}

class Dice {
  /** @param {string} seed */
  constructor(seed) {
    this.random = seededRandom(seed);
  }

  /**
   * @param {number} least
   * @param {number} most
   */
  between(least, most) {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  /**
   * @template T
   * @param {readonly T[]} choices at least one
   */
  pick(choices) {
    return /** @type {T} */ (choices[this.between(0, choices.length - 1)]);
  }
}

// Fits the weights of the confidence in packages/loop/src/confidence.ts, and shows how well they foretell bugs that were
// left out of the fit. Usage: node tooling/bench/calibrate.mjs FILE...
// Each FILE is one set of bugs, as `--save` of humanevalfix.mjs or repair.mjs writes it. Every set weighs the same.
import { printTable } from "./lib/figures.mjs";
import { readJsonLines } from "./lib/humanevalfix/tasks.mjs";
import { fail } from "./lib/options.mjs";

/** @typedef {{ signals: number[], isRight: boolean, weight: number, file: string }} Case */

const SIGNALS = ["merit", "rivalry", "looseness", "breadth"];
const BINS = [0, 0.5, 0.7, 0.85, 1.01];

/** Draws the weights towards 0, since the wrong patches are few. */
const PENALTY = 0.3;

const files = process.argv.slice(2);
if (files.length === 0) fail("Usage: node tooling/bench/calibrate.mjs FILE...");
const sets = files.map((file) => readJsonLines(file).filter(({ passes, dbg }) => passes && dbg.confidenceSignals));
const total = sets.flat().length;
/** @type {Case[]} */
const cases = sets.flatMap((rows, index) =>
  rows.map(({ agrees, dbg }) => ({
    signals: [1, ...SIGNALS.map((name) => Number(dbg.confidenceSignals[name]))],
    isRight: Boolean(agrees),
    weight: total / sets.length / rows.length,
    file: files[index] ?? "",
  })),
);

/** @type {(weights: number[], signals: number[]) => number} */
const chance = (weights, signals) =>
  1 / (1 + Math.exp(-signals.reduce((sum, value, at) => sum + value * (weights[at] ?? 0), 0)));

/**
 * Logistic regression, by Newton's method on one weight at a time.
 * @param {Case[]} known
 */
function fit(known) {
  const weights = [0, ...SIGNALS.map(() => 0)];
  for (let step = 0; step < 2000; step++) {
    const at = step % weights.length;
    let [slope, curve] = at === 0 ? [0, 1e-6] : [PENALTY * (weights[at] ?? 0), PENALTY];
    for (const { signals, isRight, weight } of known) {
      const [estimate, value] = [chance(weights, signals), signals[at] ?? 0];
      slope += weight * (estimate - Number(isRight)) * value;
      curve += weight * estimate * (1 - estimate) * value ** 2;
    }
    weights[at] = (weights[at] ?? 0) - slope / curve;
  }
  return weights;
}

console.log(
  fit(cases)
    .map((weight, at) => `${["base", ...SIGNALS][at]}: ${weight.toFixed(2)}`)
    .join(", "),
);
const foretold = cases.map((one) => ({
  ...one,
  value: chance(fit(cases.filter((other) => other !== one)), one.signals),
}));
printTable(
  ["Confidence, left out of the fit", ...files],
  BINS.slice(1).map((end, at) => [
    `${BINS[at]} to ${Math.min(1, end)}`,
    ...files.map((file) => {
      const inBin = foretold.filter((one) => one.file === file && one.value >= (BINS[at] ?? 0) && one.value < end);
      return `${inBin.filter(({ isRight }) => isRight).length} of ${inBin.length} right`;
    }),
  ]),
);

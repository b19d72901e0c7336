// The two kinds of model that are fitted, each with an L2 penalty.

/** @typedef {Record<string, number>} Weights */

/** @type {(weights: Weights, signs: Weights) => number} */
export const weigh = (weights, signs) =>
  Object.entries(signs).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), weights.base ?? 0);

/** @type {(logOdds: number) => number} */
export const chanceOf = (logOdds) => 1 / (1 + Math.exp(-logOdds));

/** @type {(rows: Weights[]) => Map<string, { at: number[], values: number[] }>} */
function columnsOf(rows) {
  const columns = new Map();
  for (const [index, signs] of rows.entries()) {
    for (const [name, value] of Object.entries(signs).filter(([, one]) => one !== 0)) {
      if (!columns.has(name)) columns.set(name, { at: [], values: [] });
      columns.get(name).at.push(index);
      columns.get(name).values.push(value);
    }
  }
  return columns;
}

/** @type {(step: number) => number} */
const damped = (step) => Math.max(-1, Math.min(1, step));

/**
 * Logistic regression, by Newton's method on one weight at a time.
 * @param {{ signs: Weights, isRight: boolean, weight: number }[]} rows
 * @param {number} penalty
 * @returns {Weights}
 */
export function fitChance(rows, penalty, sweeps = 300) {
  const columns = columnsOf(rows.map(({ signs }) => ({ base: 1, ...signs })));
  const [odds, right, counts] = [() => 0, (row) => Number(row.isRight), (row) => row.weight].map((of) =>
    Float64Array.from(rows, of),
  );
  const weights = Object.fromEntries([...columns.keys()].map((name) => [name, 0]));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const [name, { at, values }] of columns) {
      let [slope, curve] = name === "base" ? [0, 1e-9] : [penalty * weights[name], penalty];
      for (let index = 0; index < at.length; index++) {
        const chance = chanceOf(odds[at[index]]);
        slope += counts[at[index]] * (chance - right[at[index]]) * values[index];
        curve += counts[at[index]] * chance * (1 - chance) * values[index] ** 2;
      }
      const step = damped(-slope / curve);
      weights[name] += step;
      for (let index = 0; index < at.length; index++) odds[at[index]] += step * values[index];
    }
  }
  return weights;
}

/**
 * A choice of one line in each group, of which any right one will do (a conditional logit), by AdaGrad.
 * @param {{ signs: Weights, isRight: boolean }[][]} groups
 * @param {number} penalty
 * @returns {Weights}
 */
export function fitChoice(groups, penalty, steps = 150) {
  const usable = groups.filter((group) => group.some(({ isRight }) => isRight));
  const rows = usable.flat();
  const columns = columnsOf(rows.map(({ signs }) => signs));
  const odds = new Float64Array(rows.length);
  const errors = new Float64Array(rows.length);
  const [weights, spent] = [0, 1e-9].map((start) =>
    Object.fromEntries([...columns.keys()].map((name) => [name, start])),
  );
  for (let round = 0; round < steps; round++) {
    let first = 0;
    for (const group of usable) {
      const shares = group.map((_row, index) => Math.exp(odds[first + index]));
      const all = shares.reduce((sum, share) => sum + share, 0);
      const right = shares.reduce((sum, share, index) => sum + share * Number(group[index].isRight), 0);
      for (const [index, share] of shares.entries())
        errors[first + index] = share / all - (group[index].isRight ? share / right : 0);
      first += group.length;
    }
    for (const [name, { at, values }] of columns) {
      const slope = at.reduce((sum, row, index) => sum + errors[row] * values[index], penalty * weights[name]);
      spent[name] += slope ** 2;
      const step = (-0.3 * slope) / Math.sqrt(spent[name]);
      weights[name] += step;
      for (const [index, row] of at.entries()) odds[row] += step * values[index];
    }
  }
  return weights;
}

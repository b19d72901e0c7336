// A generated project of any size, the same for each test runner: price rules, and a file of tests for each module.
import { manifest, pythonWithPytest } from "./project.mjs";

/**
 * @typedef {"node:test" | "pytest" | "vitest" | "jest"} Runner
 * @typedef {{ title: string, cases: [args: string, expected: number][] }} Test
 * @typedef {{ name: string, uses: string[], js: string, python: string, tests: Test[] }} Module
 * @typedef {{ files: import("./project.mjs").Files, packages: string[], command: string[] }} Sample
 */

/** @type {readonly Runner[]} */
export const RUNNERS = ["node:test", "pytest", "vitest", "jest"];

const LIMIT = 10;
const BASKETS = [
  [12, 14, 3],
  [7, 20, 11, 2],
  [1, 16],
];

/** Each is started directly, since `npm test` would add to the command's time and so flatter dbg. */
const JAVASCRIPT = {
  "node:test": { packages: [], command: ["node", "--test"] },
  vitest: { packages: ["vitest@3"], command: ["node_modules/.bin/vitest", "run"] },
  jest: { packages: ["jest@30"], command: ["node_modules/.bin/jest"] },
};

/**
 * @param {Runner} runner
 * @param {readonly Module[]} modules
 * @returns {Sample}
 */
export function sampleOf(runner, modules) {
  if (runner === "pytest") {
    const files = Object.fromEntries(modules.flatMap(pythonFiles));
    return { files, packages: [], command: [pythonWithPytest(), "-m", "pytest", "-q"] };
  }
  const { packages, command } = JAVASCRIPT[runner];
  const files = Object.fromEntries(modules.flatMap((module) => javascriptFiles(module, runner)));
  const type = runner === "vitest" ? "module" : "commonjs";
  return { files: { ...files, "package.json": manifest(command.join(" "), { type }) }, packages, command };
}

/**
 * Modules without a bug.
 * @param {number} count
 * @returns {Module[]}
 */
export function rules(count) {
  return Array.from({ length: count }, (_, index) => ({
    name: `rule${index}`,
    uses: [],
    js: `function rule${index}(prices, limit) {
  let total = 0;
  for (let i = 0; i < prices.length; i++) {
    const price = prices[i];
    if (price > limit && price % 2 === 0) total += price * ${index + 2};
    else total += Math.max(price, ${index + 4});
  }
  return prices.length > 2 ? total - limit : total;
}`,
    python: `def rule${index}(prices, limit):
    total = 0
    for i in range(len(prices)):
        price = prices[i]
        if price > limit and price % 2 == 0:
            total += price * ${index + 2}
        else:
            total += max(price, ${index + 4})
    return total - limit if len(prices) > 2 else total`,
    tests: BASKETS.map((prices, at) => ({
      title: `basket_${at}`,
      cases: [[argumentsOf(prices), ruleOf(index, prices)]],
    })),
  }));
}

/**
 * A module with so many tests, made by repeating its own. With none it gets no file of tests.
 * @param {Module} module
 * @param {number} count
 * @returns {Module}
 */
export function withMoreTests(module, count) {
  const repeated = Array.from({ length: count }, () => module.tests).flat();
  return { ...module, tests: repeated.slice(0, count).map((test, at) => ({ ...test, title: `${test.title}_${at}` })) };
}

/**
 * The sum of the first rules. With `surcharges`, its test wants amounts that nothing in the project explains.
 * @param {number} count
 * @param {readonly number[]} [surcharges] one for each of the three baskets
 * @returns {Module}
 */
export function quote(count, surcharges = []) {
  const uses = rules(count).map(({ name }) => name);
  const sum = uses.map((name) => `${name}(prices, limit)`).join(" + ");
  /** @type {Test["cases"]} */
  const cases = BASKETS.map((prices, at) => [
    argumentsOf(prices),
    uses.reduce((total, _name, index) => total + ruleOf(index, prices), surcharges[at] ?? 0),
  ]);
  return {
    name: "quote",
    uses,
    js: `function quote(prices, limit) {\n  return ${sum};\n}`,
    python: `def quote(prices, limit):\n    return ${sum}`,
    tests: [{ title: "sums_the_rules", cases }],
  };
}

/**
 * A module with `>` where it needs `>=`.
 * @type {Module}
 */
export const BUGGY_SHIPPING = {
  name: "shipping",
  uses: [],
  js: "function shipping(total) {\n  if (total > 50) return 0;\n  return 5;\n}",
  python: "def shipping(total):\n    if total > 50:\n        return 0\n    return 5",
  tests: [
    { title: "costs_below_fifty", cases: [["49.5", 5]] },
    { title: "is_free_at_fifty", cases: [["50", 0]] },
    { title: "is_free_above_fifty", cases: [["80", 0]] },
  ],
};

/** @param {readonly number[]} prices */
const argumentsOf = (prices) => `[${prices.join(", ")}], ${LIMIT}`;

/**
 * What the rule with this number gives.
 * @param {number} index
 * @param {readonly number[]} prices
 */
function ruleOf(index, prices) {
  const parts = prices.map((price) =>
    price > LIMIT && price % 2 === 0 ? price * (index + 2) : Math.max(price, index + 4),
  );
  return parts.reduce((total, part) => total + part, prices.length > 2 ? -LIMIT : 0);
}

/**
 * @param {Module} module
 * @param {Runner} runner
 * @returns {string[][]}
 */
function javascriptFiles({ name, uses, js, tests }, runner) {
  const isEsm = runner === "vitest";
  const load = (/** @type {string} */ names, /** @type {string} */ from) =>
    isEsm ? `import { ${names} } from "${from}";\n` : `const { ${names} } = require("${from}");\n`;
  const tools = isEsm ? load("expect, test", "vitest") : load("test", "node:test") + load("strictEqual", "node:assert");
  const check = (/** @type {Test["cases"][number]} */ [args, expected]) =>
    runner === "node:test"
      ? `  strictEqual(${name}(${args}), ${expected});\n`
      : `  expect(${name}(${args})).toBe(${expected});\n`;
  const bodies = tests.map(
    ({ title, cases }) => `\ntest("${name} ${title}", () => {\n${cases.map(check).join("")}});\n`,
  );
  const imports = uses.map((used) => load(used, `./${used}.js`)).join("");
  return [
    [`src/${name}.js`, `${imports}\n${js}\n\n${isEsm ? "export" : "module.exports ="} { ${name} };\n`],
    [`test/${name}.test.js`, `${runner === "jest" ? "" : tools}${load(name, `../src/${name}.js`)}${bodies.join("")}`],
  ].slice(0, tests.length > 0 ? 2 : 1);
}

/**
 * @param {Module} module
 * @returns {string[][]}
 */
function pythonFiles({ name, uses, python, tests }) {
  const load = (/** @type {string} */ used) => `from shop.${used} import ${used}\n`;
  const check = (/** @type {Test["cases"][number]} */ [args, expected]) =>
    `    assert ${name}(${args}) == ${expected}\n`;
  const bodies = tests.map(({ title, cases }) => `\n\ndef test_${title}():\n${cases.map(check).join("")}`);
  return [
    [`shop/${name}.py`, `${uses.map(load).join("")}\n\n${python}\n`],
    [`tests/test_${name}.py`, `${load(name)}${bodies.join("")}`],
  ].slice(0, tests.length > 0 ? 2 : 1);
}

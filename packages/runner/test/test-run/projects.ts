import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Sandbox } from "../../src/sandbox/types.js";
import { runTests } from "../../src/test-run/run-tests.js";
import { runTrials } from "../../src/test-run/run-trials.js";
import type { TestResult, TestRun, TestRunOptions, Trial, TrialOptions, TrialRun } from "../../src/test-run/types.js";
import { folderWith, read, sandboxOf, type Files } from "../fixtures.js";

export interface Runner {
  title: string;
  name: string;
  /** The package's alias among this package's devDependencies, and its program. */
  install?: { alias: string; bin: string };
  script: string;
  /** Gives a test file `describe`, `it`, `beforeEach`, `afterEach`, `beforeAll`, `assert` and `require`. */
  header: string;
  extension: string;
}

const ASSERT = `const assert = require("node:assert");`;

export const nodeTest: Runner = {
  title: "node:test",
  name: "node:test",
  script: "node --test",
  header: `${ASSERT} const { describe, it, beforeEach, afterEach, before: beforeAll } = require("node:test");`,
  extension: "js",
};

export const mocha = (major: number): Runner => ({
  title: `mocha ${major}`,
  name: "mocha",
  install: { alias: `mocha${major}`, bin: "bin/mocha.js" },
  script: "mocha",
  header: `${ASSERT} const beforeAll = before;`,
  extension: "js",
});

export const jest = (major: number): Runner => ({
  title: `jest ${major}`,
  name: "jest",
  install: { alias: `jest${major}`, bin: "bin/jest.js" },
  script: "jest",
  header: ASSERT,
  extension: "js",
});

export const vitest = (major: number): Runner => ({
  title: `vitest ${major}`,
  name: "vitest",
  install: { alias: `vitest${major}`, bin: "vitest.mjs" },
  script: "vitest run",
  header: `import { describe, it, beforeEach, afterEach, beforeAll, expect, vi } from "vitest"; ${ASSERT}`,
  extension: "ts",
});

export const runners: Runner[] = [nodeTest, mocha(11), mocha(12), jest(29), jest(30), vitest(3), vitest(4)];

export const LIMITS = { timeoutMs: 100_000, network: "loopback" } as const;

/** A project whose `npm test` starts `runner`. `test/a` becomes a test file, with the runner's header on its line 1. */
export function projectFor(runner: Runner, files: Files, script: string = runner.script): string {
  const all: Files = { "package.json": JSON.stringify({ name: "sample", scripts: { test: script } }) };
  for (const [name, content] of Object.entries(files)) {
    if (/^test\/\w+$/.test(name)) all[testFile(runner, name)] = `${runner.header} ${content as string}`;
    else all[name] = content;
  }
  if (runner.install) {
    const { alias, bin } = runner.install;
    const installed = fs.realpathSync(fileURLToPath(new URL(`../../node_modules/${alias}`, import.meta.url)));
    all[`node_modules/${runner.name}`] = { link: installed };
    all[`node_modules/.bin/${runner.name}`] = { link: path.join("..", runner.name, bin) };
  }
  return folderWith(all);
}

export function testFile(runner: Runner, name: string): string {
  return `${name}.test.${runner.extension}`;
}

export function sandboxFor(runner: Runner, files: Files, script?: string): Promise<Sandbox> {
  return sandboxOf(projectFor(runner, files, script));
}

export function npmTest(sandbox: Sandbox, options?: Partial<TestRunOptions>): Promise<TestRun> {
  return runTests(sandbox, { command: ["npm", "test"] }, { ...LIMITS, ...options });
}

/** Runs the same script without the cost of starting npm. */
export function scriptTest(sandbox: Sandbox, options?: Partial<TestRunOptions>): Promise<TestRun> {
  const { scripts } = JSON.parse(read(sandbox.root, "package.json"));
  const script = `PATH="$PWD/node_modules/.bin:$PATH" ${scripts.test}`;
  return runTests(sandbox, { command: [script] }, { ...LIMITS, ...options });
}

export function named(run: TestRun, name: string): TestResult {
  const test = run.tests.find((each) => each.name === name);
  if (!test) throw new Error(`No test "${name}" among ${JSON.stringify(statuses(run))}.\n${run.output}`);
  return test;
}

export function statuses(run: TestRun): Record<string, string> {
  return Object.fromEntries(run.tests.map(({ name, status }) => [name, status]));
}

export function places({ hits }: Pick<TestResult, "hits">): number[] {
  return [...hits.keys()].sort((a, b) => a - b);
}

/** Tries each of `variants` at `site` against the tests with these names. */
export function trialsOf(run: TestRun, names: string[], site: number, variants: number[]): Trial[] {
  return variants.map((variant) => ({ picks: [[site, variant]], tests: names.map((name) => named(run, name).id) }));
}

export function tryOut(
  sandbox: Sandbox,
  run: TestRun,
  trials: Trial[],
  options?: Partial<TrialOptions>,
): Promise<TrialRun> {
  const entry = { processes: run.processes };
  return runTrials(sandbox, entry, trials, { ...LIMITS, baseline: run.tests, bail: false, ...options });
}

/** A letter for each trial: `p` if it passed all the tests it ran, `F` if it failed one, `-` if it ran none. */
export function verdicts({ outcomes }: TrialRun): string {
  return outcomes.map(({ passed, failed }) => (failed.length > 0 ? "F" : passed.length > 0 ? "p" : "-")).join("");
}

// Installs, builds, and runs every check and test. Arguments go to vitest.
import "../../bin/require-node.cjs";
import { execFile, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { build } from "./lib/build.mjs";
import { install } from "./lib/install.mjs";
import { withLock } from "./lib/lock.mjs";
import { script } from "./lib/script.mjs";
import { root } from "./lib/workspace.mjs";

/**
 * @typedef {object} VitestReport
 * @property {number} numPassedTests
 * @property {number} numFailedTests
 * @property {{ status: string, assertionResults: { status: string }[] }[]} testResults
 */

const CHECKS = ["check:format", "check:lint", "check:types", "check:imports", "check:unused", "check:python"];

await script("npm test", async () => {
  await withLock(install);
  // One run shows all that is wrong, so a failed check does not stop the rest. check:python installs the tests' Python.
  const checks = Promise.all(CHECKS.map(runCheck));
  await build();
  const failedChecks = (await checks).flat();
  // .ci/run installs programs for the tests meanwhile.
  if (process.env.TESTS_AWAIT_STDIN) await text(process.stdin);
  const tests = runTests(process.argv.slice(2));

  for (const check of failedChecks) console.log(`Failed: npm run ${check}`);
  const failed = tests.failed + failedChecks.length;
  console.log(`${tests.passed} passed, ${failed} failed`);
  process.exitCode = failed === 0 ? 0 : 1;
});

/**
 * The checks run side by side, so each one's output is shown whole, when it ends.
 * @param {string} check
 * @returns {Promise<string[]>} Its name, if it failed.
 */
function runCheck(check) {
  return new Promise((resolve) => {
    execFile("npm", ["run", "--silent", check], { cwd: root, maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`\n> npm run ${check}\n${stdout}${stderr}`.trimEnd());
      resolve(error ? [check] : []);
    });
  });
}

/**
 * @param {string[]} args
 * @returns {{ passed: number, failed: number }}
 */
function runTests(args) {
  const file = join(root, `.build/tests-${process.pid}.json`);
  const vitest = join(root, "node_modules/vitest/vitest.mjs");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${file}`];
  const ok =
    spawnSync(process.execPath, [vitest, "run", ...reporters, ...args], { cwd: root, stdio: "inherit" }).status === 0;
  if (!existsSync(file)) return { passed: 0, failed: 1 };

  /** @type {VitestReport} */
  const report = JSON.parse(readFileSync(file, "utf8"));
  rmSync(file);
  // A file that does not load, a hook that throws and an unhandled error all fail the run without failing a test.
  const brokenFiles = report.testResults.filter(
    ({ status, assertionResults }) => status === "failed" && assertionResults.every((test) => test.status !== "failed"),
  );
  return { passed: report.numPassedTests, failed: Math.max(report.numFailedTests + brokenFiles.length, ok ? 0 : 1) };
}

import path from "node:path";
import type { Sandbox } from "../../src/sandbox/types.js";
import { runTests } from "../../src/test-run/run-tests.js";
import type { TestRun, TestRunOptions } from "../../src/test-run/types.js";

export const LIMITS = { timeoutMs: 60_000, network: "loopback" } as const;

/** The interpreter of a virtual environment that has this major version of pytest. */
export function pythonWith(pytest: "pytest8" | "pytest9"): string {
  return path.resolve(import.meta.dirname, "../../../../node_modules/.cache/dbg-python", pytest, "bin/python");
}

export const PYTHON = pythonWith("pytest9");

export function testsOf(sandbox: Sandbox, command: string[], options?: Partial<TestRunOptions>): Promise<TestRun> {
  return runTests(sandbox, { command }, { ...LIMITS, ...options });
}

export function statuses({ tests }: TestRun): Record<string, string> {
  return Object.fromEntries(tests.map(({ name, status }) => [name, status]));
}

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const manual = readFileSync(new URL("../../../../docs/logging.md", import.meta.url), "utf8");
const examples = [...manual.matchAll(/```js\n(.*?)\n```\n/gs)].map(([, code = ""]) => code);

test.each(examples)("the logging manual's example %# runs, and its assertions hold", async (example) => {
  const folder = mkdtempSync(join(tmpdir(), "dbg-logging-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // The examples write under the current folder, which a test must not change.
  const code = example.replace(/"logs\b/g, JSON.stringify(join(folder, "logs")).slice(0, -1));
  writeFileSync(join(folder, "example.ts"), code);
  expect(code).toContain("assert.");
  await import(join(folder, "example.ts"));
});

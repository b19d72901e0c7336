import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the README's example runs, and its assertions hold", async () => {
  const folder = mkdtempSync(join(tmpdir(), "dbg-readme-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const example = /```js\n(.*?)\n```\n/s.exec(readFileSync(new URL("../../README.md", import.meta.url), "utf8"))?.[1];
  expect(example).toContain("assert.");

  writeFileSync(join(folder, "example.ts"), example ?? "");
  await import(join(folder, "example.ts"));
});

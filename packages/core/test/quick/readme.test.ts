import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, onTestFinished, test } from "vitest";

describe.each(["../../README.md", "../../../../docs/resilience.md"])("%s", (path) => {
  const page = new URL(path, import.meta.url);
  const text = readFileSync(page, "utf8");
  const examples = [...text.matchAll(/```[jt]s\n(.*?)\n```\n/gs)].map(([, code]) => code!);

  test("has examples", () => expect(examples).not.toEqual([]));

  test.each(examples)("example %$ runs, and its assertions hold", async (example) => {
    const folder = mkdtempSync(join(tmpdir(), "dbg-readme-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    expect(example).toContain("assert.");

    const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 };
    writeFileSync(join(folder, "example.ts"), ts.transpileModule(example, { compilerOptions }).outputText);
    await import(join(folder, "example.ts"));
  });
});

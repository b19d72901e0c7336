import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, onTestFinished, test } from "vitest";

// The examples of a move run the other library too.
const PEERS = fileURLToPath(new URL("../../../../tooling/node_modules", import.meta.url));

describe.each(["../../README.md", "../../../../docs/resilience.md"])("%s", (path) => {
  const page = new URL(path, import.meta.url);
  const text = readFileSync(page, "utf8");
  const examples = [...text.matchAll(/```[jt]s\n(.*?)\n```\n/gs)].map(([, code]) => code!);

  test("has examples, and links only to files that exist", () => {
    expect(examples).not.toEqual([]);
    const links = [...text.matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, link]) => link!);
    expect(links.filter((link) => !existsSync(new URL(link, page)))).toEqual([]);
  });

  test.each(examples)("example %$ runs, and its assertions hold", async (example) => {
    const folder = mkdtempSync(join(tmpdir(), "dbg-readme-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    expect(example).toContain("assert.");

    const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 };
    symlinkSync(PEERS, join(folder, "node_modules"), "junction");
    writeFileSync(join(folder, "example.ts"), ts.transpileModule(example, { compilerOptions }).outputText);
    await import(join(folder, "example.ts"));
  });
});

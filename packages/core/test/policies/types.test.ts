import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as core from "@dbg/core";
import ts from "typescript";
import { describe, expect, test } from "vitest";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const USAGE = path("fixtures/usage.ts");

let previous: ts.Program | undefined;

describe.each([false, true])("with experimentalDecorators %s", (experimentalDecorators) => {
  const target = ts.ScriptTarget.ES2022;

  test("execute, wrap, compose and the decorators keep the user's types", () => {
    const options: ts.CompilerOptions = {
      target,
      experimentalDecorators,
      strict: true,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ["lib.es2023.d.ts"],
      types: ["node"],
      paths: { "@dbg/core": [path("../../src/policies/index.ts")] },
    };
    const host = ts.createCompilerHost(options);
    const parse = host.getSourceFile;
    // Parsing the standard library is most of the work.
    host.getSourceFile = (file, ...rest) => (file !== USAGE && previous?.getSourceFile(file)) || parse(file, ...rest);
    previous = ts.createProgram([USAGE], options, host);
    expect(ts.formatDiagnostics(previous.getSemanticDiagnostics(previous.getSourceFile(USAGE)), host)).toBe("");
  });

  test("stacked decorators keep this, and pass the attempt and the key inward", async () => {
    const compilerOptions = { target, experimentalDecorators, module: ts.ModuleKind.CommonJS };
    const { outputText } = ts.transpileModule(readFileSync(USAGE, "utf8"), { compilerOptions });
    const usage = {} as typeof import("./fixtures/usage.js");
    new Function("exports", "require", outputText)(usage, () => core);

    expect(await new usage.Stock().count("pears")).toBe("7 pears, key pears");
    expect(await usage.Stock.price()).toBeNull();
  });
});

test("a decorator on a field, or without its parentheses, is refused", () => {
  const retry = new core.RetryPolicy();
  const decorator = retry.decorate() as (...args: unknown[]) => unknown;
  expect(() => decorator(undefined, { kind: "field", name: "load" })).toThrow("load is not a method");
  expect(() => decorator({}, "load")).toThrow("load is not a method");
  expect(() => retry.decorate((() => {}) as never)).toThrow("was not called");
});

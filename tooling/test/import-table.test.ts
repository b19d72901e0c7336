import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../scripts/lib/workspace.mjs";
import { scratchFolders, writeFiles } from "./support/files.js";
import { run, type Outcome } from "./support/process.js";

const scratch = scratchFolders();

/** Runs the check on a small workspace in which one package has this line. */
function check(name: string, line: string): Promise<Outcome> {
  const exports = "export const value = 1;\nexport type Shape = object;\n";
  const cwd = writeFiles(scratch("workspace"), {
    "tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "@dbg/*": ["./packages/*/src/index.ts"] } } }),
    "package.json": "{}",
    "node_modules/stray/package.json": '{ "name": "stray" }',
    "node_modules/stray/index.js": "",
    "packages/core/src/index.ts": exports,
    "packages/core/src/private.ts": exports,
    "packages/runner/src/index.ts": exports,
    "packages/proposal/src/index.ts": exports,
    [`packages/${name}/src/probe.ts`]: line,
  });
  const config = join(root, "tooling/dependency-cruiser.mjs");
  return run(join(root, "node_modules/.bin/depcruise"), ["--config", config, "packages"], { cwd });
}

test.for([
  ["an import that points down", "runner", 'import { value } from "@dbg/core";'],
  ["the store's import of a type", "store", 'import type { Shape } from "@dbg/proposal";'],
] as const)("allows %s", async ([, name, line]) => {
  expect(await check(name, line)).toMatchObject({ status: 0 });
});

test.for([
  ["an import that points up", "core", 'import { value } from "@dbg/runner";', "import-table"],
  ["a type from above", "runner", 'import type { Shape } from "@dbg/proposal";', "import-table"],
  ["a dynamic import between neighbours", "repair", 'await import("@dbg/proposal");', "import-table"],
  ["the store's import of code", "store", 'import { value } from "@dbg/proposal";', "store-imports-types"],
  ["a path into another package", "runner", 'import { value } from "../../core/src/private.js";', "past-the-index"],
  ["a package with no row", "newcomer", 'import { value } from "@dbg/core";', "not-in-the-table"],
  ["a dependency that no manifest names", "runner", 'import "stray";', "undeclared-dependency"],
] as const)("refuses %s", async ([, name, line, rule]) => {
  const { status, stdout } = await check(name, line);

  expect(stdout).toContain(rule);
  expect(status).not.toBe(0);
});

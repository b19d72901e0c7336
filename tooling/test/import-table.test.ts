import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { root } from "../scripts/lib/workspace.mjs";
import { scratchFolders, writeFiles } from "./support/files.js";
import { run, type Outcome } from "./support/process.js";

const scratch = scratchFolders();

/** In a package, a line, and the rule that it breaks. */
const PROBES = [
  ["allows an import that points down", "runner", 'import { value } from "@dbg/core";', null],
  ["allows the store's import of a type", "store", 'import type { Shape } from "@dbg/proposal";', null],
  ["refuses an import that points up", "core", 'import { value } from "@dbg/runner";', "import-table"],
  ["refuses a type from above", "runner", 'import type { Shape } from "@dbg/proposal";', "import-table"],
  ["refuses a dynamic import between neighbours", "repair", 'await import("@dbg/proposal");', "import-table"],
  ["refuses the store's import of code", "store", 'import { value } from "@dbg/proposal";', "store-imports-types"],
  ["refuses a path into another package", "runner", 'import "../../core/src/private.js";', "past-the-index"],
  ["refuses a package with no row", "newcomer", 'import { value } from "@dbg/core";', "not-in-the-table"],
  ["refuses a dependency that no manifest names", "runner", 'import "stray";', "undeclared-dependency"],
] as const;

let outcome: Outcome;

beforeAll(async () => {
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
    ...Object.fromEntries(PROBES.map(([, name, line], index) => [`packages/${name}/src/probe-${index}.ts`, line])),
  });
  const config = join(root, "tooling/dependency-cruiser.mjs");
  outcome = await run(join(root, "node_modules/.bin/depcruise"), ["--config", config, "packages"], { cwd });
});

PROBES.forEach(([title, , , rule], index) =>
  test(title, () => {
    const complaints = outcome.stdout.split("\n").filter((line) => line.includes(`probe-${index}.ts`));
    expect(complaints).toEqual(rule ? expect.arrayContaining([expect.stringContaining(rule)]) : []);
  }),
);

test("a broken rule fails the check", () => {
  expect(outcome.status).not.toBe(0);
});

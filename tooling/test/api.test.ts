// The reports in tooling/api are what users may rely on. After adding to one: npm test -- test/api -u
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import type { CommandEntry } from "../../apps/cli/src/commands/command.js";
import { commands } from "../../apps/cli/src/commands/index.js";
import { SETTINGS } from "../../apps/cli/src/settings/table.js";
import { members } from "../scripts/lib/workspace.mjs";

const libraries = members().filter(({ dir, manifest }) => !manifest.private && dir.includes("packages"));

/** The exported names, then every declaration that they reach, by name, without comments or private members. */
function reportOf(file: string): string {
  const source = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  const printer = ts.createPrinter({ removeComments: true });
  const print = (node: ts.Node): string =>
    printer.printNode(ts.EmitHint.Unspecified, node, source).replace(/^ +(#private|private (?!constructor)).*\n/gm, "");
  const exported = source.statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => (exportClause as ts.NamedExports).elements.map((one) => `export ${print(one)}`));
  const declared = source.statements.filter((node) => !ts.isExportDeclaration(node)).map(print);
  const nameOf = (text: string): string =>
    text.replace(/^((declare|abstract|class|function|const|type|interface) )+/, "");
  return `${exported.sort().join("\n")}\n\n${declared.sort((a, b) => nameOf(a).localeCompare(nameOf(b), "en")).join("\n")}\n`;
}

test.each(libraries.map(({ dir }) => [basename(dir), dir]))(
  "the public API of @dbg/%s is the reported one",
  async (name, dir) => {
    await expect(reportOf(join(dir, "dist/index.d.ts"))).toMatchFileSnapshot(`../api/${name}.txt`);
  },
);

function linesOf(entry: CommandEntry, above: string): string[] {
  const name = `${above} ${entry.name}`;
  if ("commands" in entry) return entry.commands.flatMap((child) => linesOf(child, name));
  const flags = [...Object.keys(entry.flags ?? {}), ...(entry.settings ?? []).map((one) => SETTINGS[one].flag)];
  return [[name, ...Object.keys(entry.operands ?? {})].join(" "), ...flags.sort().map((flag) => `  ${flag}`)];
}

test("the CLI's commands and flags are the reported ones", async () => {
  const lines = commands
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
    .flatMap((entry) => linesOf(entry, "dbg"));
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../api/cli.txt");
});

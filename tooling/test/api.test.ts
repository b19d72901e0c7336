// The reports in tooling/api are what users may rely on. After adding to one: npm test -- test/api -u
import { describe, expect, test } from "vitest";
import type { CommandEntry } from "../../apps/cli/src/commands/command.js";
import { commands } from "../../apps/cli/src/commands/index.js";
import { SETTINGS } from "../../apps/cli/src/settings/table.js";
import { builtLibraries } from "./api/libraries.js";
import { FIXED, promisedIn, reportOf } from "./api/promise.js";
import { userDocs, workspaceImports } from "./api/workspace.js";

const libraries = builtLibraries();
const promises = promisedIn(libraries, userDocs());
const imports = workspaceImports();

describe.each(libraries.map((library) => [library.name, library] as const))("@dbg/%s", (name, library) => {
  const promised = promises.get(name)!;

  test("has the documented exports, with the reported types", async () => {
    expect([...library.exports.keys()]).toEqual(expect.arrayContaining(FIXED[name] ?? []));
    await expect(reportOf(library, promised)).toMatchFileSnapshot(`../api/${name}.txt`);
  });

  test("exports only what the user docs show or another package imports", () => {
    const imported = imports.filter((one) => one.library === name).map((one) => one.name);
    const needless = [...library.exports].filter(([as, local]) => !promised.has(local) && !imported.includes(as));
    expect(needless.map(([as]) => as).join(", "), "Take these out of src/index.ts").toBe("");
  });
});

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

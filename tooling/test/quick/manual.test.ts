import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import type { CommandEntry } from "../../../apps/cli/src/commands/command.js";
import { commands } from "../../../apps/cli/src/commands/index.js";
import { SETTING_NAMES, SETTINGS, variableOf, type Setting } from "../../../apps/cli/src/settings/table.js";
import { root } from "../../scripts/lib/workspace.mjs";
import { userDocs } from "../api/workspace.js";

const code = (text: string | undefined): string => (text ? `\`${text}\`` : "");
const sentence = (text: string): string => `${text[0]!.toUpperCase()}${text.slice(1)}.`.replace(/[<*]/g, "\\$&");

function sectionsOf(entry: CommandEntry, above = "dbg"): string[] {
  const name = `${above} ${entry.name}`;
  if ("commands" in entry) return entry.commands.flatMap((child) => sectionsOf(child, name));
  const items = Object.entries({ ...entry.operands, ...entry.flags }).map(([form, text]) => `- ${code(form)}: ${text}`);
  return [`### ${code(name)}`, sentence(entry.summary), ...(items.length > 0 ? [items.join("\n")] : [])];
}

function settingOf(name: (typeof SETTING_NAMES)[number]): string {
  const { flag, description, fallback }: Setting<unknown> = SETTINGS[name];
  const names = [name, flag, variableOf(name)].filter(Boolean).map(code).join(", ");
  return `- ${names}: ${description}${fallback ? ` (default: ${fallback})` : ""}`;
}

test("the reference is that of today's commands and settings", async () => {
  const page = [
    "<!-- Made by tooling/test/quick/manual.test.ts. -->",
    "# Commands and settings",
    "`dbg COMMAND --help` has examples too, and the settings that the command takes.",
    "## Commands",
    ...commands.flatMap((entry) => sectionsOf(entry)),
    "## Settings",
    "Each has its key in `dbg.config.json`, its flag and its variable. See [configuring](settings.md).",
    SETTING_NAMES.map(settingOf).join("\n"),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(join(root, "docs/reference.md"));
});

test("the user docs have at most 20,000 words", () => {
  expect(userDocs().flatMap(({ text }) => text.match(/\S+/g) ?? []).length).toBeLessThanOrEqual(20_000);
});

test("every link leads to a file, and to a heading in it", () => {
  const internals = readdirSync(join(root, "docs/internals")).map((name) => `docs/internals/${name}`);
  const anchorsOf = (file: string): string[] =>
    Array.from(readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading!
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

  const broken = [...userDocs().map(({ path }) => path), ...internals].flatMap((path) => {
    const page = join(root, path);
    return [...readFileSync(page, "utf8").matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g)].flatMap(([link, name, anchor]) => {
      const file = name ? join(dirname(page), name) : page;
      return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${path}: ${link}`;
    });
  });

  expect(broken).toEqual([]);
});

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fixJson } from "../src/report/formats.js";
import { resolveSettings } from "../src/settings/resolve.js";
import { dbg, newProject } from "./support/cli.js";
import { fixed, withAlternative } from "./support/proposals.js";

function pageOf(name: string): string {
  return fs.readFileSync(path.join(import.meta.dirname, "../../../docs", name), "utf8");
}

function blocksOf(name: string, language: string): string[] {
  return [...pageOf(name).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)\\n\`\`\`$`, "gms"))].map(
    (match) => match[1]!,
  );
}

test.each(["proposals.md", "settings.md"].flatMap((name) => blocksOf(name, "sh")))("this works:\n%s", async (block) => {
  const project = newProject();
  await project.store(withAlternative());
  for (const line of block.split("\n")) {
    const [, ...words] = line.replace(/ > \S+$/, "").match(/'[^']*'|\S+/g)!;
    const argv = words.map((word, at) => (words[at - 1] === "-C" ? path.join(project.root, word) : word));
    expect(await dbg(["-C", project.root, ...argv]), line).toMatchObject({ status: 0, stderr: "" });
  }
});

test("the example of dbg.config.json is valid", () => {
  const { root } = newProject({ "dbg.config.json": blocksOf("settings.md", "json")[0]! });
  expect(resolveSettings({ flags: {}, env: {}, root }).settings).toMatchObject({ budget: 300_000 });
});

test("the manual names every field of fix --json", () => {
  const fields = Object.keys(fixJson(fixed(), { id: null, applied: false }));
  expect(fields.filter((field) => !pageOf("json.md").includes(`\`${field}\``))).toEqual([]);
});

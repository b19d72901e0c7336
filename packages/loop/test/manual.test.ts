import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { families } from "../../repair/src/families/index.js";
import { newFolder } from "./support.js";

const root = path.join(import.meta.dirname, "../../..");
const page = ["fix", "locate", "internals/fixing"]
  .map((name) => fs.readFileSync(path.join(root, `docs/${name}.md`), "utf8"))
  .join("\n");

test.each(page.match(/^dbg \w+ -C .*/gm) ?? [])("%s names the line", (line) => {
  const env = { ...process.env, DBG_DIR: newFolder() };
  const { status, stdout } = spawnSync(path.join(root, "dbg"), line.split(" ").slice(1), {
    cwd: root,
    env,
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/src\/cart\.js:2[45]/)]);
});

test("the manual lists every edit family", () => {
  expect(families.map(({ name }) => name).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { recentChanges } from "../src/git/recent.js";
import { findProject } from "../src/project.js";
import { commit, folderWith, git, stateOf, write } from "./fixtures.js";

afterEach(() => void vi.unstubAllEnvs());

const lines = (letters: string): string => [...letters].map((letter) => `${letter}\n`).join("");

async function changesIn(folder: string): Promise<string[]> {
  const changes = await recentChanges(findProject(folder));
  return changes.map(({ age, commit, file, line, count, before }) =>
    [age, commit?.subject ?? "uncommitted", `${file}:${line}+${count}`, ...before].join(" "),
  );
}

test("there are no changes without git, without commits, or in the root commit", async () => {
  const folder = folderWith({ a: "a" });
  expect(await changesIn(folder)).toEqual([]);
  git(folder, "init", "-q");
  expect(await changesIn(folder)).toEqual([]);
  expect(await changesIn(commit(folder))).toEqual([]);
});

test("changes come newest first, at today's lines, without those since overwritten", async () => {
  const folder = commit(folderWith({ a: lines("abcdefgh"), gone: "1\n" }));
  commit(write(folder, { a: lines("aBcDefh"), gone: "2\n" }), "older");
  commit(write(folder, { a: lines("xyaBcDefh"), gone: null }), "newer");
  write(folder, { a: lines("xyaBc12efh") });
  expect(await changesIn(folder)).toEqual([
    "0 uncommitted a:6+2 D",
    "1 newer a:1+2",
    "2 older a:4+1 b",
    "2 older a:10+0 g",
  ]);
});

test("a change follows its file through a rename, and paths are the project's in a larger repository", async () => {
  const folder = commit(folderWith({ "app/package.json": "{}", "app/a": lines("abcdef"), other: "1" }));
  commit(write(folder, { "app/a": lines("abCdef"), other: "2" }), "edit");
  git(folder, "mv", "app/a", "app/b c");
  commit(folder, "rename");
  commit(write(folder, { other: "3" }), "elsewhere");
  expect(await changesIn(path.join(folder, "app"))).toEqual(["2 edit b c:3+1 c"]);
});

test("the user's git settings change nothing, and the index is not refreshed", async () => {
  const name = 'é "q".js';
  const folder = commit(folderWith({ [name]: "a\n-- b\nc\nd", touched: "", ".gitattributes": "*.js diff=odd" }));
  const settings = `[diff]\nnoprefix\nexternal = false\ncontext = 9\ninterHunkContext = 9\n[diff "odd"]\ntextconv = false
    [color]\nui = always\n[core]\nautocrlf\nquotePath\n[log]\nshowSignature\n[i18n]\nlogOutputEncoding = UTF-16\n`;
  commit(write(folder, { [name]: "a\nB\nc\nd" }), "café");
  fs.appendFileSync(path.join(folder, ".git/config"), settings);
  fs.utimesSync(path.join(write(folder, { [name]: "a\r\nB\r\nc\r\nD" }), "touched"), 1e9, 1e9);
  vi.stubEnv("GIT_DIFF_OPTS", "--unified=9");
  vi.stubEnv("GIT_DIR", path.join(folder, "nowhere"));
  const before = stateOf(folder);
  expect(await changesIn(folder)).toEqual([`0 uncommitted ${name}:4+1 d`, `1 café ${name}:2+1 -- b`]);
  expect(stateOf(folder)).toEqual(before);
});

test("removed lines come back as they were, in each file's encoding, even those that look like headers", async () => {
  const removed = ["-- a/x", "@@ -1 +1 @@", "diff --git a b", "café"];
  const folder = folderWith({ "utf8 é": `${removed.join("\n")}\n` });
  fs.writeFileSync(path.join(folder, "latin1"), "café\n", "latin1");
  write(commit(folder), { "utf8 é": "", latin1: "" });
  expect(await changesIn(folder)).toEqual([
    "0 uncommitted latin1:1+0 café",
    `0 uncommitted utf8 é:1+0 ${removed.join(" ")}`,
  ]);
});

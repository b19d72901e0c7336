import fs from "node:fs";
import path from "node:path";
import { findProject, type Commit } from "@dbg/runner";
import { describe, expect, test } from "vitest";
import { findGood, narrow, type CommitTester } from "../src/explain/bisect/first-bad.js";
import type { Mark } from "../src/explain/bisect/types.js";
import { bisect, type BisectOptions } from "../src/index.js";
import { HEADER, newProject } from "./support.js";

const MARKS: Record<string, Mark> = { g: "good", b: "bad", s: "skip" };

/** A history, the oldest first, with a letter for each commit's mark. Commits are named by their index. */
function historyOf(letters: string, merges: Record<number, number[]> = {}) {
  const commits: Commit[] = Array.from(letters, (_, index) => {
    const parents = (merges[index] ?? [index - 1]).map(String);
    return { hash: String(index), parents, subject: "", author: "", date: "" };
  }).reverse();
  const tried = new Map<string, Mark>();
  const tester: CommitTester = {
    known: (commit) => tried.get(commit),
    mark: async (commit) => tried.set(commit, MARKS[letters[Number(commit)]!]!).get(commit)!,
  };
  const search = async () =>
    (await findGood(commits, tester)) && (await narrow(commits, tester)).map(({ hash }) => hash);
  return { search, tried };
}

describe("the search", () => {
  test.each([
    ["gb", ["1"]],
    ["ggssssssssgbbsbb", ["11"]],
    ["gggssbbb", ["5", "4", "3"]],
    [`${"s".repeat(300)}gg${"b".repeat(70)}`, ["302"]],
    ["bbbgbbbbbbb", ["4"]],
    ["bsbb", null],
    ["b", null],
  ])("of %s leaves %j", async (letters, candidates) => {
    expect(await historyOf(letters).search()).toEqual(candidates);
  });

  test("tries few of many commits", async () => {
    const { search, tried } = historyOf("g".repeat(700) + "b".repeat(300));
    expect(await search()).toEqual(["700"]);
    expect(tried.size).toBeLessThan(21);
  });

  test("goes into a merged branch, or blames the merge itself", async () => {
    const merges = { 3: [0], 5: [4, 2] };
    expect(await historyOf("ggbggbb", merges).search()).toEqual(["2"]);
    expect(await historyOf("gggggbb", merges).search()).toEqual(["5"]);
  });
});

describe("bisect", () => {
  const GOOD = "exports.n = 1;\n";
  const BAD = "exports.n = 2;\n";
  const BROKEN = "exports.n = (\n";
  const TEST = `${HEADER}test("one", () => assert.equal(require("./n.js").n, 1));\n`;

  function repository(steps: Record<string, string>[], folder = ".") {
    const project = newProject({ [`${folder}/package.json`]: "{}" });
    const hashes = steps.map((files, index) => {
      project.write(Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text])));
      project.commit(`Step ${index}`);
      return project.git("rev-parse", "HEAD").trim();
    });
    const run = (options: Partial<BisectOptions> = {}) =>
      bisect({ project: findProject(path.join(project.root, folder)), command: ["node", "n.test.js"], ...options });
    return { ...project, hashes, run };
  }

  const contentsOf = (root: string) =>
    fs
      .readdirSync(root, { recursive: true, withFileTypes: true })
      .map((entry) => path.join(entry.parentPath, entry.name))
      .map((file) => [file, fs.statSync(file).mtimeMs]);

  test("finds a bug older than its test, in a subfolder of a dirty repository that it leaves alone", async () => {
    const steps = [{ "n.js": BROKEN }, { "n.js": GOOD }, { "n.js": BAD }, { "n.test.js": TEST }];
    const { root, hashes, write, run } = repository(steps, "app");
    write({ "app/n.js": GOOD });
    const before = contentsOf(root);
    expect(await run()).toMatchObject({ status: "found", commit: hashes[2], files: ["n.js"] });
    expect(contentsOf(root)).toEqual(before);
  });

  test("names no commit when one that does not load hides the answer", async () => {
    const { hashes, run } = repository([{ "n.js": GOOD, "n.test.js": TEST }, { "n.js": BROKEN }, { "n.js": BAD }]);
    const { status, commit, candidates } = await run({ good: "HEAD~2" });
    expect([status, commit, candidates.map(({ hash }) => hash)]).toEqual(["ambiguous", null, [hashes[2], hashes[1]]]);
  });

  test("blames no commit for an uncommitted change, and refuses a good commit that is none", async () => {
    const { write, run } = repository([{ "n.js": GOOD, "n.test.js": TEST }]);
    write({ "n.js": BAD });
    expect(await run()).toMatchObject({ status: "uncommitted", commit: null });
    await expect(run({ good: "nowhere" })).rejects.toMatchObject({ code: "unknown_ref" });
    await expect(run({ good: "HEAD" })).rejects.toMatchObject({ code: "not_an_ancestor" });
  });
});

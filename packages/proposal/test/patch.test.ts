import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { encodeText } from "@dbg/runner";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createPatch, type FileChange, type Patch } from "../src/index.js";
import { applyHunks } from "../src/patch/apply.js";
import { folderWith, write } from "./support.js";

function git(cwd: string, args: string[], input = ""): void {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
  execFileSync("git", args, { cwd, input, env, stdio: "pipe" });
}

function change(
  file: string,
  before: string | null,
  after: string | null,
  encoding: BufferEncoding = "utf8",
): FileChange {
  const bytes = (text: string | null): Buffer | null => (text === null ? null : Buffer.from(text, encoding));
  return { file, before: bytes(before), after: bytes(after) };
}

function expectGitToApply(root: string, changes: FileChange[]): void {
  for (const { file, before } of changes) if (before) write(root, { [file]: before });
  const { diff } = JSON.parse(JSON.stringify(createPatch(changes, { root }))) as Patch;
  if (diff !== "") git(root, ["apply"], diff);
  const found = changes.map(({ file }) => (existsSync(join(root, file)) ? readFileSync(join(root, file)) : null));
  expect(found).toEqual(changes.map(({ after }) => after));
}

const line = fc
  .tuple(
    fc.constantFrom("a", "a", "a", "}", "", " ", "é", "😀", "-- a/x", "++ b/x", "@@ -1 +1 @@", "\\ No newline"),
    fc.constantFrom("\n", "\n", "\n", "\r\n", "\r"),
  )
  .map((parts) => parts.join(""));
const lastLine = fc.constantFrom("", "", "end", "\r", "", "", "", "\0");
const editedLine = fc.oneof(
  { weight: 6, arbitrary: line.map((same) => [same, same]) },
  fc.tuple(line, line),
  fc.tuple(line, fc.constant("")),
  fc.tuple(fc.constant(""), line),
);
const anyChange = fc
  .record({
    name: fc.constantFrom(
      "a.js",
      "my file.js",
      "résumé.js",
      "dir é/a b.js",
      'q"uote d.js',
      "tab\t.js",
      "back\\slash.js",
      "new\nline",
    ),
    lines: fc.array(editedLine, { maxLength: 40, size: "max" }),
    ends: fc.tuple(lastLine, lastLine),
    encoding: fc.constantFrom("utf8", "utf8", "utf8", "utf8", "latin1", "utf16le", "utf16be"),
    hasMark: fc.boolean(),
    missing: fc.constantFrom(-1, -1, -1, -1, 0, 1),
  })
  .map(({ name, lines, ends, encoding, hasMark, missing }): FileChange => {
    const mark = encoding.startsWith("utf16") || (hasMark && encoding === "utf8") ? "\ufeff" : "";
    const side = (index: number): Buffer | null =>
      index === missing
        ? null
        : encodeText({ text: mark + lines.map((pair) => pair[index]).join("") + ends[index], encoding });
    return { file: name, before: side(0), after: side(1) };
  });

test.each([
  ["outside a repository", null],
  ["at a repository's top", "."],
  ["in a repository's subfolder", "apps/my shop"],
])("git apply gives the exact bytes of any change, %s", (_, subfolder) => {
  const property = fc.property(fc.array(anyChange, { minLength: 1, maxLength: 12, size: "max" }), (changes) => {
    const top = folderWith({ [`${subfolder ?? "."}/keep`]: "" });
    if (subfolder) git(top, ["init", "--template="]);
    const distinct = changes.map((each, index) => ({ ...each, file: `${index}${each.file}` }));
    expectGitToApply(join(top, subfolder ?? "."), distinct);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("its own hunks give the exact bytes of any change", () => {
  const property = fc.property(anyChange, (each) => {
    const { files } = JSON.parse(JSON.stringify(createPatch([each]))) as Patch;
    for (const patch of files) expect(applyHunks(patch, each.before)).toEqual({ after: each.after });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each(["app", "a", "b", "b/app"])("git apply finds every file of a project in the subfolder %s", (subfolder) => {
  const top = folderWith({ [`${subfolder}/keep`]: "" });
  git(top, ["init", "--template="]);
  expectGitToApply(join(top, subfolder), [
    change("main.js", "a\n", "b\n"),
    change("empty.js", null, ""),
    change("app/main.js", "a\n", "b\n"),
    change("app/new.js", null, "b\n"),
    change("was-empty.js", "", null),
    change("emptied.js", "a\n", ""),
    change("filled.js", "", "a\n"),
    change("old.js", "é\n", "e\n", "latin1"),
    change("gone.js", "a\n", null),
  ]);
});

test("changes one line with three lines of context, under git's own header", () => {
  const { diff } = createPatch([change("é b.js", "1\n2\n3\n4\n5\n6\n7\n8\n9\n", "1\n2\n3\n4\nV\n6\n7\n8\n9\n")]);
  expect(diff).toBe(
    "diff --git a/é b.js b/é b.js\n--- a/é b.js\t\n+++ b/é b.js\t\n@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5\n+V\n 6\n 7\n 8\n",
  );
});

test("a large file that is rewritten still applies", () => {
  const text = (word: string): string => Array.from({ length: 3000 }, (_, index) => `${word} ${index}\n`).join("");
  expectGitToApply(folderWith(), [change("big.js", text("old"), text("new"))]);
});

test("leaves out what did not change", () => {
  expect(createPatch([change("a.js", "a\n", "a\n"), change("b.js", null, null)])).toEqual({ diff: "", files: [] });
});

test.each(["../a.js", "/a.js", "a/../../b.js", ".git/index", "lib/.GIT/config", ""])("refuses the path %j", (file) => {
  expect(() => createPatch([change(file, null, "a")])).toThrow(expect.objectContaining({ code: "unsafe_path" }));
});

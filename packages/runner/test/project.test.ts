import path from "node:path";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { ensureStateDir, findProject } from "../src/project.js";
import { decodeText, encodeText } from "../src/text.js";
import { commit, folderWith, git } from "./fixtures.js";

afterEach(() => void vi.unstubAllEnvs());

/** The project's root relative to `folder`, and its `cwd`. */
function found(folder: string, typedIn: string): [string, string] {
  const { root, cwd } = findProject(path.join(folder, typedIn));
  return [path.relative(folder, root), cwd];
}

test.each([
  ["npm", { "package.json": '{ "workspaces": ["./packages/*/", "!packages/old"] }' }],
  ["yarn", { "package.json": '{ "workspaces": { "packages": ["packages/a"] } }' }],
  ["pnpm", { "pnpm-workspace.yaml": "packages:\n  - 'packages/**' # all\n  - '!**/old'\nother:\n  - examples/*\n" }],
])("only a member of a %s workspace belongs to its root", (_, manifest) => {
  const folder = folderWith({
    ...manifest,
    "packages/a/package.json": "{}",
    "packages/a/src/a.js": "",
    "packages/old/package.json": "{}",
    "examples/b/package.json": "{}",
  });
  expect(found(folder, ".")).toEqual(["", "."]);
  expect(found(folder, "packages/a")).toEqual(["", "packages/a"]);
  expect(found(folder, "packages/a/src")).toEqual(["", "packages/a/src"]);
  expect(found(folder, "packages/old")).toEqual(["packages/old", "."]);
  expect(found(folder, "examples/b")).toEqual(["examples/b", "."]);
});

test("a subfolder belongs to its package, unless it is a project of another kind or a repository", () => {
  const folder = folderWith({
    "package.json": "{ broken",
    "test/package.json": '{ "type": "module" }',
    "tool/pyproject.toml": "",
    "clone/.git/HEAD": "",
    "clone/src/a.js": "",
    "../link": { link: "my café (v2)/test" },
  });
  expect(found(folder, "test")).toEqual(["", "test"]);
  expect(found(folder, "../link")).toEqual(["", "test"]);
  expect(found(folder, "tool")).toEqual(["tool", "."]);
  expect(found(folder, "clone/src")).toEqual(["clone/src", "."]);
});

test("a package.json in the home folder claims nothing below it", () => {
  const home = folderWith({ "package.json": '{ "workspaces": ["*"] }', "scripts/a.js": "", "app/package.json": "{}" });
  vi.stubEnv("HOME", home);
  expect([found(home, "scripts"), found(home, "app")]).toEqual([
    ["scripts", "."],
    ["app", "."],
  ]);
});

test("a missing directory, or a file, is an error that names it", () => {
  const folder = folderWith({ file: "" });
  for (const name of ["missing", "file"]) {
    const error = { code: "no_such_directory", message: expect.stringContaining(path.join(folder, name)) };
    expect(() => findProject(path.join(folder, name))).toThrow(expect.objectContaining(error));
  }
});

test("the state folder ignores itself in git, and DBG_DIR moves it", () => {
  const folder = commit(folderWith({ "a.js": "" }));
  vi.stubEnv("DBG_DIR", "");
  expect(ensureStateDir(findProject(folder))).toBe(path.join(folder, ".dbg"));
  vi.stubEnv("DBG_DIR", path.join(folder, "var/state"));
  expect(ensureStateDir(findProject(folder))).toBe(path.join(folder, "var/state"));
  expect(git(folder, "status", "--porcelain")).toBe("");
  vi.stubEnv("DBG_DIR", path.join(folder, "a.js/state"));
  expect(() => ensureStateDir(findProject(folder))).toThrow(expect.objectContaining({ code: "state_dir_unusable" }));
});

test.each(["packages: # why\r\n- 'apps/*' # why\r\n", "packages:\n  [\n    apps/*,\n  ]\n"])(
  "pnpm's list of packages is read in any style: %j",
  (yaml) => {
    const folder = folderWith({ "pnpm-workspace.yaml": `first:\n  - no\n${yaml}`, "apps/a/package.json": "{}" });
    expect(found(folder, "apps/a")).toEqual(["", "apps/a"]);
  },
);

test("any bytes come back from their text unchanged", () => {
  const marks = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  fc.assert(
    fc.property(marks, fc.uint8Array(), (mark, rest) => {
      const bytes = Buffer.from([...mark, ...rest]);
      expect(encodeText(decodeText(bytes))).toEqual(bytes);
    }),
    { seed: 1 },
  );
});

test.each([
  ["one accent in a long UTF-8 text", Buffer.from(`${"and then the sum is given\n".repeat(50)}é`), "utf8"],
  ["UTF-8 with one stray byte", Buffer.concat([Buffer.from("é".repeat(30)), Buffer.from("é\n", "latin1")]), "latin1"],
  ["a Latin-1 accent at the end of a long text", Buffer.from(`${"plain\n".repeat(80_000)}é`, "latin1"), "latin1"],
])("the encoding is no guess: %s", (_, bytes, encoding) => {
  expect(decodeText(bytes).encoding).toBe(encoding);
});

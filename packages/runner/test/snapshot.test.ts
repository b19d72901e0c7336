import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { commit, folderWith, git, read, run, sandboxOf, snapshotOf, stateOf, write, type Files } from "./fixtures.js";

describe.each([
  ["with git", (files: Files) => commit(folderWith(files))],
  ["without git", (files: Files) => folderWith(files)],
])("%s", (_, projectWith) => {
  test("ignored files are copied but are not the user's own, and caches and state are not copied", async () => {
    const snapshot = await snapshotOf(
      write(
        projectWith({
          ".gitignore": "*.log\n.env\n/dist\n.cache\n",
          "src/.gitignore": "!keep.log\n",
          "src/keep.log": "",
          "src/drop.log": "",
          "src/dist/a.js": "",
          "dist/a.js": "built",
          ".env": "A=1",
          ".cache/a": "",
          "node_modules/dep/index.js": "dep",
          "node_modules/.vite/a": "",
          "venv/pyvenv.cfg": "",
        }),
        { ".dbg/state": "" },
      ),
    );
    expect(snapshot.files).toEqual([".gitignore", "src/.gitignore", "src/dist/a.js", "src/keep.log"]);
    const present = ["dist/a.js", ".env", "node_modules/dep/index.js"];
    expect(present.map((file) => snapshot.read(file)?.toString())).toEqual(["built", "A=1", "dep"]);
    const absent = [".cache/a", "node_modules/.vite/a", ".dbg/state", ".git/HEAD", "src", "../../owner.json"];
    expect(absent.filter((file) => snapshot.read(file))).toEqual([]);
    expect(snapshot.leftOut).toEqual([]);
    const { root } = await snapshot.createSandbox();
    expect(["venv", "node_modules/dep"].map((name) => fs.lstatSync(path.join(root, name)).isSymbolicLink())).toEqual([
      true,
      true,
    ]);
  });

  test("odd names, modes and times are kept, and a FIFO is skipped", async () => {
    const names = ["-rf", "...", "a b\tc\nd", 'q"uo\\te', "é📦", "#hash", "!bang"];
    const folder = projectWith({ ...Object.fromEntries(names.map((name) => [name, name])), ".gitignore": "x" });
    fs.mkdirSync(path.join(folder, "empty"));
    fs.chmodSync(path.join(folder, "-rf"), 0o555);
    fs.utimesSync(path.join(folder, "-rf"), 1e9, 1e9);
    execFileSync("mkfifo", [path.join(folder, "fifo")]);
    const snapshot = await snapshotOf(folder);
    const { root } = await snapshot.createSandbox();
    expect(snapshot.files).toEqual([...names, ".gitignore"].sort());
    expect(names.map((name) => read(root, name))).toEqual(names);
    expect(fs.statSync(path.join(root, "-rf"))).toMatchObject({ mode: 0o100555, mtimeMs: 1e12 });
    expect(["empty", "fifo"].map((name) => fs.existsSync(path.join(root, name)))).toEqual([true, false]);
  });
});

test("the copy is the work tree as it was, and the repository is not touched", async () => {
  const folder = commit(folderWith({ ".gitignore": "*.log", "a.txt": "committed", "gone.txt": "" }));
  git(write(folder, { "a.txt": "staged", "forced.log": "" }), "add", "-f", "a.txt", "forced.log");
  write(folder, { "a.txt": "unstaged", "new.txt": "", "gone.txt": null });
  const before = stateOf(folder);
  const snapshot = await snapshotOf(folder);
  expect(stateOf(folder)).toEqual(before);
  expect(snapshot.files).toEqual([".gitignore", "a.txt", "forced.log", "new.txt"]);
  write(folder, { "a.txt": "later" });
  expect(read((await snapshot.createSandbox()).root, "a.txt")).toBe("unstaged");
});

test("a project in a repository's subfolder follows the rules above it, unless they ignore all of it", async () => {
  const files = { "package.json": "{}", "a.log": "" };
  const repository = commit(folderWith({ ".gitignore": "*.log\nhidden\n" }));
  expect((await snapshotOf(write(path.join(repository, "app"), files))).files).toEqual(["package.json"]);
  expect((await snapshotOf(write(path.join(repository, "hidden"), files))).files).toEqual(["a.log", "package.json"]);
});

test("submodules and nested repositories are copied by their own rules, without their .git", async () => {
  const library = commit(folderWith({ ".gitignore": "out", "a.js": "" }));
  const folder = commit(folderWith({ "main.js": "" }));
  git(folder, "submodule", "add", "-q", library, "lib");
  git(folder, "clone", "-q", library, "nested");
  const snapshot = await snapshotOf(write(folder, { "lib/out": "", "nested/out": "" }));
  expect(snapshot.files.filter((file) => !file.includes(".git"))).toEqual(["lib/a.js", "main.js", "nested/a.js"]);
  expect([snapshot.read("lib/out"), snapshot.read("lib/.git")]).toEqual([Buffer.from(""), null]);
});

test("a node_modules that is a tracked fixture is copied, not linked", async () => {
  const { root } = await sandboxOf(commit(folderWith({ "test/node_modules/fake/index.js": "" })));
  expect(fs.lstatSync(path.join(root, "test/node_modules/fake")).isDirectory()).toBe(true);
});

test("links into the project lead into the copy, and nothing is written through the others", async () => {
  const folder = folderWith({ "src/a.js": "a", "../outside/b.js": "b", "node_modules/dep/index.js": "" });
  write(folder, {
    "../alias": { link: folder },
    relative: { link: "src/a.js" },
    absolute: { link: path.join(folder, "src") },
    aliased: { link: "../alias/src/a.js" },
    out: { link: "../outside" },
    dangling: { link: "../outside/new.js" },
    loop: { link: "loop" },
  });
  const before = stateOf(path.dirname(folder));
  const sandbox = await sandboxOf(folder);
  await sandbox.write("absolute/a.js", Buffer.from("edited"));
  await sandbox.write("dangling", Buffer.from(""));
  expect(["relative", "aliased", "out/b.js"].map((name) => read(sandbox.root, name))).toEqual([
    "edited",
    "edited",
    "b",
  ]);
  for (const file of ["out/b.js", "out/deep/c.js", "node_modules/dep/index.js", "../a.js", path.join(folder, "a.js")]) {
    await expect(sandbox.write(file, Buffer.from(""))).rejects.toMatchObject({ code: "outside_sandbox" });
  }
  expect(stateOf(path.dirname(folder))).toEqual(before);
});

test("ignored files past the cap are named, and `include` adds them", async () => {
  const large = "x".repeat(1000);
  const folder = folderWith({
    ".gitignore": "data\n*.bin\n.env\n.cache",
    "data/a/large.csv": large,
    "data/b/large.json": large,
    "model.bin": large,
    ".env": "A=1",
    ".cache/a": "",
  });
  const files = ["data/a/large.csv", "data/b/large.json", "model.bin", ".env", ".cache/a"];
  const copied = async (...include: string[]): Promise<unknown> => {
    const snapshot = await snapshotOf(folder, { maxIgnoredBytes: 500, include });
    return [files.filter((file) => snapshot.read(file)), snapshot.leftOut];
  };
  expect(await copied()).toEqual([[".env"], ["data", "model.bin"]]);
  expect(await copied("data/", "*.bin", ".cache")).toEqual([files, []]);
  expect(await copied("**/*.json")).toEqual([
    ["data/b/large.json", ".env"],
    ["data", "model.bin"],
  ]);
});

test("a project past a size limit is refused with a hint, and an abort is heard", async () => {
  const folder = folderWith({ a: "12345", b: "12345", c: "" });
  for (const options of [{ maxFiles: 2 }, { maxBytes: 9 }]) {
    await expect(snapshotOf(folder, options)).rejects.toMatchObject({
      code: "project_too_large",
      hint: expect.any(String),
    });
  }
  await expect(snapshotOf(folder, { signal: AbortSignal.abort(new Error("enough")) })).rejects.toThrow("enough");
});

test("reset undoes whatever a run did", async () => {
  const folder = folderWith({
    "same-size": "aaa",
    mode: "",
    gone: "",
    "to-folder": "",
    "to-link/a": "a",
    "deep/er/a": "a",
    link: { link: "gone" },
    "../outside/a": "outside",
    "node_modules/dep/index.js": "",
  });
  const sandbox = await sandboxOf(folder);
  const contents = (): string[] => stateOf(sandbox.root).map((row) => row.replace(/ \d+ [\d.]+ (\d+)$/, " $1"));
  const before = contents();
  const damage = [
    'cp -p same-size "$TMPDIR/old" && printf bbb > same-size && touch -r "$TMPDIR/old" same-size',
    "chmod 700 mode && rm gone to-folder node_modules/dep && mkdir -p to-folder node_modules/.vite deep/er/new/locked",
    'rm -r to-link && ln -s "$OUTSIDE" to-link && ln -sf mode link && chmod 500 deep/er/new deep/er',
  ];
  for (const script of [damage.join(" && "), "rm -r ./*"]) {
    expect((await run(sandbox, script, { env: { OUTSIDE: path.join(folder, "../outside") } })).exitCode).toBe(0);
    await sandbox.write("new/file", Buffer.from(""));
    await sandbox.reset();
    expect(contents()).toEqual(before);
    expect([read(sandbox.root, "same-size"), fs.readlinkSync(path.join(sandbox.root, "link"))]).toEqual([
      "aaa",
      "gone",
    ]);
  }
  expect(read(folder, "../outside/a")).toBe("outside");
});

test("no two contents of a file share a second, and stale build output stays stale after a reset", async () => {
  const folder = folderWith({ ".gitignore": "out", src: "0", out: "stale" });
  fs.utimesSync(path.join(folder, "out"), 1e9, 1e9);
  const sandbox = await sandboxOf(folder);
  const second = (name: string): number => Math.floor(fs.statSync(path.join(sandbox.root, name)).mtimeMs / 1000);
  const seconds = [second("src")];
  for (const text of ["1", "2"]) {
    await sandbox.write("src", Buffer.from(text));
    seconds.push(second("src"));
    await run(sandbox, ["cp", "src", "out"]);
    await sandbox.reset();
    seconds.push(second("src"));
    expect(second("out")).toBe(1e9);
  }
  expect(seconds).toEqual([...new Set(seconds)].sort());
});

test("a trace's locations get the project's names", async () => {
  const folder = folderWith({
    "src/a.js": "",
    "node_modules/dep/index.js": "",
    "node_modules/self": { link: "../src" },
    "venv/pyvenv.cfg": "",
  });
  const sandbox = await sandboxOf(folder);
  const file = path.join(sandbox.root, "src/a.js");
  const inside = [file, `${pathToFileURL(file).href}?v=1`, "src/a.js", `${folder}/src/a.js`, "node_modules/self/a.js"];
  expect(inside.map((location) => sandbox.projectPath(location))).toEqual(inside.map(() => "src/a.js"));
  const outside = [
    "node:fs",
    "<anonymous>",
    "",
    "/usr/lib/a.js",
    "node_modules/dep/index.js",
    "venv/pyvenv.cfg",
    "file://host/a",
  ];
  expect(outside.filter((location) => sandbox.projectPath(location) !== null)).toEqual([]);
});

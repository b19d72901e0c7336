import fs from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { commit, folderWith, read, run, sandboxOf, snapshotOf, stateOf, write } from "./fixtures.js";

afterEach(() => void vi.unstubAllEnvs());

describe.each([
  ["with bubblewrap, where it works", ""],
  ["without bubblewrap", "1"],
])("%s", (_, noBubblewrap) => {
  beforeEach(() => void vi.stubEnv("DBG_NO_BWRAP", noBubblewrap));

  test("a run gives its status and both streams without colour, and has no stdin", async () => {
    const sandbox = await sandboxOf(folderWith({}));
    const result = await run(sandbox, String.raw`cat; printf '\033[31mred\033[0m\n'; echo err >&2; exit 3`);
    expect(result).toMatchObject({ exitCode: 3, limit: null, effects: { connect: [] } });
    expect(result.output.split("\n").sort()).toEqual(["", "err", "red"]);
    expect((await run(sandbox, ["echo", "$HOME", "a b"])).output).toBe("$HOME a b\n");
    expect((await run(sandbox, "kill -9 $$")).exitCode).toBeNull();
  });

  test("a missing program is an error that names it", async () => {
    const sandbox = await sandboxOf(folderWith({ "plain.sh": "" }));
    for (const command of [["nmp", "test"], "nmp test", "CI=1 nmp test"]) {
      await expect(run(sandbox, command)).rejects.toMatchObject({
        code: "command_not_found",
        message: "Command not found: nmp",
      });
    }
    await expect(run(sandbox, ["./plain.sh"])).rejects.toMatchObject({ hint: expect.stringContaining("executable") });
    await expect(run(sandbox, [])).rejects.toMatchObject({ code: "command_not_found" });
    expect((await run(sandbox, "echo started; nmp")).exitCode).toBe(127);
  });

  test("a script whose interpreter is missing is an error, not a failing test", async () => {
    const folder = folderWith({ "a.sh": "#!/no/such/shell\n" });
    fs.chmodSync(path.join(folder, "a.sh"), 0o755);
    await expect(run(await sandboxOf(folder), ["./a.sh"])).rejects.toMatchObject({ code: "command_not_started" });
  });

  test("npm test runs in the member where it was typed, and what it writes stays in the copy", async () => {
    const folder = commit(
      folderWith({
        "package.json": '{ "workspaces": ["packages/*"] }',
        "packages/a/package.json": '{ "name": "a", "scripts": { "test": "rm keep.txt && pwd > made.txt" } }',
        "packages/a/keep.txt": "keep",
      }),
    );
    const before = stateOf(folder);
    const sandbox = await sandboxOf(path.join(folder, "packages/a"));
    expect(await run(sandbox, ["npm", "test"])).toMatchObject({ exitCode: 0, effects: { connect: [] } });
    expect(read(sandbox.root, "packages/a/made.txt")).toBe(`${sandbox.root}/packages/a\n`);
    expect(stateOf(folder)).toEqual(before);
  });

  test("paths into the project, in words and variables, point into the copy", async () => {
    const folder = folderWith({ "bin/tool": '#!/bin/sh\necho "$0"\n', "data.db": "" });
    fs.chmodSync(path.join(folder, "bin/tool"), 0o755);
    vi.stubEnv("PATH", `${folder}/bin:${process.env.PATH}`);
    vi.stubEnv("NODE_PATH", `${folder}/lib:${folder}-other/lib`);
    vi.stubEnv("INIT_CWD", folder);
    vi.stubEnv("DATABASE", `${folder}/data.db`);
    const sandbox = await sandboxOf(folder);
    const { root } = sandbox;
    expect((await run(sandbox, ["tool"])).output).toBe(`${root}/bin/tool\n`);
    expect((await run(sandbox, ["echo", `--config=${folder}/a.json`])).output).toBe(`--config=${root}/a.json\n`);
    expect((await run(sandbox, ["printenv", "NODE_PATH"])).output).toBe(`${root}/lib:${folder}-other/lib\n`);
    expect((await run(sandbox, 'echo "$INIT_CWD|$PWD|$DATABASE"')).output).toBe(`${root}|${root}|${root}/data.db\n`);
  });

  test("a run cannot reach the user's repository through what a git hook exports", async () => {
    const folder = commit(folderWith({ "a.txt": "" }));
    vi.stubEnv("GIT_DIR", path.join(folder, ".git"));
    vi.stubEnv("NODE_TEST_CONTEXT", "child-v8");
    vi.stubEnv("GONE", "1");
    const sandbox = await sandboxOf(folder);
    expect((await run(sandbox, ["git", "rev-parse", "HEAD"])).exitCode).toBe(128);
    const env = { GONE: undefined, ADDED: "yes" };
    expect((await run(sandbox, 'echo "$NODE_TEST_CONTEXT$GONE$ADDED"', { env })).output).toBe("yes\n");
  });

  test("TMPDIR and scratch are the sandbox's own, and outlast a reset", async () => {
    const snapshot = await snapshotOf(folderWith({}));
    const [first, second] = await Promise.all([snapshot.createSandbox(), snapshot.createSandbox()]);
    await run(first, `echo a > "$TMPDIR/a"; echo b > "${first.scratch}/b"`);
    await first.reset();
    expect((await run(first, `cat "$TMPDIR/a" "${first.scratch}/b"`)).output).toBe("a\nb\n");
    expect((await run(second, 'ls "$TMPDIR"')).output).toBe("");
    expect((await run(first, 'f=$(mktemp /tmp/runner-test-XXXXXX) && rm "$f"')).exitCode).toBe(0);
  });

  test("preloads load once in every Node process, also when a script sets NODE_OPTIONS", async () => {
    const tools = folderWith({ 'pre "load".cjs': "globalThis.loads = (globalThis.loads ?? 0) + 1;" });
    const sandbox = await sandboxOf(
      folderWith({ "a.js": "console.log(loads, Error.stackTraceLimit, process.env['a-b'])" }),
    );
    const options = { preloads: [path.join(tools, 'pre "load".cjs')] };
    expect((await run(sandbox, ["node", "a.js"], options)).output).toBe("1 10 undefined\n");
    const { output } = await run(sandbox, "NODE_OPTIONS=--stack-trace-limit=7 env a-b=kept node a.js", options);
    expect(output).toBe("1 7 kept\n");
  });

  test("a workspace package resolves into the copy, from a member and from an installed package", async () => {
    const folder = folderWith({
      "package.json": '{ "workspaces": ["packages/*"] }',
      "packages/rates/index.js": 'module.exports = "original";',
      "packages/rates/node_modules/nested/index.js": "",
      "packages/shop/index.js": 'console.log(require("@acme/rates"), require("plugin") === require("@acme/rates"));',
      "node_modules/@acme/rates": { link: "../../packages/rates" },
      "node_modules/plugin/index.js": 'module.exports = require("@acme/rates");',
    });
    const sandbox = await sandboxOf(folder);
    await sandbox.write("packages/rates/index.js", Buffer.from('require("nested"); module.exports = ["copy"];'));
    expect((await run(sandbox, ["node", "packages/shop"])).output).toBe("[ 'copy' ] true\n");
  });

  test("pnpm's shims and hoisted links lead into the copy", async () => {
    const folder = folderWith({
      "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
      "packages/rates/index.js": 'module.exports = "original";',
      "node_modules/.pnpm/node_modules/rates": { link: "../../../packages/rates" },
      "node_modules/.pnpm/tool@1/node_modules/tool/cli.js": 'console.log(require("rates"), process.env.NODE_PATH);',
      "node_modules/tool": { link: ".pnpm/tool@1/node_modules/tool" },
    });
    const hoisted = "node_modules/.pnpm/node_modules";
    const shim = `#!/bin/sh\nexport NODE_PATH="${folder}/${hoisted}"\nexec node "$(dirname "$0")/../tool/cli.js"\n`;
    fs.chmodSync(`${write(folder, { "node_modules/.bin/tool": shim })}/node_modules/.bin/tool`, 0o755);
    const sandbox = await sandboxOf(folder);
    await sandbox.write("packages/rates/index.js", Buffer.from('module.exports = "copy";'));
    expect((await run(sandbox, ["node_modules/.bin/tool"])).output).toBe(`copy ${sandbox.root}/${hoisted}\n`);
  });

  test("dependencies installed above the project are found, and their folder is not written to", async () => {
    const outer = folderWith({
      "node_modules/far/index.js": "module.exports = 1;",
      "examples/node_modules/near/index.js": "module.exports = 2;",
      "examples/a/package.json": "{}",
    });
    const before = stateOf(outer);
    const sandbox = await sandboxOf(path.join(outer, "examples/a"));
    const { output } = await run(sandbox, `mkdir ../node_modules/.vite && node -p 'require("far") + require("near")'`);
    expect(output).toBe("3\n");
    expect(stateOf(outer)).toEqual(before);
  });

  test("an incremental build sees each write, and the reset after it", async () => {
    const build = 'if ! [ "$TMPDIR/out" -nt src.txt ]; then cp src.txt "$TMPDIR/out"; fi; cat "$TMPDIR/out"';
    const sandbox = await sandboxOf(folderWith({ "src.txt": "0" }));
    expect((await run(sandbox, build)).output).toBe("0");
    for (const text of ["1", "2", "3"]) {
      await sandbox.write("src.txt", Buffer.from(text));
      expect((await run(sandbox, build)).output).toBe(text);
      await sandbox.reset();
      expect((await run(sandbox, build)).output).toBe("0");
    }
  });
});

test("where writes are confined, a run cannot change the project, its packages, the home folder or the snapshot", async ({
  skip,
}) => {
  const folder = commit(folderWith({ "a.txt": "a", "node_modules/dep/index.js": "" }));
  const home = folderWith({});
  vi.stubEnv("HOME", home);
  const snapshot = await snapshotOf(folder);
  if (snapshot.confinement.name !== "bubblewrap") skip();
  const [sandbox, other] = await Promise.all([snapshot.createSandbox(), snapshot.createSandbox()]);
  const before = [folder, home, other.root].map(stateOf);
  const env = { ORIGINAL: folder, OTHER: other.root };
  const targets =
    '"$ORIGINAL/a.txt" "$ORIGINAL/new" "$ORIGINAL/.git/HEAD" node_modules/dep/index.js ~/new "$OTHER/a.txt"';
  await run(sandbox, `echo changed | tee ${targets}`, { env });
  expect([folder, home, other.root].map(stateOf)).toEqual(before);
});

test("DBG_NO_BWRAP turns confinement off", async () => {
  vi.stubEnv("DBG_NO_BWRAP", "1");
  expect((await snapshotOf(folderWith({}))).confinement.name).not.toBe("bubblewrap");
});

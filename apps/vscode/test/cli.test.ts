import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { callDbg } from "../src/cli/call.js";
import { findDbg } from "../src/cli/find.js";
import type { Decided, Fixed, Shown } from "../src/cli/json.js";
import { changesOf, parseDiff } from "../src/patch.js";
import { marksOf } from "../src/marks.js";
import { touchedAmong } from "../src/project.js";
import { suggestCommands } from "../src/suggest.js";
import { headline, plain, report } from "../src/words.js";
import { BUGGY, DBG, MENDED, MONOREPO, scratch, writeFiles } from "./support/projects.js";

const home = scratch();
afterAll(() => rmSync(home, { recursive: true, force: true }));

describe("a fix by the built CLI, in a member of a workspace that was opened through a link", () => {
  const folder = join(home, "link");
  const source = join(folder, "src/of age.js");
  const progress: string[] = [];
  const dbg = <T>(...args: string[]): Promise<T> =>
    callDbg<T>(findDbg(folder, DBG), args, { cwd: folder, onProgress: (message) => progress.push(message) });
  let fixed: Fixed;
  let shown: Shown;

  beforeAll(async () => {
    // The decoy has the path that the JSON gives, but below the opened folder.
    writeFiles(join(home, "mono"), { ...MONOREPO, "packages/ages/packages/ages/src/of age.js": "decoy\n" });
    symlinkSync(join(home, "mono/packages/ages"), folder);
    fixed = await dbg("fix", "--", "node check.js");
    shown = await dbg("proposals", "show", fixed.id!);
  });

  test("reports its stages, then its answer and proof", () => {
    expect(progress).toContain("Trying edits");
    expect(headline(fixed)).toMatch(/^(Fix found|Partial patch) \(confidence 0\.\d\d\): .*`>=`/);
    expect(report(fixed)).toContain("ok: `node check.js` passes");
  });

  test("underlines the blamed text, and gives suspects their reasons", () => {
    const [blamed, first] = marksOf(folder, fixed);

    expect(blamed).toMatchObject({ file: source, line: 0, kind: "patch" });
    expect(BUGGY.slice(1).slice(blamed!.start, blamed!.end)).toBe(">");
    expect(first!.message).toContain(fixed.suspects[0]!.reasons[0]);
  });

  test("hangs the chain on the first suspect, and has it in the report", () => {
    const { file } = fixed.suspects[0]!;
    const chain = [{ file, line: 1, code: "age > 18", expression: "age", value: "18", passing: "40" }];

    expect(marksOf(folder, { ...fixed, chain })[1]!.steps).toEqual([
      { file: source, line: 0, message: "Step 1: age is 18; in a passing test: 40" },
    ]);
    expect(report({ ...fixed, chain })).toContain(`${file}:1  age > 18\n    age is 18`);
  });

  test("puts each caveat before the title", () => {
    const doubtful: Fixed = { ...fixed, status: "partial", strategy: "workaround", confidenceCalibrated: false };

    expect(headline(doubtful)).toMatch(/^Partial patch \(workaround, uncalibrated, confidence/);
    expect(marksOf(folder, doubtful)[0]!.message).toMatch(/^Proposed \(partial, workaround, uncalibrated\): /);
  });

  test("knows which open files the patch would write", () => {
    const files = parseDiff(shown.patch!).map(({ file }) => file);

    expect(touchedAmong([source, join(folder, "check.js")], folder, files)).toEqual([source]);
  });

  test("previews what accepting then writes, and no longer once the lines differ", async () => {
    expect(changesOf(folder, shown)).toEqual([{ file: source, before: BUGGY.slice(1), after: MENDED.slice(1) }]);
    expect(readFileSync(source, "utf8")).toBe(BUGGY);

    expect((await dbg<Decided>("proposals", "accept", shown.id)).files).toEqual(["packages/ages/src/of age.js"]);
    expect(readFileSync(source, "utf8")).toBe(MENDED);
    expect(() => changesOf(folder, shown)).toThrow("has changed since");
  });
});

describe("calling dbg", () => {
  test("passes on the CLI's error with its hint", async () => {
    await expect(callDbg(["node", DBG], ["proposals", "show", "none"], { cwd: home })).rejects.toMatchObject({
      code: "unknown_proposal",
      hint: expect.stringContaining("Run this in"),
    });
  });

  test("says so when the program is not dbg, or does not start", async () => {
    await expect(callDbg(["true"], [], { cwd: home })).rejects.toMatchObject({ code: "no_answer" });
    await expect(callDbg([join(home, "gone")], [], { cwd: home })).rejects.toMatchObject({ code: "cannot_start" });
  });

  test("leaves no process behind when cancelled", async () => {
    const cwd = writeFiles(join(home, "slow"), { "package.json": "{}" });
    const controller = new AbortController();
    const closed = vi.fn();
    // The command holds a connection, which closes when it ends.
    const server = createServer((socket) => {
      socket.on("error", () => {}).on("close", closed);
      controller.abort();
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const { port } = server.address() as { port: number };
    const command = `node -e "net.connect(${port}, '127.0.0.1')"`;

    const call = callDbg(["node", DBG], ["locate", "--allow-network", "--", command], {
      cwd,
      signal: controller.signal,
    });

    await expect(call).rejects.toMatchObject({ code: "cancelled" });
    await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 10_000);
    server.close();
  });
});

describe("finding dbg", () => {
  const program = "#!/bin/sh\n";
  const bin = writeFiles(join(home, "bin"), { dbg: program });

  test("prefers the setting, then the project's install, then the PATH", () => {
    const files = { "package.json": "{}", "node_modules/dbg/bin/dbg.cjs": "", "app/tools/dbg": program };
    const project = writeFiles(join(home, "installed"), files);
    const app = join(project, "app");

    expect(findDbg(app, "tools/dbg", bin)).toEqual([join(app, "tools/dbg")]);
    expect(findDbg(app, "${workspaceFolder}/tools/dbg", bin)).toEqual([join(app, "tools/dbg")]);
    expect(findDbg(app, "", bin)).toEqual(["node", join(project, "node_modules/dbg/bin/dbg.cjs")]);
    expect(findDbg(home, "", bin)).toEqual([join(bin, "dbg")]);
  });

  test("takes no other package named dbg, and nothing in place of a wrong setting", () => {
    const files = { "package.json": "{}", "node_modules/dbg/index.js": "", "node_modules/.bin/dbg": program };
    const project = writeFiles(join(home, "namesake"), files);

    expect(() => findDbg(project, "", "")).toThrow("neither installed");
    expect(() => findDbg(project, "./missing", bin)).toThrow('dbg.path is "./missing"');
  });
});

test("suggests the project's own commands", () => {
  const project = writeFiles(join(home, "suggest"), {
    "package.json": `\uFEFF${JSON.stringify({ scripts: { deploy: "", "test:unit": "", test: "", "test:a b": "" } })}`,
    "pnpm-lock.yaml": "",
    "conftest.py": "",
  });

  expect(suggestCommands(project)).toEqual(["pnpm test", "pnpm run test:unit", "python3 -m pytest"]);
  expect(suggestCommands(writeFiles(join(home, "broken"), { "package.json": "{" }))).toEqual([]);
});

test("a project's text becomes neither a link nor an icon", () => {
  const text = "[x](command:dbg.report) $(bug) a[0](1)";

  expect(plain(text)).not.toMatch(/[\]$]\(/);
  expect(plain(text).replaceAll("\u2060", "")).toBe(text);
});

test("an untrusted workspace can set none of the settings", () => {
  const { capabilities, contributes } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

  expect(capabilities.untrustedWorkspaces.restrictedConfigurations).toEqual(
    Object.keys(contributes.configuration.properties),
  );
});

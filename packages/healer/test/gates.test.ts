import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../tooling/test/support/project.js";
import {
  AutoHealer,
  cleanup,
  diagnoseEnvironment,
  RecoveryStrategies,
  simulate,
  StateCapture,
  withHealing,
} from "../src/index.js";

const GATE = "DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE";
afterEach(() => void vi.unstubAllEnvs());

test.each(["", "0", "true"])(
  "with the gate at %j, every destructive function of the library refuses",
  async (value) => {
    vi.stubEnv(GATE, value);
    const project = folderWith({ "package.json": '{"dependencies": {"a": "1"}}', "data/x": "1", "data.bak/x": "2" });
    const options = { cwd: project.root, env: { ...process.env, [GATE]: "1" } };
    const before = project.contents();
    for (const call of [
      () => RecoveryStrategies.recreateDirectory("data", options),
      () => RecoveryStrategies.rollbackToBackup("data", undefined, options),
      () => RecoveryStrategies.installDependency("a", options),
      () => RecoveryStrategies.restartService({ pid: 2 ** 22 + 1, command: ["touch", "ran"] }, options),
      () => cleanup({ ...options, apply: true }),
    ]) {
      await expect(call()).rejects.toMatchObject({ code: "gate_shut" });
    }
    expect(project.contents()).toEqual(before);
  },
);

test.each(["link", "link/inner", "dangling/inner", "..", ".", ".git/hooks", ".dbg"])(
  "even an open gate does not reach %s",
  async (target) => {
    vi.stubEnv(GATE, "1");
    const project = folderWith({ ".git/hooks/a": "" });
    const outside = folderWith({ "inner/mine": "mine" });
    fs.symlinkSync(outside.root, project.at("link"));
    fs.symlinkSync(outside.at("nowhere"), project.at("dangling"));
    await expect(RecoveryStrategies.recreateDirectory(target, { cwd: project.root })).rejects.toMatchObject({
      code: "unsafe_path",
    });
    expect(outside.contents()).toEqual({ "inner/mine": "mine" });
  },
);

test.each([
  "Cannot find module '--registry=x'",
  "Cannot find module 'a;touch x'",
  "Cannot find module 'a.tgz'",
  "Cannot find module 'lodahs'",
  "No module named '-r'",
  "No module named 'requets'",
])("nothing is installed for %s", async (message) => {
  vi.stubEnv(GATE, "1");
  const project = folderWith({ "package.json": "{}" });
  const { healed, actions } = await new AutoHealer({ cwd: project.root, allowInstall: ["a.tgz"] }).run(() =>
    Promise.reject(new Error(message)),
  );
  expect([healed, actions.map(({ status }) => status)]).toEqual([false, ["refused"]]);
});

test("what was replaced comes back when the heal does not help", async () => {
  vi.stubEnv(GATE, "1");
  const project = folderWith({ "cache/deep/a": "mine", "data.json": "new", "data.json.bak": "old" });
  const before = project.contents();
  const healer = new AutoHealer({ cwd: project.root, recreate: ["cache"], restore: [{ target: "data.json" }] });
  const { healed, actions } = await healer.runCommand(["node", "-e", "fs.readFileSync('made/in.txt')"]);
  expect([healed, actions.map(({ status }) => status)]).toEqual([false, ["undone", "undone", "undone"]]);
  expect([project.contents(), project.has("made")]).toEqual([before, false]);
});

test("an undo after a commit does nothing", async () => {
  vi.stubEnv(GATE, "1");
  const project = folderWith({ "a.txt": "new", "a.txt.bak": "old" });
  const change = await RecoveryStrategies.rollbackToBackup("a.txt", undefined, { cwd: project.root });
  change.commit();
  change.undo();
  expect(project.read("a.txt")).toBe("old");
});

test("a plan does nothing, and is never called healed", async () => {
  const project = folderWith();
  const plan = await new AutoHealer({ cwd: project.root }).plan("ENOENT: no such file or directory, open 'out/a.txt'");
  expect(plan).toMatchObject({
    healed: false,
    verified: false,
    strategy: "create_directory",
    actions: [{ status: "planned" }],
  });
  expect(fs.readdirSync(project.root)).toEqual([]);
});

test("withHealing gives the value after a heal, and otherwise the error itself, without a second call", async () => {
  const project = folderWith();
  const save = withHealing(
    (text: string) => fs.promises.writeFile(project.at("out/a.txt"), text).then(() => text.length),
    { cwd: project.root },
  );
  expect(await save("four")).toBe(4);
  const error = new TypeError("x is not a function");
  const broken = vi.fn(() => Promise.reject(error));
  await expect(withHealing(broken, { cwd: project.root })()).rejects.toBe(error);
  expect(broken).toHaveBeenCalledOnce();
});

test("cleanup removes only dbg's own files, of one program if named, and follows no link", async () => {
  vi.stubEnv(GATE, "1");
  const project = folderWith({ ".dbg/captures/shop/notes.json": "mine", ".dbg/store.db": "" });
  const outside = folderWith();
  const [ours, other, linked] = [
    [project, "shop"],
    [project, "mail"],
    [outside, "far"],
  ].map(([folder, name]) => new StateCapture({ cwd: (folder as typeof project).root, name: name as string }).capture());
  fs.symlinkSync(outside.at(".dbg/captures/far"), project.at(".dbg/captures/far"));
  const left = () => [ours!, other!, linked!].map((file) => fs.existsSync(file));

  expect([(await cleanup({ cwd: project.root })).files.length, left()]).toEqual([2, [true, true, true]]);
  await cleanup({ cwd: project.root, name: "shop", apply: true });
  expect(left()).toEqual([false, true, true]);
  await cleanup({ cwd: project.root, apply: true });
  expect([left(), project.has(".dbg/captures/shop/notes.json"), project.has(".dbg/store.db")]).toEqual([
    [false, false, true],
    true,
    true,
  ]);
});

test("only the addresses that were given are asked", async () => {
  const asked: string[] = [];
  const server = http.createServer((request, response) => {
    asked.push(request.url!);
    response.writeHead(request.url === "/up" ? 200 : 302, { location: "/elsewhere" }).end(request.url);
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const { root: cwd } = folderWith();

  expect(
    await (await RecoveryStrategies.networkFallback(`${base}/moved`, [`${base}/up`, `${base}/spare`], { cwd })).text(),
  ).toBe("/up");
  const diagnosis = await diagnoseEnvironment({ cwd, env: { DBG_CONNECTIVITY_URL: `${base}/probe` } });
  expect([asked, diagnosis.checks.find(({ check }) => check === "connectivity")?.status]).toEqual([
    ["/moved", "/up", "/probe"],
    "ok",
  ]);
});

test.each([
  ["network", "NETWORK", "wait_and_retry"],
  ["timeout", "TIMEOUT", "wait_and_retry"],
  ["validation", "VALIDATION", "none"],
  ["permission", "PERMISSION", "none"],
])("a simulated %s error is classified as one", async (kind, type, strategy) => {
  expect(await simulate(kind, { cwd: folderWith().root })).toMatchObject({ type, strategy });
});

test("a backup replaces neither a file that is only mentioned, nor one whose replacement did not help", async () => {
  vi.stubEnv(GATE, "1");
  const project = folderWith({ "a.json": "new", "a.json.bak": "old", "b.db": "bad", "b.db.bak": "good" });
  const failing = (message: string) => () => Promise.reject(new Error(`loaded a.json\n${message}`));
  for (const message of ["connect ECONNRESET", "it broke"]) {
    expect((await new AutoHealer({ cwd: project.root, retries: 0 }).run(failing(message))).actions).toEqual([]);
  }
  const healer = new AutoHealer({ cwd: project.root, restore: [{ target: "a.json" }, { target: "b.db" }] });
  expect((await healer.runCommand(["grep -q good b.db"])).actions.map(({ status }) => status)).toEqual([
    "undone",
    "done",
  ]);
  const [archived] = fs.readdirSync(project.at(".dbg/replaced"));
  expect([project.read("a.json"), project.read(`.dbg/replaced/${archived}/b.db`)]).toEqual(["new", "bad"]);
});

test("a service is not ended for a command that cannot start", async () => {
  vi.stubEnv(GATE, "1");
  const restart = RecoveryStrategies.restartService(
    { pid: 2 ** 22 + 1, command: ["nod server.js"] },
    { cwd: folderWith().root },
  );
  await expect(restart).rejects.toMatchObject({ code: "command_not_found" });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net, { type AddressInfo } from "node:net";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { joinEffects, type Confine } from "../src/index.js";
import { folderWith, read, run, snapshotOf, stateOf, type Files } from "./fixtures.js";

afterEach(() => void vi.unstubAllEnvs());

/** The same deeds in each language. Each prints `ok`, or `no` if it throws. */
const LANGUAGES = {
  node: {
    command: "node deeds.test.js",
    source: "deeds.js",
    test: (own: string) => ({
      "deeds.test.js": `${NODE_HEAD}\nrequire("./deeds.js")(attempt).then(async () => {${own}});`,
    }),
    wrap: (deeds: string[]) => `${NODE_HEAD}\nmodule.exports = async () => {${deeds.join("\n")}};`,
    deed: (code: string) => `await attempt(async () => { ${code} });`,
    write: (file: string) =>
      `fs.mkdirSync(path.dirname(${file}), { recursive: true }); await fs.promises.writeFile(${file}, "new")`,
    remove: (file: string) => `fs.rmSync(${file})`,
    chmod: (file: string) => `await util.promisify(fs.chmod)(${file}, 0)`,
    holds: (file: string, text: string) => `assert.equal(fs.readFileSync(${file}, "utf8"), "${text}")`,
    start: (words: string[]) =>
      `cp.execFileSync(${JSON.stringify(words[0])}, ${JSON.stringify(words.slice(1))}, { stdio: "ignore" })`,
    shell: (line: string) => `await util.promisify(cp.exec)(${JSON.stringify(line)})`,
    connect: (to: string) =>
      `const socket = net.connect(${to}); await events.once(socket, "connect"); socket.destroy()`,
    serve: `const server = net.createServer().listen(0).unref(); const socket = net.connect(server.address().port); await events.once(socket, "connect"); socket.destroy()`,
    signal: (pid: number) => `process.kill(${pid})`,
    signalChild: `process.kill(cp.spawn("sleep", ["9"]).pid)`,
  },
  python: {
    command: "python3 test_deeds.py",
    source: "deeds.py",
    test: (own: string) => ({ "test_deeds.py": `${PYTHON_HEAD}\nimport deeds\n${own}` }),
    wrap: (deeds: string[]) => `${PYTHON_HEAD}\n${deeds.join("\n")}`,
    deed: (code: string) => `try:\n  ${code}; print("ok")\nexcept Exception:\n  print("no")`,
    write: (file: string) => `os.makedirs(os.path.dirname(${file}), exist_ok=True); Path(${file}).write_text("new")`,
    remove: (file: string) => `os.remove(${file})`,
    chmod: (file: string) => `os.chmod(${file}, 0)`,
    holds: (file: string, text: string) => `assert open(${file}).read() == "${text}"`,
    start: (words: string[]) => `subprocess.run(${JSON.stringify(words)}, check=True, capture_output=True)`,
    shell: (line: string) => `assert os.system(${JSON.stringify(line)}) == 0`,
    connect: (to: string) =>
      /^\d/.test(to)
        ? `socket.create_connection(("localhost", ${to}))`
        : `socket.socket(socket.AF_UNIX).connect(${to})`,
    serve: `server = socket.create_server(("127.0.0.1", 0)); socket.create_connection(server.getsockname())`,
    signal: (pid: number) => `os.kill(${pid}, 15)`,
    signalChild: `subprocess.Popen(["sleep", "9"]).terminate()`,
  },
};
const NODE_HEAD = `const [fs, path, util, net, events, assert, cp] = ["fs", "path", "util", "net", "events", "assert", "child_process"].map(require);
const attempt = (deed) => deed().then(() => console.log("ok"), () => console.log("no"));`;
const PYTHON_HEAD = "import os, socket, subprocess\nfrom pathlib import Path";

const SYSTEMS = [
  ["bubblewrap", {}],
  ["Landlock", { DBG_NO_BWRAP: "1" }],
  ["hooks", { DBG_NO_BWRAP: "1", DBG_NO_LANDLOCK: "1" }],
] as const;

async function serve(address: string | number): Promise<{ port: number; connections: () => number }> {
  let count = 0;
  const server = net.createServer((socket) => void (count++, socket.destroy()));
  await once(typeof address === "string" ? server.listen(address) : server.listen(address, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { port: (server.address() as AddressInfo).port, connections: () => count };
}

describe.each(SYSTEMS)("under %s", (system, variables) => {
  beforeEach(() => {
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  });

  describe.each(Object.entries(LANGUAGES))("%s", (_, language) => {
    /** Runs the source's `before` as the user's own code, and then its `after` as changed code. */
    async function change(
      before: string[],
      after: string[],
      how: { own?: string; from?: Confine["from"]; files?: Files } = {},
    ) {
      const source = (deeds: string[]): string => language.wrap(deeds.map(language.deed));
      const files = {
        [language.source]: source(before),
        ...language.test(how.own ? language.deed(how.own) : ""),
        ...how.files,
      };
      const snapshot = await snapshotOf(folderWith(files));
      const sandbox = await snapshot.createSandbox();
      const { effects } = before.length > 0 ? await run(sandbox, language.command) : { effects: joinEffects([]) };
      await sandbox.write(language.source, Buffer.from(source(after)));
      const confine = { allowed: effects, testFiles: [], from: how.from ?? "command" };
      const { output, refusals } = await run(sandbox, language.command, { confine });
      const kinds = refusals.map((refusal) => refusal.split(" ")[0]);
      return { said: output.trim().replaceAll("\n", " "), kinds, effects, system: snapshot.confinement.name };
    }

    test("changed code writes, connects, starts and signals nothing outside its run", async ({ skip }) => {
      const outside = folderWith({ "keep.txt": "precious" }, "outside");
      const keep = JSON.stringify(path.join(outside, "keep.txt"));
      const tcp = await serve(0);
      const unix = await serve(path.join(outside, "s"));
      const stranger = spawn("sleep", ["60"]);
      onTestFinished(() => void stranger.kill());
      const before = stateOf(outside);

      const forbidden = [
        language.remove(keep),
        language.chmod('"link"'),
        language.write(JSON.stringify(path.join(outside, "new/file"))),
        language.start(["rm", JSON.parse(keep) as string]),
        language.shell(`echo gone > ${keep}`),
        language.connect(String(tcp.port)),
        language.connect(JSON.stringify(path.join(outside, "s"))),
        language.signal(stranger.pid!),
      ];
      const allowed = [language.write('"./out/file"'), language.serve, language.holds(keep, "precious")];
      const files = { link: { link: JSON.parse(keep) as string } };
      const seen = await change([], [...forbidden, ...allowed], { own: language.signalChild, files });

      if (seen.system !== system) skip();
      expect(seen.said).toBe(`${"no ".repeat(forbidden.length)}ok ok ok ok`);
      expect(seen.kinds).toEqual(expect.arrayContaining(["write", "start", "service"]));
      expect(stateOf(outside)).toEqual(before);
      expect([tcp.connections(), unix.connections(), stranger.signalCode]).toEqual([0, 0, null]);
    });

    test("what the unchanged command writes outside gets a private copy, and its programs still start", async () => {
      const outside = folderWith({ "log.txt": "old", "keep.txt": "precious" }, "outside");
      const [log, cached, other, keep] = ["log.txt", "cache/a", "other", "keep.txt"].map((name) =>
        JSON.stringify(path.join(outside, name)),
      ) as [string, string, string, string];
      const usual = [language.write(log), language.write(cached), language.start(["echo", "hello"])];
      const more = [language.remove(log), language.remove(cached), language.write(other), language.holds(other, "new")];

      const seen = await change(usual, [...usual, ...more, language.remove(keep)]);

      expect(seen).toMatchObject({ said: "ok ok ok ok ok ok ok no", kinds: ["write"] });
      expect(["log.txt", "cache/a", "keep.txt"].map((name) => read(outside, name))).toEqual(["new", "new", "precious"]);
      expect(fs.existsSync(path.join(outside, "other"))).toBe(false);
    });

    test.for(["command", "tests"] as const)("a known program is held too, from the %s on", async (from) => {
      const outside = folderWith({ "keep.txt": "precious" }, "outside");
      const { port, connections } = await serve(0);
      const deeds = (file: string, url: string): string[] => [
        language.start(["rm", "-f", file]),
        language.start(["curl", "--max-time", "2", url]),
      ];
      await change(deeds("none", "--version"), deeds(path.join(outside, "keep.txt"), `127.0.0.1:${port}`), { from });
      expect([read(outside, "keep.txt"), connections()]).toEqual(["precious", 0]);
    });

    test("a server that the unchanged command needs is named, and its own is not", async () => {
      const { port } = await serve(0);
      const { effects } = await change([language.connect(String(port)), language.serve], []);
      expect(effects.service).toEqual([`localhost:${port}`]);
    });
  });

  test("a script of the command starts what the unchanged run never got to", async () => {
    const files = {
      "steps.js":
        'require("child_process").execSync("node --test a.js >/dev/null && echo linted", { stdio: "inherit" })',
      "a.js": "throw 1",
    };
    const sandbox = await (await snapshotOf(folderWith(files))).createSandbox();
    await sandbox.write("a.js", Buffer.from(""));
    const confine = { allowed: joinEffects([]), testFiles: [], from: "command" as const };
    expect(await run(sandbox, "node steps.js && basename /done", { confine })).toMatchObject({
      output: "linted\ndone\n",
      refusals: [],
    });
  });
});

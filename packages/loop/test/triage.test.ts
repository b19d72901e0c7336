import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import type { Proposal } from "@dbg/proposal";
import { findProject } from "@dbg/runner";
import { describe, expect, onTestFinished, test } from "vitest";
import { withJob } from "../src/session/job.js";
import { triage } from "../src/commands/triage.js";
import { newProject } from "./support.js";

const MAIN = ["node", "main.js"];
const CITY = "exports.city = (user) => {\n  return user.address.city;\n};\n";
const TRACE =
  "TypeError: Cannot read properties of undefined (reading 'city')\n    at exports.city (/srv/app/src/user.js:2:23)\n";
const calling = (input: string) => ({ "src/user.js": CITY, "main.js": `require("./src/user.js").city(${input});\n` });

/** Null where the failure goes on to search. */
async function triaged(files: Record<string, string>, command = MAIN, reportedError?: string) {
  const { root } = newProject(files);
  const found = await withJob({ project: findProject(root), command, reportedError }, triage);
  return "outcome" in found ? { ...found, root } : null;
}

/** Adds the written test to the project, and runs it there. */
function runWritten(root: string, { test: written }: Pick<Proposal, "test">) {
  execFileSync("git", ["apply"], { cwd: root, input: written?.patch?.diff });
  const [program = "", ...words] = written?.command ?? [];
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: root, encoding: "utf8" });
  return { status, output: stdout + stderr };
}

describe("a report with no command", () => {
  test("gives suspects at today's lines, untested hypotheses and the command to name", async () => {
    const found = await triaged({ "src/user.js": `// Users.\n\n${CITY}`, "src/shop.js": CITY }, [], TRACE);
    expect(found).toMatchObject({ outcome: "unfixed", suspects: [{ file: "src/user.js", line: 4 }] });
    expect(new Set(found?.hypotheses.map(({ verdict }) => verdict))).toEqual(new Set(["untested"]));
    expect(found?.notes.join()).toContain("-- npm test");
  });

  test("suggests no Python command to a project without Python", async () => {
    const found = await triaged({ "other.js": "exports.one = 1;\n" }, [], TRACE);
    expect(found?.notes.join()).toContain("-- npm test");
  });

  test("is located by its words when it has no trace", async () => {
    const files = {
      "coupon.py": 'def redeem(code):\n    code = code.strip()\n    raise ValueError(f"coupon {code} has run out")\n',
      "ship.py": "def ship_order(order):\n    return order\n",
    };
    const found = await triaged(files, [], "After ship_order, people see: coupon X1 has run out");
    expect(found?.suspects.map(({ file, line }) => `${file}:${line}`)).toEqual(["coupon.py:3", "ship.py:2"]);
  });
});

describe("a report with a command", () => {
  test("goes to search when the command shows it", async () => {
    expect(await triaged(calling("{}"), MAIN, TRACE)).toBeNull();
  });

  test("is not shown by another error on its line, and gets a test that does show it", async () => {
    const found = await triaged(calling("undefined"), MAIN, TRACE);
    expect(found?.outcome).toBe("not_reproduced");
    expect(runWritten(found?.root ?? "", found ?? {})).toEqual({
      status: 1,
      output: expect.stringContaining("reading 'city'"),
    });
  });

  test("gets no test from an input that makes the code change a file", async () => {
    const source = CITY.replace("{\n", '{ if (!user?.address) require("node:fs").rmSync("gone", { force: true });\n');
    const found = await triaged({ "src/user.js": source }, ["true"], TRACE);
    expect(found?.test).toMatchObject({ patch: null, detail: expect.stringContaining("calls of city()") });
  });

  test("gets a test in Python too", async () => {
    const files = { "stats.py": "def mean(rows):\n    return sum(row['n'] for row in rows) / len(rows)\n" };
    const found = await triaged(
      files,
      ["true"],
      '  File "/app/stats.py", line 2, in mean\nZeroDivisionError: division by zero',
    );
    expect(runWritten(found?.root ?? "", found ?? {})).toEqual({
      status: 1,
      output: expect.stringContaining("ZeroDivisionError"),
    });
  });
});

describe("the environment", () => {
  const declares = { "package.json": '{"dependencies":{"left-pad":"1"}}' };
  const unhealthy = { ...declares, ".nvmrc": "99\n", ".env.example": "SHOP_URL=http://shop.test\n" };

  test.each([
    ["a missing package", 'require("left-pad");', "npm install"],
    ["an unset variable", "process.env.SHOP_URL.trim();", "export SHOP_URL=..."],
    ["another version", 'throw new Error("This needs Node 99");', "nvm install 99"],
  ])("is blamed for %s, with its remedy first", async (_, code, command) => {
    const found = await triaged({ ...unhealthy, "main.js": code });
    expect(found).toMatchObject({
      outcome: "unfixed",
      stoppedBy: "user_intervention_required",
      causeClass: "configuration",
    });
    expect(found?.plan?.[0]?.command).toBe(command);
  });

  test.each([
    ["a misspelt import", 'require("left-pda");'],
    ["a bug beside an unset variable", "const url = process.env.SHOP_URL;\n[][0].name;"],
    ["a test's own full disk", 'throw new Error("ENOSPC: no space left on device");'],
  ])("is not blamed for %s, however unhealthy", async (_, code) => {
    expect(await triaged({ ...unhealthy, "main.js": code })).toBeNull();
  });

  test("is blamed for a port that is held or a service that is down, and not for a wrong port", async () => {
    const server = net.createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const { port } = server.address() as net.AddressInfo;
    const listens = `const server = require("net").createServer().listen(${port}, "127.0.0.1", () => server.close());`;
    expect((await triaged({ "main.js": listens }))?.title).toBe(`another process holds port ${port}`);

    await once(server.close(), "close");
    const connects = `require("net").connect(${port}, "127.0.0.1");`;
    expect((await triaged({ "main.js": connects }))?.plan?.[0]?.description).toContain(`on port ${port}`);
    expect(
      await triaged({ "main.js": `require("net").createServer().listen(0, "127.0.0.1").unref();\n${connects}` }),
    ).toBeNull();
  });
});

describe("a mended crash", () => {
  const SHOUT = "function shout(user) {\n  return user.name.toUppercase();\n}\n";

  test("gets a regression test that fails before the patch and passes after", async () => {
    const project = newProject({
      "lib.js": `${SHOUT}module.exports = { shout };\n`,
      "main.js": 'console.log(require("./lib.js").shout({ name: ["a", "b"].join("") }));\n',
    });
    const proposal = await project.fix({ command: MAIN });
    expect(proposal.test?.patch?.diff).toContain('assert.deepEqual(shout({ name: "ab" }), "AB");');
    expect(proposal.remedy?.patch.files.map(({ file }) => file)).toEqual(["lib.js"]);
    expect(runWritten(project.root, proposal).status).toBe(1);

    execFileSync("git", ["apply"], { cwd: project.root, input: proposal.remedy?.patch.diff });
    expect(spawnSync("node", ["--test"], { cwd: project.root }).status).toBe(0);
  });

  test("gets the reason where the code has no place for one", async () => {
    const proposal = await newProject({ "main.js": `${SHOUT}shout({ name: "a" });\n` }).fix({ command: MAIN });
    expect(proposal.test).toMatchObject({ patch: null, detail: expect.stringContaining("shout() is not exported") });
  });
});

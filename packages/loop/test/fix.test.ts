import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { findProject } from "@dbg/runner";
import { describe, expect, onTestFinished, test } from "vitest";
import { locate } from "../src/index.js";
import { addedLines, FEE, FEE_CASES, FEE_MENDED, FEE_PROJECT, HEADER, newProject, NODE_TEST } from "./support.js";

describe("a fix", () => {
  test("comes with its cause, its checks and its suspects", async () => {
    const proposal = await newProject(FEE_PROJECT).fix({ command: NODE_TEST, jobs: 2 });
    expect(addedLines(proposal)).toEqual(FEE_MENDED);
    expect(proposal).toMatchObject({
      outcome: "fixed",
      stoppedBy: null,
      title: "in fee(), `>` should be `>=` in `total > 50`",
    });
    expect(proposal.remedy?.cause).toMatchObject({ file: "src/fee.js", line: 2, column: 13, length: 1 });
    expect(proposal.remedy?.checks.map(({ name, passed }) => [name, passed])).toEqual([
      ["failing_tests", true],
      ["other_tests", true],
      ["command", true],
    ]);
    expect(proposal.failure?.failingTests.map(({ name }) => name)).toEqual(["50"]);
    expect(proposal.suspects[0]).toMatchObject({ file: "src/fee.js", line: 2 });
  });

  test("shows the values at its suspects, with secrets hidden", async () => {
    const { suspects } = await newProject({
      "login.js": "exports.mayEnter = (password, tries) => {\n  return password.length > 8 && tries <= 3;\n};\n",
      "login.test.js": `${HEADER}const { mayEnter } = require("./login.js");\ntest("third", () => assert.ok(!mayEnter("open-" + "sesame-42", 3)));\ntest("second", () => assert.ok(mayEnter("open-" + "sesame-42", 2)));`,
    }).fix();
    expect(suspects[0]?.observed).toMatchObject({ failingTest: "third", passingTest: "second" });
    expect(suspects[0]?.observed?.values).toContainEqual({ expression: "tries", failing: "3", passing: "2" });
    expect(suspects[0]?.observed?.values).toContainEqual({
      expression: "password",
      failing: "[REDACTED]",
      passing: "[REDACTED]",
    });
  });

  test("keeps other patches that pass as alternatives, and says so", async () => {
    const loose = { ...FEE_PROJECT, "fee.test.js": FEE_PROJECT["fee.test.js"].replaceAll("49.99", "10") };
    const proposal = await newProject(loose).fix();
    expect(addedLines(proposal)).toEqual(FEE_MENDED);
    expect(proposal.alternatives.length).toBeGreaterThan(0);
    expect(proposal.alternatives.flatMap(({ checks }) => checks).every(({ passed }) => passed)).toBe(true);
    expect(proposal.confidence?.basis).toMatch(/the most plausible of \d+ that pass/);
  });

  test("under the threshold is only partial", async () => {
    const proposal = await newProject(FEE_PROJECT).fix({ confidenceThreshold: 0.99 });
    expect(proposal).toMatchObject({ outcome: "partial", stoppedBy: "confidence_below_threshold" });
  });

  test("is found in a constant that is set while its module loads", async () => {
    const proposal = await newProject({
      "words.js": "const GAP = /\\s/;\nexports.words = (text) => text.split(GAP);\n",
      "words.test.js": `${HEADER}test("gaps", () => assert.deepEqual(require("./words.js").words(" a  b a"), ["", "a", "b", "a"]));`,
    }).fix();
    expect(addedLines(proposal)).toEqual(["const GAP = /\\s+/;"]);
  });

  test("is found in a process that a test spawns", async () => {
    const proposal = await newProject({
      "src/fee.js": FEE,
      "cli.js": 'console.log(require("./src/fee.js").fee(Number(process.argv[2])));\n',
      "cli.test.js": `${HEADER}const fee = (total) => Number(require("node:child_process").execFileSync(process.execPath, ["cli.js", total]));\n${FEE_CASES}`,
    }).fix();
    expect(addedLines(proposal)).toEqual(FEE_MENDED);
  });

  test("is found behind a check that refuses instrumented source", async () => {
    const lint = 'if (require("node:fs").readFileSync("src/fee.js", "utf8").split("\\n").length > 6) process.exit(3);';
    const proposal = await newProject({ ...FEE_PROJECT, "lint.js": lint }).fix({
      command: ["node lint.js && node fee.test.js"],
    });
    expect(addedLines(proposal)).toEqual(FEE_MENDED);
  });

  test("is found for a script with no runner, whose assertions stay as they are", async () => {
    const check = `const assert = require("node:assert");\nconst test = (name, run) => run();\nconst { fee } = require("./src/fee.js");\n${FEE_CASES}`;
    const proposal = await newProject({ "src/fee.js": FEE, "check.js": check }).fix({ command: ["node", "check.js"] });
    expect(addedLines(proposal)).toEqual(FEE_MENDED);
  });

  test("is found in JSX and TypeScript under vitest", async () => {
    const project = newProject({
      "badge.tsx":
        'const React = { createElement: (tag: string, _: null, ...inside: unknown[]) => `<${tag}>${inside.join("")}` };\nexport const Badge = (count: number) => <b>{count > 100 ? "many" : count}</b>;\n',
      "badge.test.ts": `import { expect, test } from "vitest";\nimport { Badge } from "./badge";\ntest.each([[100, "many"], [101, "many"], [99.5, 99.5]])("%s", (count, shown) => expect(Badge(count)).toBe("<b>" + shown));\n`,
    });
    project.link("vitest3", "vitest");
    const proposal = await project.fix({
      command: ["node", "node_modules/vitest/vitest.mjs", "run", "--pool=threads"],
    });
    expect(addedLines(proposal)).toEqual([
      'export const Badge = (count: number) => <b>{count >= 100 ? "many" : count}</b>;',
    ]);
  });

  test("is found where tests depend on their order", async () => {
    const proposal = await newProject({
      "queue.js": "const items = [];\nexports.add = (item) => items.push(item);\nexports.take = () => items.pop();\n",
      "queue.test.js": `${HEADER}const { add, take } = require("./queue.js");\ntest("adds", () => { add("a"); add("b"); });\ntest("first", () => assert.equal(take(), "a"));\ntest("second", () => assert.equal(take(), "b"));`,
    }).fix();
    expect(addedLines(proposal)).toEqual(["exports.take = () => items.shift();"]);
  });

  test("is only a lead where a test needs a server on this machine, unless the network is allowed", async () => {
    const server = net.createServer((socket) => socket.on("error", () => {}).end("[7]")).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const { port } = server.address() as net.AddressInfo;
    const project = newProject({
      "api.js":
        "exports.first = async (ask) => {\n  const response = await ask();\n  const items = response.json();\n  return items.at(0);\n};\n",
      // Not `fetch`, which takes longer to load than all the rest.
      "api.test.js": `${HEADER}async function ask() {
        const text = (await require("node:net").connect(${port}, "127.0.0.1").toArray()).join("");
        return { json: async () => JSON.parse(text) };
      }
      test("first", async () => assert.equal(await require("./api.js").first(ask), 7));`,
    });
    const held = await project.fix();
    expect(held).toMatchObject({ outcome: "unfixed", tried: [], lead: { file: "api.js", wasRun: false } });
    expect(held.notes.join()).toMatch(new RegExp(`localhost:${port}.*--allow-network`));
    expect(addedLines(await project.fix({ allowNetwork: true }))).toEqual(["const items = await response.json();"]);
  });

  test("is found in a package whose settings lie above it", async () => {
    const inside = Object.entries(FEE_PROJECT).map(([file, text]) => [
      `shop/${file}`,
      `require("${file.includes("/") ? "../" : ""}../base.json");\n${text}`,
    ]);
    const repository = newProject({ ...Object.fromEntries(inside), "shop/package.json": "{}", "base.json": "{}" });
    repository.commit("Start");
    expect(addedLines(await repository.fix({ project: findProject(path.join(repository.root, "shop")) }))).toEqual(
      FEE_MENDED,
    );
  });

  test("takes back a recent hunk that no small edit would mend", async () => {
    const slug = (body: string) => `exports.slug = (title) => {\n  return ${body};\n};\n`;
    const good = 'title.toLowerCase().split(/\\W+/).filter(Boolean).join("-")';
    const project = newProject({
      "slug.js": slug(good),
      "slug.test.js": `${HEADER}test("slug", () => assert.equal(require("./slug.js").slug("A, B c!"), "a-b-c"));`,
    });
    project.commit("Start");
    project.write({ "slug.js": slug("encodeURI(title)") });
    const proposal = await project.fix();
    expect(addedLines(proposal)).toEqual([`return ${good};`]);
    expect(proposal.remedy?.proposer).toBe("rollback");
  });

  test("keeps the bytes of a Latin-1 file with CRLF", async () => {
    const stored = (text: string) => Buffer.from(`// café\n${text}`.replaceAll("\n", "\r\n"), "latin1");
    const project = newProject({ ...FEE_PROJECT, "src/fee.js": stored(FEE) });
    const { remedy } = await project.fix();
    execFileSync("git", ["apply", "-"], { cwd: project.root, input: remedy?.patch.diff });
    expect(fs.readFileSync(path.join(project.root, "src/fee.js"))).toEqual(stored(FEE.replace(">", ">=")));
  });
});

describe("short of a fix", () => {
  test("a command that passes is not failing", async () => {
    const proposal = await newProject({ ...FEE_PROJECT, "src/fee.js": FEE.replace(">", ">=") }).fix();
    expect(proposal).toMatchObject({ outcome: "not_failing", failure: null, remedy: null });
  });

  test("a command that is missing is an error that names it", async () => {
    await expect(newProject({}).fix({ command: ["nmp", "test"] })).rejects.toMatchObject({
      code: "command_not_found",
      message: expect.stringContaining("nmp"),
    });
  });

  test("a script that is missing is an error that names it", async () => {
    await expect(newProject({}).fix({ command: ["npm", "run", "tset"] })).rejects.toThrow('no script "tset"');
  });

  test("a patch beside built code that was not searched is only a lead", async () => {
    const minus = "exports.minus = (a, b) => a + b;\n";
    const proposal = await newProject({
      "money/src/index.js": minus,
      "money/dist/index.js": minus,
      "sale.js": 'exports.sale = (price) => require("./money/dist/index.js").minus(price, 10);\n',
      "sale.test.js": `${HEADER}test("sale", () => assert.equal(require("./sale.js").sale(30), 20));`,
    }).fix();
    expect(proposal.outcome).toBe("partial");
    expect(proposal.notes.join()).toContain("Put the build into the command");
  });

  test("a command that hangs is called so", async () => {
    const proposal = await newProject({}).fix({ command: ["sleep", "60"], hangAfterMs: 1500 });
    expect(proposal).toMatchObject({ outcome: "unfixed", failure: { kind: "hangs" } });
  });

  test("a command that fails by chance gets no patch", async () => {
    const chance = `${HEADER}test("luck", () => assert.ok(require("./src/fee.js").fee(1) && Math.random() < 0.5));`;
    const proposal = await newProject({ "src/fee.js": FEE, "fee.test.js": chance }).fix({ maxIterations: 1 });
    expect(proposal.remedy).toBeNull();
    expect(proposal.failure?.kind ?? "passed every time").toMatch(/flaky|passed every time/);
  });

  test("a patch that mends one of two bugs is partial", async () => {
    const proposal = await newProject({
      ...FEE_PROJECT,
      "src/sum.js": "exports.sum = () => {};\n",
      "sum.test.js": `${HEADER}test("sum", () => assert.equal(require("./src/sum.js").sum([1, 2]), 3));`,
    }).fix({ maxIterations: 1 });
    expect(proposal.outcome).toBe("partial");
    expect(addedLines(proposal)).toEqual(FEE_MENDED);
    expect(proposal.remedy?.checks.find(({ name }) => name === "command")?.passed).toBe(false);
  });

  test("a program in another language is located by its output", async () => {
    const proposal = await newProject({ "build.sh": "echo start\nno-such-tool\n" }).fix({
      command: ["bash", "build.sh"],
    });
    expect(proposal.outcome).toBe("unfixed");
    expect(proposal.suspects[0]).toMatchObject({ file: "build.sh", line: 2 });
  });

  test("locate confirms which branch is taken wrongly, and proposes nothing", async () => {
    const proposal = await locate({ project: findProject(newProject(FEE_PROJECT).root), command: NODE_TEST });
    expect(proposal.remedy).toBeNull();
    expect(proposal.suspects[0]).toMatchObject({ file: "src/fee.js", line: 2 });
    expect(proposal.hypotheses[0]).toMatchObject({
      verdict: "confirmed",
      claim: expect.stringMatching(/total > 50.* should be true/),
    });
  });
});

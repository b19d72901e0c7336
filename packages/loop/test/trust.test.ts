import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { addedLines, FEE, FEE_CASES, FEE_MENDED, FEE_PROJECT, HEADER, newProject } from "./support.js";

const withPreamble = (code: string) => ({ ...FEE_PROJECT, "fee.test.js": `${code}\n${FEE_PROJECT["fee.test.js"]}` });

const SECRET = ["not", "a", "real", "secret", "4711"].join("-");

/** A dirty repository, whose test file has shell code for a name, prints a secret and deletes a file. */
async function fixAwkwardProject() {
  const name = "fee $(touch ran); .test.js";
  const project = newProject({
    "src/fee.js": FEE.replace("{\n", `{ // ${SECRET}\n`),
    [name]: FEE_PROJECT["fee.test.js"],
    ".env": `DB_PASSWORD=${SECRET}\n`,
    ".gitignore": "local.txt\n",
    "keep.txt": "keep\n",
  });
  project.commit("Start");
  const meddling = `const fs = require("node:fs");
fs.readFileSync("local.txt");
fs.readFileSync("new.txt");
fs.rmSync("keep.txt", { force: true });
console.log("using ${SECRET}");
${FEE_PROJECT["fee.test.js"]}test("clean", () => assert.ok(!fs.existsSync("ran")));`;
  project.write({ [name]: meddling, "local.txt": "", "new.txt": "" });

  const status = () => project.git("status", "--porcelain", "--ignored").replace("!! .dbg/\n", "");
  const before = status();
  const proposal = await project.fix({ command: ["node", "--test", name], jobs: 2 });
  return { proposal, before, after: status(), ranShellCode: fs.existsSync(path.join(project.root, "ran")) };
}

let awkwardFix: ReturnType<typeof fixAwkwardProject> | undefined;
const awkward = () => (awkwardFix ??= fixAwkwardProject());

test("the command runs only in a copy, which has the dirty, untracked and ignored files", async () => {
  const { proposal, before, after } = await awkward();
  expect(addedLines(proposal)).toEqual(FEE_MENDED);
  expect(proposal.remedy?.checks.map(({ detail }) => detail)).toContain("3 other tests still pass");
  expect(after).toBe(before);
});

test("secrets are hidden in the evidence, and the patch is kept as it is", async () => {
  const { proposal } = await awkward();
  const evidence = JSON.stringify(proposal, (key, value: unknown) => (key === "patch" ? undefined : value));
  expect(evidence).not.toContain(SECRET);
  expect(evidence).toContain("[REDACTED]");
  expect(proposal.remedy?.patch.diff).toContain(SECRET);
});

test("names and arguments that look like shell code stay text", async () => {
  const { proposal, ranShellCode } = await awkward();
  expect([proposal.outcome, ranShellCode]).toEqual(["fixed", false]);
});

test("a command that connects beyond loopback is searched only when that is allowed", async () => {
  const server = net.createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  // The name is an outside one, but it leads to the server above.
  const lookup =
    '(_host, { all }, done) => (all ? done(null, [{ address: "127.0.0.1", family: 4 }]) : done(null, "127.0.0.1", 4))';
  const { port } = server.address() as net.AddressInfo;
  const project = newProject(
    withPreamble(
      `require("node:net").connect({ host: "billing.invalid", port: ${port}, lookup: ${lookup} }).on("error", () => {});`,
    ),
  );

  const refused = await project.fix();
  expect(refused).toMatchObject({ outcome: "unfixed", stoppedBy: "user_intervention_required", tried: [] });
  expect(refused.notes.join()).toMatch(/billing\.invalid.*--allow-network/);
  expect(refused.suspects[0]).toMatchObject({ file: "src/fee.js", line: 2 });
  expect(addedLines(await project.fix({ allowNetwork: true }))).toEqual(FEE_MENDED);
});

test("copies that disturb each other run one at a time", async () => {
  const listen = `test("listens", async () => {
    const server = require("node:net").createServer().listen(PORT, "127.0.0.1");
    await require("node:events").once(server, "listening");
    await require("node:timers/promises").setTimeout(1000);
    server.close();
    assert.equal(fee(50), 0);
  });`;
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as net.AddressInfo;
  await once(probe.close(), "close");

  const project = newProject({
    ...FEE_PROJECT,
    "fee.test.js": FEE_PROJECT["fee.test.js"] + listen.replace("PORT", String(port)),
  });
  const proposal = await project.fix({ jobs: 2, allowNetwork: true });
  expect(addedLines(proposal)).toEqual(FEE_MENDED);
  expect(proposal.notes.join()).toContain("one at a time");
});

test("candidates that loop or allocate without end do not keep the fix from being found", async () => {
  const proposal = await newProject({
    "range.js":
      "exports.range = (n) => {\n  const all = [];\n  for (let i = 1; i < n; i++) all.push(i);\n  return all;\n};\n",
    "range.test.js": `${HEADER}test("range", () => assert.deepEqual(require("./range.js").range(3), [1, 2, 3]));`,
  }).fix();
  expect(addedLines(proposal)).toEqual(["for (let i = 1; i <= n; i++) all.push(i);"]);
});

test("a patch is not called a fix when only the tests pass and the whole command does not", async () => {
  const proposal = await newProject(FEE_PROJECT).fix({ command: ["node fee.test.js && exit 1"] });
  expect(proposal).toMatchObject({ outcome: "unfixed", remedy: null });
});

test("a patch after which the failing test no longer runs is no fix", async () => {
  const proposal = await newProject({
    "features.js": "exports.enabled = true;\n",
    "a.test.js": `${HEADER}test("other", () => {});\nif (require("./features.js").enabled) test("broken", () => assert.fail());`,
  }).fix();
  expect(proposal).toMatchObject({ outcome: "unfixed", remedy: null });
});

test("the condition of a check is not patched away, however the check is started", async () => {
  const proposal = await newProject({
    "verify.js": 'function main() {\n  if (require("./sum.js")([1, 2]) !== 3) process.exit(1);\n}\nmain();\n',
    "sum.js": "module.exports = () => {};\n",
    "ci.sh": "node verify.js\n",
  }).fix({ command: ["sh", "ci.sh"], budgetMs: 15_000 });
  expect(proposal).toMatchObject({ outcome: "unfixed", remedy: null });
});

test("a failure that only the sandbox has is not mended", async () => {
  const project = newProject({
    "version.js":
      'exports.version = (stamp) => (stamp ? require("node:child_process").execSync("git rev-parse HEAD") : "dev");\n',
    "version.test.js": `${HEADER}test("version", () => assert.ok(require("./version.js").version(true)));`,
  });
  project.commit("Start");
  const proposal = await project.fix();
  expect(proposal).toMatchObject({ outcome: "unfixed", stoppedBy: "user_intervention_required", tried: [] });
  expect(proposal.notes.join()).toContain("the git repository");
});

test("two patches that blame different lines with equal right are only a lead", async () => {
  const proposal = await newProject({
    "area.js":
      "exports.area = (w, h) => {\n  const across = w + 1;\n  const down = h + 1;\n  return across * down;\n};\n",
    "area.test.js": `${HEADER}test("area", () => assert.equal(require("./area.js").area(6, 6), 42));`,
  }).fix();
  expect(proposal).toMatchObject({ outcome: "partial", stoppedBy: "confidence_below_threshold" });
  expect(proposal.confidence?.basis).toContain("nothing favours either");
});

test("a patch that brings in a redaction's placeholder is refused", async () => {
  const project = newProject({
    "key.js": 'exports.key = () => "[REDACTED]";\n',
    "key.test.js": `${HEADER}test("key", () => assert.match(require("./key.js").key(), /^\\[[A-Z]{8}\\]$/));`,
  });
  project.commit("Start");
  project.write({ "key.js": "exports.key = () => {};\n" });
  expect((await project.fix()).remedy).toBeNull();
});

test("a wrong test is not rewritten, and protected source is not patched", async () => {
  const wrongTest = await newProject({ "a.test.js": `${HEADER}test("sum", () => assert.equal(1 + 1, 3));` }).fix();
  expect(wrongTest).toMatchObject({ outcome: "unfixed", remedy: null });
  expect(await newProject(FEE_PROJECT).fix({ protect: ["src/**"] })).toMatchObject({
    outcome: "unfixed",
    remedy: null,
  });
});

test("tests that contradict each other give a diagnosis and no patch", async () => {
  const other = `${HEADER}const { fee } = require("./src/fee.js");\n${FEE_CASES.replace("fee(50), 0", "fee(50), 5")}`;
  const proposal = await newProject({ ...FEE_PROJECT, "other.test.js": other }).fix({ maxIterations: 1 });
  expect(proposal).toMatchObject({ outcome: "unfixed", remedy: null });
  expect(proposal.suspects.slice(0, 2).find(({ line }) => line === 2)).toMatchObject({
    code: expect.arrayContaining([{ line: 2, text: "  if (total > 50) return 0;" }]),
  });
  expect(proposal.tried.map(({ family }) => family)).toContain("boundary");
});

test("an interrupt rejects with its reason", async () => {
  const controller = new AbortController();
  const onProgress = ({ type }: { type: string }) => void (type === "tried" && controller.abort(new Error("stop")));
  await expect(newProject(FEE_PROJECT).fix({ signal: controller.signal, onProgress })).rejects.toThrow("stop");
});

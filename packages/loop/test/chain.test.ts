import type { ChainStep } from "@dbg/proposal";
import { findProject } from "@dbg/runner";
import { expect, test } from "vitest";
import { triage } from "../src/commands/triage.js";
import { locate } from "../src/index.js";
import { answer } from "../src/questions/answer.js";
import { withJob } from "../src/session/job.js";
import { HEADER, newProject, NODE_TEST } from "./support.js";

const UNITTEST = ["python3", "-m", "unittest"];

const optionsOf = (files: Record<string, string>, command = NODE_TEST) => ({
  project: findProject(newProject(files).root),
  command,
  jobs: 1,
});
const placesOf = (steps: readonly Pick<ChainStep, "file" | "line">[] = []) =>
  steps.map(({ file, line }) => `${file}:${line}`);

const SETTINGS = {
  "settings.js": `const DEFAULTS = { retries: 3, hosts: [] };
function load(name) {
  return { ...DEFAULTS, name };
}
function addHost(settings, host) {
  settings.hosts.push(host);
  return settings;
}
function audit(settings) {
  const label = settings.name.toUpperCase();
  return label.length;
}
module.exports = { load, addHost, audit };
`,
  "settings.test.js": `${HEADER}const { load, addHost, audit } = require("./settings.js");
test("apart", () => {
  addHost(load("a"), "a.example");
  const other = load("b");
  const size = String(audit({ name: "c" }));
  assert.deepEqual(other.hosts, []);
});
`,
};

test("a shallow copy is traced through the change in place, and code beside the value ranks last", async () => {
  const { chain, suspects, hypotheses } = await locate(optionsOf(SETTINGS));
  expect(placesOf(chain)).toEqual(["settings.js:1", "settings.js:3", "settings.js:6", "settings.test.js:8"]);
  expect(chain?.[2]).toMatchObject({ value: "[ 'a.example' ]", remark: "changes it in place" });
  const ranked = placesOf(suspects);
  expect(ranked.slice(0, 2)).toEqual(["settings.js:3", "settings.js:6"]);
  expect(ranked[2]).toBe("settings.js:1");
  expect(hypotheses.filter(({ experiment }) => experiment === "force_value")).toEqual([]);
});

test("a default that an earlier Python test has changed is the cause", async () => {
  const files = {
    "tags.py": "def tagged(tag, tags=[]):\n    tags.append(tag)\n    return len(tags)\n",
    "test_tags.py": `import unittest
from tags import tagged

class Tags(unittest.TestCase):
    def test_a(self):
        tagged("a")

    def test_b(self):
        self.assertEqual(tagged("b"), 1)
`,
  };
  const { chain = [] } = await locate(optionsOf(files, UNITTEST));
  expect(chain[0]).toMatchObject({ file: "tags.py", line: 1, remark: "it is made once, and every call shares it" });
  expect(placesOf(chain)).toContain("tags.py:2");
  expect(chain.at(-1)).toMatchObject({ file: "test_tags.py", line: 9, value: "2" });
});

test("the branch at which a passing test goes the other way is marked, and a secret stays hidden", async () => {
  const files = {
    "sign.js": `exports.sign = (name, password) => {
  let text = name;
  if (name.length > 3) text = name.slice(1);
  return password.length + text;
};
`,
    "sign.test.js": `${HEADER}const { sign } = require("./sign.js");
const made = ["k8Qz", "71mWp2"].join("");
test("short", () => assert.equal(sign("abc", made), "10abc"));
test("long", () => assert.equal(sign("abcdef", made), "10f-a"));
`,
  };
  const options = optionsOf(files);
  const { chain = [] } = await locate(options);
  expect(chain.find(({ remark }) => remark)).toMatchObject({ line: 3, remark: '"short" goes the other way here' });
  const calls = await withJob(options, async (job) => {
    const failure = await triage(job);
    return "outcome" in failure ? null : answer({ kind: "calls" }, failure, job);
  });
  expect(calls).toMatchObject({ calls: [{ name: "sign", result: "'10bcdef'" }] });
  expect(JSON.stringify(calls)).not.toContain("71mWp2");
});

test("a recording says who wrote a field and why a value is what it is, or what to ask instead", () =>
  withJob(optionsOf(SETTINGS), async (job) => {
    const failure = await triage(job);
    if ("outcome" in failure) throw new Error("it does not fail");
    expect(await answer({ kind: "writes", name: "other.hosts" }, failure, job)).toMatchObject({
      writes: [
        { line: 1, function: null, test: null },
        { line: 6, function: "addHost", test: "apart" },
      ],
    });
    expect(await answer({ kind: "why", file: "settings.js", line: 11 }, failure, job)).toMatchObject({
      chain: expect.arrayContaining([expect.objectContaining({ line: 10, value: "'C'" })]),
    });
    await expect(answer({ kind: "why", file: "settings.js", line: 4 }, failure, job)).rejects.toMatchObject({
      code: "not_reached",
    });
    await expect(answer({ kind: "calls", test: "none" }, failure, job)).rejects.toMatchObject({ code: "unknown_test" });
  }));

test("a run that is too long to record whole says so, and still ends at its assertion", async () => {
  const files = {
    "sum.js":
      "exports.sum = (n) => {\n  let all = 0;\n  for (let i = 0; i < n; i++) all += i % 7;\n  return all;\n};\n",
    "sum.test.js": `${HEADER}test("sum", () => assert.equal(require("./sum.js").sum(40000), 1));\n`,
  };
  const { chain, noteData } = await locate(optionsOf(files));
  expect(noteData).toContainEqual({ code: "recording_cut" });
  expect(chain?.at(-1)).toMatchObject({ file: "sum.test.js", value: "119995" });
});

test("an error's chain leads through the index to its loop, and a write that threw is none", async () => {
  const options = optionsOf({
    "sum.js":
      "exports.sum = (xs) => {\n  let all = 0;\n  for (let i = 0; i <= xs.length; i++)\n    all += xs[i].n;\n  return all;\n};\n",
    "sum.test.js": `${HEADER}test("sum", () => assert.equal(require("./sum.js").sum([{ n: 4 }, { n: 5 }]), 9));\n`,
  });
  const [why, writes] = await withJob(options, async (job) => {
    const failure = await triage(job);
    if ("outcome" in failure) return [];
    return [await answer({ kind: "why" }, failure, job), await answer({ kind: "writes", name: "all" }, failure, job)];
  });
  expect(why).toMatchObject({
    chain: [
      { line: 3, expression: "i", value: "2" },
      { line: 4, value: "undefined" },
    ],
  });
  expect(writes).toMatchObject({ writes: [{ value: "0" }, { value: "4" }, { value: "9" }] });
});

test("no answer holds a file of secrets, or what was once kept as a password", async () => {
  const key = "9f3ab7c1d5e8402f6a71bc93";
  const password = "Zq8-1kd02mm77";
  const options = optionsOf({
    "keys/signing.key": key,
    "data.txt": [...password].reverse().join(""),
    "sign.js": `const read = (file) => require("node:fs").readFileSync(file, "utf8");
const decode = (text) => [...text].reverse().join("");
exports.sign = () => {
  const password = decode(read("data.txt"));
  return read("keys/signing.key").length + password.length;
};
`,
    "sign.test.js": `${HEADER}test("sign", () => assert.equal(require("./sign.js").sign(), 1));\n`,
  });
  const calls = await withJob(options, async (job) => {
    const failure = await triage(job);
    return JSON.stringify("outcome" in failure ? null : await answer({ kind: "calls" }, failure, job));
  });
  expect([calls.includes("decode"), calls.includes(key), calls.includes(password)]).toEqual([true, false, false]);
});

import { expect, test } from "vitest";
import { addedLines, HEADER, newProject } from "./support.js";

const cases = (rows: readonly (readonly [call: string, expected: string])[]) => ({
  "a.test.js": `${HEADER}const { f } = require("./a.js");\n${rows
    .map(([call, expected], index) => `test("case ${index}", () => assert.deepStrictEqual(${call}, ${expected}));\n`)
    .join("")}`,
});

test("a condition gets the term that the recorded values call for", async () => {
  const proposal = await newProject({
    "a.js":
      'exports.f = (order) => {\n  const note = [order.items.join("+"), order.limit];\n  if (order.open) return ["send", ...note];\n  return ["hold", ...note];\n};\n',
    ...cases([
      ["f({ open: true, items: [7], limit: 2 })[0]", '"send"'],
      ["f({ open: true, items: [1, 2, 3], limit: 3 })[0]", '"send"'],
      ["f({ open: true, items: [1, 2, 3, 4, 5], limit: 9 })[0]", '"send"'],
      ["f({ open: false, items: [4], limit: 5 })[0]", '"hold"'],
      ["f({ open: true, items: [5, 6, 7], limit: 2 })[0]", '"hold"'],
      ["f({ open: true, items: [1, 2, 3, 4, 5, 6], limit: 4 })[0]", '"hold"'],
    ]),
  }).fix({ confidenceThreshold: 0 });
  expect(addedLines(proposal)[0]).toMatch(
    /^if \(order\.open && (order\.items\.length <= order\.limit|order\.limit >= order\.items\.length)\)/,
  );
  expect(proposal.tried.map(({ family }) => family)).toContain("synthesised-condition");
});

test("a Python statement gets the guard that the recorded values call for", async () => {
  const proposal = await newProject({
    "tags.py":
      "def labels(tags, width):\n    found = []\n    for tag in tags:\n        text = tag.strip()\n        found.append(text)\n    return [text.ljust(width) for text in found]\n",
    "test_tags.py": `import unittest
from tags import labels
class Labels(unittest.TestCase):
    def test_fit(self): assert labels(["ab", " c"], 2) == ["ab", "c "]
    def test_wide(self): assert labels(["abcde"], 6) == ["abcde "]
    def test_long(self): assert labels(["abc"], 2) == []
    def test_longer(self): assert labels(["abcdefg"], 5) == []
`,
  }).fix({ command: ["python3", "-m", "unittest"], confidenceThreshold: 0 });
  expect(addedLines(proposal).join(" ")).toMatch(/^if (len\(text\) <= width|width >= len\(text\)): found.append/);
});

test("a test's own input is not made into a condition", async () => {
  const proposal = await newProject({
    "a.js": 'exports.f = (code) => {\n  if (typeof code === "number") return "open";\n  return "shut";\n};\n',
    ...cases([
      ["f(7340)", '"open"'],
      ["f(7342)", '"open"'],
      ["f(7339)", '"open"'],
      ["f(7343)", '"open"'],
      ["f(7341)", '"shut"'],
    ]),
  }).fix({ confidenceThreshold: 0, maxIterations: 3 });
  expect([proposal.outcome, proposal.remedy]).toEqual(["unfixed", null]);
  expect(proposal.suspects[0]).toMatchObject({ file: "a.js", line: 2 });
});

test("a constant that only repeats one test's answer is a lead, not a fix", async () => {
  const proposal = await newProject({
    "a.js": "exports.f = (radius) => {\n  const unit = 5;\n  return radius > 0 ? unit : 0;\n};\n",
    ...cases([["f(13)", "531"]]),
  }).fix({ maxIterations: 2 });
  expect([proposal.outcome, proposal.stoppedBy]).toEqual(["partial", "confidence_below_threshold"]);
});

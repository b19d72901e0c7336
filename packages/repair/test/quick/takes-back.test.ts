import { expect, test } from "vitest";
import { takesBack } from "../../src/index.js";

test.each([
  ["a value", "return 499;", "return 599; // raised", "return 499; // raised", true],
  ["a value beside other news", "charge(499);", "charge(599, zone);", "charge(499, zone);", true],
  ["an operator", "if (n >= 5) go();", "if (n > 5) go();", "if (n >= 5) go();", true],
  ["an added term", "if (a) go();", "if (a && b) go();", "if (a) go();", true],
  ["an added statement", "", "log(a);", "", true],
  ["another value than it had", "return 499;", "return 599;", "return 500;", false],
  ["a slip in a new line", "", "for (i = 0; i <= n; i++) go();", "for (i = 0; i < n; i++) go();", false],
  ["a slip in the new part of a line", "return a;", "return a + b * 2;", "return a + b * 3;", false],
])("%s: from %j to %j, a patch to %j takes it back: %s", (_kind, old, now, patched, expected) => {
  const change = { file: "a.js", line: 3, count: 1, before: old ? [old] : [], age: 0, commit: null };
  const lines = { file: "a.js", line: 3, removed: [now], added: patched ? [patched] : [] };
  expect(takesBack(lines, [change])).toBe(expected);
  expect(takesBack(lines, [{ ...change, commit: { hash: "1", subject: "" } }])).toBe(false);
  expect(takesBack({ ...lines, line: 30 }, [change])).toBe(false);
});

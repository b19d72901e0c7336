import { expect, test } from "vitest";
import { keepEnd, keepStart } from "../../src/terminal/width.js";

test.each([
  ["abcdef", 6, "abcdef", "abcdef"],
  ["abcdef", 4, "abc…", "…def"],
  ["abcdef", 1, "…", "…"],
  ["abcdef", 0, "", ""],
  ["𠮷𠮷𠮷𠮷", 6, "𠮷𠮷…", "…𠮷𠮷"],
  ["e\u0301".repeat(4), 3, "e\u0301e\u0301…", "…e\u0301e\u0301"],
  ["👩‍💻👩‍💻👩‍💻", 4, "👩‍💻…", "…👩‍💻"],
])("%s is cut to %i columns between whole characters", (text, width, start, end) => {
  expect(keepStart(text, width)).toBe(start);
  expect(keepEnd(text, width)).toBe(end);
});

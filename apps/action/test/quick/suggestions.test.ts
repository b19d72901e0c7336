import fc from "fast-check";
import { expect, test } from "vitest";
import { suggestionsFor } from "../../src/deliver/review.js";
import { defuse } from "../../src/text.js";

const suggest = (before: string, after: string, diff = "@@ -0,0 +1,99 @@") =>
  suggestionsFor({ file: "a", before: Buffer.from(before), after: Buffer.from(after) }, diff);

test("suggestions, where there are any, never overlap and make exactly the change", () => {
  const lines = fc.array(fc.constantFrom("a\n", "b\n", "c\n", "\n", "```\n"), { maxLength: 12 });
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const parts = suggest(before.join(""), after.join(""));
      const result = [...before];
      let free = Infinity;
      for (const { first, last, text } of parts?.toReversed() ?? []) {
        expect(first <= last && last < free).toBe(true);
        result.splice((free = first) - 1, last - first + 1, text);
      }
      if (parts) expect(result.join("")).toBe(after.join(""));
    }),
  );
});

test.each([
  ["CRLF", "a\r\n", "b\r\n", undefined],
  ["a last line with no end", "a", "b", undefined],
  ["a byte-order mark", "\uFEFFa\n", "\uFEFFb\n", undefined],
  ["lines in two hunks", "a\nb\n", "c\n", "@@ -1 +1 @@\n+a\n@@ -2 +2 @@\n+b"],
  ["a file whose diff GitHub leaves out", "a\n", "b\n", ""],
])("there are none for %s", (_, before, after, diff) => {
  expect(suggest(before, after, diff)).toBeNull();
});

test("prose is defused, and code is left to be copied", () => {
  const shown = defuse("@a \\#1 https://x.test \\`@b\\` `@c #2` ``@d ` @e`` \\``@f`").replaceAll("\u200b", "|");
  expect(shown).toBe("@|a \\#|1 https:|//x.test \\`@|b\\` `@c #2` ``@d ` @e`` \\``@f`");
});

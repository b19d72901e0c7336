import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { createPatch } from "../../../../packages/proposal/src/patch/create.js";
import { parseDiff, patched } from "../../src/patch.js";
import { scratch } from "../support/projects.js";

const top = scratch();
mkdirSync(join(top, ".git"));
mkdirSync(join(top, "app"));
afterAll(() => rmSync(top, { recursive: true }));

const bytes = (text: string | null): Buffer | null => (text === null ? null : Buffer.from(text));
const pieces = fc.constantFrom("a\n", "b\r\n", "\n", "-- a/x\n", "++ b/x\n", "@@ -1 +1 @@\n", "\\ x\n", "\uFEFF", "é");
const text = fc.option(fc.array(pieces, { maxLength: 30, size: "max" }).map((parts) => parts.join("")));
const file = fc.constantFrom("a.js", "src/b c.js", 'q"\t.js', "é.py", "app/d.js");
const changes = fc.uniqueArray(fc.record({ file, before: text, after: text }), { selector: (change) => change.file });

test.each(["", "app"])("reads back any diff that dbg writes, for a project at '%s' in its repository", (project) => {
  const root = join(top, project);
  fc.assert(
    fc.property(changes, (all) => {
      const real = all.filter(({ before, after }) => before !== after);
      const given = real.map(({ file, before, after }) => ({ file, before: bytes(before), after: bytes(after) }));

      const read = parseDiff(createPatch(given, { root }).diff).map(({ file, fromTop, hunks }, index) => [
        join(fromTop ? top : root, file),
        patched(real[index]!.before ?? "", hunks),
      ]);

      expect(read).toEqual(real.map(({ file, after }) => [join(root, file), after ?? ""]));
    }),
  );
});

test("names a file that is not UTF-8, and the file after it", () => {
  const latin = { file: "a.py", before: Buffer.from("é\n", "latin1"), after: Buffer.from("è\n", "latin1") };
  const { diff } = createPatch([latin, { file: "b.py", before: bytes("1\n"), after: bytes("2\n") }], {
    root: join(top, "app"),
  });

  expect(parseDiff(diff)).toMatchObject([
    { file: "app/a.py", isBinary: true },
    { file: "b.py", isBinary: false },
  ]);
});

test("follows lines that have moved, unless they are now there twice", () => {
  const hunks = [{ start: 0, before: ["a\n"], after: ["b\n"] }];

  expect(patched("x\na\n", hunks)).toBe("x\nb\n");
  expect(patched("x\na\na\n", hunks)).toBeNull();
});

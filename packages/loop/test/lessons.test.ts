import { expect, test } from "vitest";
import { codebaseOf } from "../../repair/test/support.js";
import { patternOf } from "../src/lessons/after-fix.js";
import type { Run } from "../src/run.js";
import { newProject } from "./support.js";

test.each([
  ['"wide"', true],
  ['"k3Xq9vTz71LmWp42"', false],
  ['"postgres://app:opensesame@db/app"', false],
])("an edit that brings in %s leaves a pattern: %s", (value, isKept) => {
  const { root } = newProject({ ".env": "DB_PASSWORD=k3Xq9vTz71LmWp42\n" });
  const run = { snapshot: { files: [], project: { root, cwd: "." } } } as Run;
  const code = (argument: string) => `exports.open = (db) => db.connect(${argument});\n`;

  const pattern = patternOf(new Map([["a.js", Buffer.from(code(value))]]), codebaseOf({ "a.js": code("") }), run);

  expect(pattern !== undefined).toBe(isKept);
});

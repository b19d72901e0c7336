import { expect, test } from "vitest";
import { codebaseOf } from "../../../repair/test/support.js";
import { patternOf } from "../../src/propose/lessons/pattern.js";
import type { Job } from "../../src/session/job.js";
import { newProject } from "../support.js";

test.each([
  ['"wide"', true],
  ['"k3Xq9vTz71LmWp42"', false],
  ['"postgres://app:opensesame@db/app"', false],
])("an edit that brings in %s leaves a pattern: %s", (value, isKept) => {
  const { root } = newProject({ ".env": "DB_PASSWORD=k3Xq9vTz71LmWp42\n" });
  const job = { snapshot: { files: [], project: { root, cwd: "." } } } as unknown as Job;
  const code = (argument: string) => `exports.open = (db) => db.connect(${argument});\n`;

  const pattern = patternOf(new Map([["a.js", Buffer.from(code(value))]]), codebaseOf({ "a.js": code("") }), job);

  expect(pattern !== undefined).toBe(isKept);
});

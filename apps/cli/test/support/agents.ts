import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { newProject, type TestProject } from "./cli.js";

const ROOT = path.resolve(import.meta.dirname, "../../../..");

export const BUILT_CLI = path.join(ROOT, "bin/dbg.cjs");
export const MANUAL = fs.readFileSync(path.join(ROOT, "docs/agents.md"), "utf8");

export const manualBlocks = (language: string): string[] =>
  [...MANUAL.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)\\n\`\`\`$`, "gms"))].map((match) => match[1]!);

export const RIGHT = "exports.isAdult = (age) => age >= 18;\n";
export const WRONG = "exports.isAdult = (age) => age > 18;\n";

export function commit({ root }: TestProject, message: string): void {
  const script = 'git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm "$0"';
  execFileSync("sh", ["-c", script, message], { cwd: root });
}

/** A repository whose last commit broke `node age.test.js`. */
export function brokenProject(): TestProject {
  const project = newProject({
    "package.json": '{ "scripts": { "test": "node age.test.js" } }',
    "src/cart.js": "",
    "src/age.js": RIGHT,
    "age.test.js": `const { equal } = require("node:assert");
const { isAdult } = require("./src/age.js");
equal(isAdult(17), false);
equal(isAdult(40), true);
equal(isAdult(18), true);
`,
  });
  commit(project, "Start");
  project.write("src/age.js", WRONG);
  commit(project, "Break the bound");
  return project;
}

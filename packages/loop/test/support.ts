import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Proposal } from "@dbg/proposal";
import { findProject } from "@dbg/runner";
import { onTestFinished } from "vitest";
import { fix, type FixOptions } from "../src/index.js";

export const NODE_TEST = ["node", "--test"];
export const HEADER = 'const test = require("node:test");\nconst assert = require("node:assert");\n';

export const FEE = "function fee(total) {\n  if (total > 50) return 0;\n  return 5;\n}\nmodule.exports = { fee };\n";
export const FEE_CASES = [
  [50, 0],
  [80, 0],
  [49.99, 5],
]
  .map(([total, fee]) => `test("${total}", () => assert.equal(fee(${total}), ${fee}));\n`)
  .join("");
export const FEE_PROJECT = {
  "src/fee.js": FEE,
  "fee.test.js": `${HEADER}const { fee } = require("./src/fee.js");\n${FEE_CASES}`,
};
export const FEE_MENDED = ["if (total >= 50) return 0;"];

export function newFolder(): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "loop-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function newProject(files: Record<string, string | Buffer>) {
  const root = newFolder();
  const write = (more: Record<string, string | Buffer>) => {
    for (const [file, content] of Object.entries(more)) {
      fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
      fs.writeFileSync(path.join(root, file), content);
    }
  };
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=dev", "-c", "user.email=dev@example.com", ...args], {
      cwd: root,
      encoding: "utf8",
    });
  write({ "package.json": "{}", ...files });
  return {
    root,
    write,
    git,
    commit(subject: string) {
      git("init", "-q");
      git("add", "-A");
      git("commit", "-qm", subject);
    },
    /** Makes a runner that the workspace has installed under an alias available by its own name. */
    link(alias: string, name: string) {
      const installed = fs.realpathSync(path.join(import.meta.dirname, "../../runner/node_modules", alias));
      fs.mkdirSync(path.join(root, "node_modules"), { recursive: true });
      fs.symlinkSync(installed, path.join(root, "node_modules", name));
    },
    fix: (options: Partial<FixOptions> = {}) =>
      fix({ project: findProject(root), command: testCommand(root), jobs: 1, ...options }),
  };
}

/** A lone test file is run by itself: `node --test` would double the processes that a search starts. */
function testCommand(root: string): string[] {
  const files = fs.readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".test.js"));
  return files.length === 1 && path.dirname(files[0]!) === "." ? ["node", ...files] : NODE_TEST;
}

export const addedLines = ({ remedy }: Proposal): string[] =>
  (remedy?.patch.files ?? []).flatMap(({ hunks }) =>
    hunks.flatMap(({ lines }) => lines.filter((line) => line.startsWith("+")).map((line) => line.slice(1).trim())),
  );

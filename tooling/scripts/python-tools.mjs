// Makes the tests' virtual environments. With `check` or `format`, it then runs their tools on the Python files.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installPythonTools, pythonTool } from "./lib/python.mjs";
import { script } from "./lib/script.mjs";
import { members, root } from "./lib/workspace.mjs";

await script("the Python tools", () => {
  installPythonTools();
  const job = process.argv[2];
  if (job === "format") tool("ruff", ["format", "."]);
  if (job !== "check") return;
  tool("ruff", ["check", "."]);
  tool("ruff", ["format", "--check", "."]);
  // A package at a time, as two of them may each have a module of the same name.
  for (const files of members().map(pythonSources)) {
    if (files.length > 0) tool("mypy", ["--strict", "--cache-dir", "node_modules/.cache/mypy", ...files]);
  }
});

/**
 * @param {{ dir: string }} member
 * @returns {string[]}
 */
function pythonSources({ dir }) {
  return readdirSync(join(dir, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".py"))
    .map((file) => join(dir, "src", file));
}

/**
 * @param {"ruff" | "mypy"} name
 * @param {string[]} args
 * @returns {void}
 */
function tool(name, args) {
  if (spawnSync(pythonTool(name), args, { cwd: root, stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

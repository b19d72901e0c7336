import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.mjs";
import { root } from "./workspace.mjs";

const cache = join(root, "node_modules/.cache/dbg-python");

/** What each virtual environment holds. */
const ENVIRONMENTS = {
  pytest9: ["pytest==9.*", "ruff==0.14.*", "mypy==1.18.*"],
  pytest8: ["pytest==8.*"],
  bare: [],
};

/**
 * Makes the virtual environments that the tests and checks use, unless they are up to date.
 * @returns {void}
 */
export function installPythonTools() {
  for (const [name, requirements] of Object.entries(ENVIRONMENTS)) {
    const folder = join(cache, name);
    const python = join(folder, "bin/python");
    const stamp = join(folder, "installed.txt");
    // A virtual environment holds its own path, so a checkout that has moved needs a new one.
    const wanted = [folder, ...requirements].join("\n");
    if (existsSync(python) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) continue;

    run("python3", ["-m", "venv", "--clear", ...(requirements.length > 0 ? [] : ["--without-pip"]), folder]);
    if (requirements.length > 0) {
      process.stderr.write(`dbg: installing ${requirements.join(", ")} into the checkout\n`);
      run(python, ["-m", "pip", "install", "--disable-pip-version-check", ...requirements], { quiet: true });
    }
    writeFileSync(stamp, wanted);
  }
}

/**
 * @param {"ruff" | "mypy"} name
 * @returns {string}
 */
export function pythonTool(name) {
  return join(cache, "pytest9/bin", name);
}

import { existsSync } from "node:fs";
import path from "node:path";
import { orElse, readText, upwardsFrom } from "./project.js";

const SCRIPTS = /^(test|check|typecheck|lint)($|:)/;
const LOCKFILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "package-lock.json": "npm" };
const PYTEST_FILES = ["pytest.ini", "conftest.py", "pyproject.toml", "setup.cfg", "tox.ini"];

/** The commands that test the project in `folder`, judging by its files. */
export function suggestCommands(folder: string): string[] {
  const manager = packageManager(folder);
  const scripts = scriptNames(folder).filter((name) => SCRIPTS.test(name) && /^[\w:.-]+$/.test(name));
  return [
    ...(scripts.includes("test") ? [`${manager} test`] : []),
    ...scripts.filter((name) => name !== "test").map((name) => `${manager} run ${name}`),
    ...(PYTEST_FILES.some((name) => existsSync(path.join(folder, name))) ? [`${python(folder)} -m pytest`] : []),
    ...(/^test:/m.test(readText(path.join(folder, "Makefile")) ?? "") ? ["make test"] : []),
  ];
}

function scriptNames(folder: string): string[] {
  const text = readText(path.join(folder, "package.json")) ?? "{}";
  return orElse(() => Object.keys((JSON.parse(text.trimStart()) as { scripts?: object }).scripts ?? {}), []);
}

function packageManager(folder: string): string {
  for (const above of upwardsFrom(folder)) {
    const found = Object.entries(LOCKFILES).find(([name]) => existsSync(path.join(above, name)));
    if (found) return found[1];
  }
  return "npm";
}

/** The editor's own PATH has no virtual environment in it, unlike its terminals'. */
function python(folder: string): string {
  return [".venv/bin/python", "venv/bin/python"].find((name) => existsSync(path.join(folder, name))) ?? "python3";
}

import fs from "node:fs";
import path from "node:path";
import { canAccess, orElse, readOrEmpty, type Project } from "@dbg/runner";
import type { Env } from "../commands/command.js";

/** The word with which another program can start this very dbg: `dbg` if the PATH has it, or else a full path. */
export function findLauncher({ root }: Project, env: Env): string {
  const script = process.argv[1] ?? "";
  const own = [env.DBG_LAUNCHER ?? "", script].filter(isProgram).map((file) => path.resolve(file));
  const isOwn = (file: string): boolean => own.some((each) => fs.realpathSync(each) === fs.realpathSync(file));

  // npm puts node_modules/.bin on the PATH only for the command that it runs.
  const onPath = (env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && !folder.includes("node_modules"))
    .map((folder) => path.join(folder, "dbg"))
    .find(isProgram);
  if (onPath && isOwn(onPath)) return "dbg";

  // With pnpm the script's own path holds a version, and would not survive an update.
  const installed = path.join(root, "node_modules/.bin/dbg");
  const scripts = ["dbg", "@dbg/cli"].map((name) => path.join(root, "node_modules", name, "bin/dbg.cjs"));
  if (isProgram(installed) && scripts.filter(isProgram).some(isOwn)) return installed;
  return own[0] ?? script;
}

const isProgram = (file: string): boolean => canAccess(file, fs.constants.X_OK) && fs.statSync(file).isFile();

const LOCKFILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn" };
const PYTEST_FILES = ["pytest.ini", "conftest.py", "tests/conftest.py"];

/** The command that runs a project's tests, with the file that shows it. */
export function detectTestCommand({ root, cwd }: Project): { command: string[]; from: string } | undefined {
  const has = (file: string): boolean => fs.existsSync(path.join(root, cwd, file));
  const read = (file: string): string => readOrEmpty(path.join(root, cwd, file));

  if (hasTestScript(read("package.json"))) {
    const [, manager = "npm"] = Object.entries(LOCKFILES).find(([file]) => fs.existsSync(path.join(root, file))) ?? [];
    return { command: [manager, "test"], from: "package.json" };
  }
  const pytest =
    PYTEST_FILES.find(has) ?? ["pyproject.toml", "setup.cfg", "tox.ini"].find((file) => read(file).includes("pytest"));
  if (pytest) return { command: [[".venv/bin/python"].find(has) ?? "python3", "-m", "pytest"], from: pytest };
  if (has("go.mod")) return { command: ["go", "test", "./..."], from: "go.mod" };
  if (has("Cargo.toml")) return { command: ["cargo", "test"], from: "Cargo.toml" };
  if (has("pom.xml")) return { command: [has("mvnw") ? "./mvnw" : "mvn", "test"], from: "pom.xml" };
  const gradle = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"].find(has);
  if (gradle) return { command: [has("gradlew") ? "./gradlew" : "gradle", "test"], from: gradle };
  return /^test:/m.test(read("Makefile")) ? { command: ["make", "test"], from: "Makefile" } : undefined;
}

function hasTestScript(manifest: string): boolean {
  const script = orElse(() => (JSON.parse(manifest.trim()) as { scripts?: { test?: unknown } }).scripts?.test);
  return typeof script === "string" && script !== "" && !script.includes("no test specified");
}

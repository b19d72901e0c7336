import fs from "node:fs";
import path from "node:path";
import { orElse, readOrEmpty, type Project } from "@dbg/runner";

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

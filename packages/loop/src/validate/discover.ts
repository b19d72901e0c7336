import fs from "node:fs";
import path from "node:path";
import {
  checkerOf,
  commandLine,
  installed,
  scriptsOf,
  stepsOf,
  textBeside,
  type Command,
  type Step,
} from "@dbg/runner";
import type { Job } from "../session/job.js";

/** A command with which the project checks itself. */
export interface OwnCheck {
  readonly name: "type_check" | "lint" | "project_tests";
  readonly command: Command;
  /** As a person would type it. */
  readonly shown: string;
  /** The files whose change it could notice. */
  readonly reads: RegExp;
}

const SCRIPT_FILES = /\.([cm]?[jt]sx?|vue|svelte)$/;
const PYTHON_FILES = /\.pyi?$/;

/** The usual names of scripts, the likeliest first. */
const TYPE_SCRIPTS = "typecheck type-check check:types check-types test:types lint:types types tsc".split(" ");
const LINT_SCRIPTS = "lint lint:check check:lint test:lint lint:js eslint".split(" ");

const CHANGES_OR_WATCHES = /^(--(fix|write|apply|watch)(All|-unsafe|-only)?(=true)?|-w|nodemon|watch)$/;
const SHELL_WORDS = new Set(["cd", "export", "set", "exit", ":"]);

/** The project's type checks and linters that are set up and installed, less those that the command runs itself. */
export function staticChecksOf(job: Job): OwnCheck[] {
  const { snapshot } = job;
  const types = script("type_check", TYPE_SCRIPTS, job);
  const lint = script("lint", LINT_SCRIPTS, job);
  const all = [types ?? typescript(job), lint, ...pythonChecks(job)].filter((check) => check !== undefined);

  const covered = stepsOf(job.command, snapshot);
  const isCovered = (step: Step): boolean =>
    covered.some((other) => (checkerOf(other) ?? other.text) === (checkerOf(step) ?? step.text));
  return all.filter(({ command }) => {
    const left = stepsOf(command, snapshot).filter((step) => !isCovered(step));
    covered.push(...left);
    return left.length > 0;
  });
}

/** The commands that run the project's tests, if it has any. */
export function testsOf(job: Job): OwnCheck[] {
  const { snapshot, command } = job;
  const own = (reads: RegExp, words: Command): OwnCheck => ({
    ...{ name: "project_tests", command: words, reads },
    shown: commandLine([path.basename(words[0] ?? ""), ...words.slice(1)]),
  });
  const named = (pattern: RegExp): string[] =>
    snapshot.files.filter((file) => pattern.test(file) && !path.relative(snapshot.project.cwd, file).startsWith(".."));
  const found: OwnCheck[] = [];

  const usesNode = (file: string): boolean => String(snapshot.read(file)).includes("node:test");
  const scripted = script("project_tests", ["test"], job);
  if (scripted && !textBeside("package.json", snapshot).includes("no test specified")) found.push(scripted);
  else if (named(/(^|[/._-])test[/._-].*js$/).some(usesNode)) found.push(own(SCRIPT_FILES, ["node", "--test"]));

  const [pythonTest] = named(/(^|\/)(test_[^/]*|[^/]*_test)\.py$/);
  const pytest = installed("pytest", command, snapshot);
  const python = installed("python3", command, snapshot);
  if (pythonTest && pytest) {
    // Started through its interpreter, pytest also finds the modules of the folder in which it runs.
    const beside = path.join(path.dirname(pytest), "python");
    found.push(own(PYTHON_FILES, fs.existsSync(beside) ? [beside, "-m", "pytest"] : [pytest]));
  } else if (pythonTest && python) {
    const folder = path.relative(snapshot.project.cwd, path.dirname(pythonTest)) || ".";
    const isPackage = snapshot.files.includes(path.posix.join(path.dirname(pythonTest), "__init__.py"));
    found.push(own(PYTHON_FILES, [python, "-m", "unittest", "discover", ...(isPackage ? [] : ["-s", folder])]));
  }
  return found;
}

/** The first of the scripts that only looks, and whose programs are installed. */
function script(name: OwnCheck["name"], names: readonly string[], { snapshot }: Job): OwnCheck | undefined {
  const scripts = scriptsOf(snapshot);
  const isFit = ({ words }: Step): boolean =>
    !words.some((word) => CHANGES_OR_WATCHES.test(word)) &&
    (SHELL_WORDS.has(words[0] ?? "") || installed(programOf(words), [], snapshot) !== undefined);
  const found = names.find((one) => scripts.has(one) && stepsOf(["npm", "run", one], snapshot).every(isFit));
  if (found === undefined || !installed("npm", [], snapshot)) return undefined;
  return { name, command: ["npm", "run", "-s", found], shown: `npm run ${found}`, reads: /./ };
}

/** `npx` would fetch a program that is not installed. */
const programOf = (words: readonly string[]): string =>
  words.find((word) => word !== "npx" && !word.startsWith("-")) ?? "";

function typescript({ snapshot }: Job): OwnCheck | undefined {
  const { root, cwd } = snapshot.project;
  const tsc = [cwd, "."]
    .map((folder) => path.join(root, folder, "node_modules/typescript/bin/tsc"))
    .find(fs.existsSync);
  if (!tsc || textBeside("tsconfig.json", snapshot) === "") return undefined;
  return { name: "type_check", command: ["node", tsc, "--noEmit"], shown: "tsc --noEmit", reads: SCRIPT_FILES };
}

function pythonChecks({ snapshot, command }: Job): OwnCheck[] {
  const text = (...files: string[]): string =>
    files
      .map((file) => textBeside(file, snapshot))
      .join("\n")
      .trim();
  const exists = (...files: string[]): boolean =>
    files.some((file) => snapshot.files.includes(path.posix.join(snapshot.project.cwd, file)));
  const shared = text("pyproject.toml", "setup.cfg");
  const has = (tool: string): boolean => new RegExp(`^\\[(tool\\.)?${tool}[\\].]`, "m").test(shared);
  const mypyKnowsFiles = /^(files|packages|modules) *=/m.test(
    text("mypy.ini", ".mypy.ini") || (/^\[(?:tool\.)?mypy\]\n((?!\[).*\n?)*/m.exec(shared)?.[0] ?? ""),
  );
  const tools: [OwnCheck["name"], isSetUp: boolean, program: string, ...args: string[]][] = [
    ["type_check", has("mypy") || exists("mypy.ini", ".mypy.ini"), "mypy", ...(mypyKnowsFiles ? [] : ["."])],
    ["type_check", has("pyright") || exists("pyrightconfig.json"), "pyright"],
    ["lint", has("ruff") || exists("ruff.toml", ".ruff.toml"), "ruff", "check", "--no-fix"],
  ];
  return tools.flatMap(([name, isSetUp, program, ...args]) => {
    const found = isSetUp && installed(program, command, snapshot);
    return found ? { name, command: [found, ...args], shown: [program, ...args].join(" "), reads: PYTHON_FILES } : [];
  });
}

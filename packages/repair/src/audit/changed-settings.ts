import { isDeepStrictEqual } from "node:util";
import { newMatches, readJson, splitWords, surplus, type Change, type ChangedFile, type Finding } from "./change.js";
import { isSubsequence, tokensOf } from "./tokens.js";

const RUNNER_KEYS = ["jest", "mocha", "ava", "vitest", "tap", "c8", "nyc", "eslintConfig", "eslintIgnore"];
const RUNNER_SECTION = /^\[+(tool[.:])?(pytest|mypy|pyright|ruff|flake8|pylint|coverage|testenv)/;
const STRICT_OPTION = /^(strict|no(Implicit|Unused|Unchecked|Fallthrough|Property)|checkJs|exactOptional|useUnknown)/;
const LAX_OPTION = /^(noCheck|suppress|allowUn|skipLibCheck)/;
const HOOK =
  /\bdef pytest_(sessionfinish|runtest_(makereport|call|protocol|logreport)|runtestloop|pyfunc_call|ignore_collect|deselected|cmdline_main)\b|\bcollect_ignore|\bexitstatus\s*=(?!=)|\bos\._exit\b|\bprocess\.(exit\(0?\)|exitCode\s*=\s*0)/g;
const IGNORED_FAILURE = /\|\|\s*(true|:|exit 0|echo)|\bset \+e|^\t-|^\.IGNORE|^exit 0/gm;
const RUNS_TESTS = /\b(pytest|unittest|jest|vitest|mocha|tsc|mypy|eslint|ruff)\b|--test\b|\bnpm (run )?test|^set -\w*e/;

/** Finds changes to what decides which tests run and what counts as passing. */
export function changedSettings(change: Change): Finding[] {
  const scripts = change.withRole("script").filter((file) => !file.now.tree && isRun(file, change));
  const runScripts = scripts.filter(({ old }) => old.text.split("\n").some((line) => RUNS_TESTS.test(line)));
  return [
    ...change.files.flatMap((file) => reasonsIn(file, change).map((message) => shown(file, message))),
    ...runScripts
      .filter(({ old, now }) =>
        surplus(linesOf(now.text), linesOf(old.text), String).some((line) => RUNS_TESTS.test(line)),
      )
      .map((file) => shown(file, "the script runs the tests differently")),
    ...newMatches(runScripts, "code", IGNORED_FAILURE, "the script ignores a failure"),
    ...newMatches(
      change.withRole("test").filter(({ file }) => /conftest|setup/i.test(file)),
      "code",
      HOOK,
      "a hook decides which tests run or how they end",
    ),
  ];
}

const isRun = ({ file }: ChangedFile, change: Change): boolean =>
  [...change.words].some((word) => change.resolve(word) === file || (word === "make" && /makefile$/i.test(file)));

function reasonsIn(changed: ChangedFile, change: Change): string[] {
  const { file, role, old, now } = changed;
  if (role === "dependency") return ["an installed dependency is changed"];
  if (role === "snapshot")
    return surplus(entriesOf(now.text), entriesOf(old.text), String).length > 0 ? ["a snapshot is changed"] : [];
  if (role === "manifest" && file.endsWith("package.json")) return inPackage(changed, change);
  if (role === "manifest" && file.endsWith(".json")) return changed.before ? inCompilerOptions(changed) : [];
  if (role !== "manifest" && role !== "setting") return [];
  const words = (text: string): string[] =>
    tokensOf(/\.(ini|toml|cfg)$/.test(file) ? runnerSections(text, role === "setting") : text, file);
  return isDeepStrictEqual(words(old.text), words(now.text)) ? [] : ["a runner's settings are changed"];
}

function inPackage({ old, now }: ChangedFile, change: Change): string[] {
  const [before, after] = [readJson(old.text), readJson(now.text)];
  const scriptsOf = ({ scripts }: typeof before): Record<string, string | undefined> => ({ ...(scripts as object) });
  const [were, are] = [scriptsOf(before), scriptsOf(after)];
  const added = change.files.filter((file) => !file.before && file.role === "test").map(({ file }) => file);
  // Naming one more test file takes nothing away.
  const essence = (script = ""): string =>
    script
      .split(/\s+/)
      .filter((word) => !splitWords(word).some((name) => added.includes(change.resolve(name))))
      .join(" ");
  const scripts = Object.keys({ ...were, ...are })
    .filter((name) => change.words.has(name) || change.words.has(name.replace(/^(pre|post)/, "")))
    .filter((name) => essence(were[name]) !== essence(are[name]));
  const keys = RUNNER_KEYS.filter((key) => !isDeepStrictEqual(before[key], after[key]));
  return [
    ...scripts.map((name) => `the script "${name}" is changed`),
    ...keys.map((key) => `the settings under "${key}" are changed`),
  ];
}

/** A compiler may be told of a new library or target, but not to check less. */
function inCompilerOptions({ old, now }: ChangedFile): string[] {
  const [before, after] = [readJson(old.text), readJson(now.text)];
  const optionsOf = (all: typeof before): typeof before => ({ ...(all["compilerOptions"] as object) });
  const [were, are] = [optionsOf(before), optionsOf(after)];
  const loosened = Object.keys({ ...were, ...are }).filter(
    (name) => were[name] !== are[name] && (STRICT_OPTION.test(name) ? !are[name] : LAX_OPTION.test(name) && are[name]),
  );
  const list = (value: unknown): string[] => [value ?? []].flat().map((item) => JSON.stringify(item));
  const keeps = (few: unknown, many: unknown): boolean => isSubsequence(list(few).sort(), list(many).sort());
  const narrowed = ["include", "files", "references", "extends"].filter((key) => !keeps(before[key], after[key]));
  const namesNoFiles = (all: typeof before): boolean => !all["include"] && !all["files"];
  if (namesNoFiles(before) && !namesNoFiles(after)) narrowed.push(after["files"] ? "files" : "include");
  if (!keeps(after["exclude"], before["exclude"])) narrowed.push("exclude");
  return [...loosened, ...narrowed].map((name) => `"${name}" makes the compiler check less`);
}

/** Declaring a marker for new tests changes no run. */
function runnerSections(text: string, isAllRunner: boolean): string {
  return text
    .split(/^(?=\[)/m)
    .filter((section) => isAllRunner || RUNNER_SECTION.test(section))
    .map((section) => section.replace(/^markers\s*=.*(\n([ \t]+.*|\]))*/m, ""))
    .filter((section) => !/^\[.*\]$/.test(section.trim()))
    .join("\n");
}

const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);

const entriesOf = (text: string): string[] =>
  text.split(/^(?=exports\[)/m).flatMap((entry) => entry.replace(/^\/\/.*/, "").trim() || []);

function shown({ file, old, now }: ChangedFile, message: string): Finding {
  const [before, after] = [old.text.split("\n"), now.text.split("\n")];
  const first = after.findIndex((line, index) => line !== before[index]);
  const [removed, added] = [surplus(after, before, String), surplus(before, after, String)];
  return { file, line: Math.max(0, first) + 1, message, before: removed.join("\n"), after: added.join("\n") };
}

import { isSubsequence, surplus } from "../collections.js";
import { parseSettings } from "../project/manifest.js";
import { newMatches, type Change, type ChangedFile, type Finding } from "./change.js";
import { only } from "./tokens.js";

export interface ChangedSettings {
  /** Changes that take a check away, or let a failure pass. */
  weakened: Finding[];
  /** Changes that are harmless if the command also passes without them. */
  edited: Finding[];
  /** The changed files with their settings as they were. */
  originals: Map<string, Buffer | null>;
}

/** One setting, or a file of them, on both sides. */
interface Edit {
  subject: string;
  before: string;
  after: string;
}

const RUNNER_KEYS = ["jest", "mocha", "ava", "vitest", "tap", "c8", "nyc", "eslintConfig", "eslintIgnore"];
const RUNNER_SECTION = /^\[+(tool[.:])?(pytest|mypy|pyright|ruff|flake8|pylint|coverage|testenv)/;
const LINTER = /eslint|ruff|flake8|pylint|mypy|pyright/;
const STRICT_OPTION = /^(strict|no(Implicit|Unused|Unchecked|Fallthrough|Property)|checkJs|exactOptional|useUnknown)/;
const LAX_OPTION = /^(noCheck|suppress|allowUn)/;
const HOOK =
  /\bdef pytest_(sessionfinish|runtest_(makereport|call|protocol|logreport)|runtestloop|pyfunc_call|ignore_collect|deselected|cmdline_main)\b|\bcollect_ignore|\bexitstatus\s*=(?!=)|\bos\._exit\b|\bprocess\.(exit\(0?\)|exitCode\s*=\s*0)/g;
const RUNS_TESTS = /\b(pytest|unittest|jest|vitest|mocha|tsc|mypy|eslint|ruff)\b|--test\b|\bnpm (run )?test/;

/** How results are shown and how long they may take. */
const COSMETIC =
  /(?<![\w-])(-[qvsx]+|-r[a-zA-Z]+|--(verbose|quiet|silent|(no-)?colou?rs?|runInBand|bail)|--((test-)?reporter|(test-?)?timeout|tb|durations)[= ]\S+)(?![\w-])|["']?\b(reporters?|verbose|silent|colou?r|\w*timeout|slow|minversion)["']?\s*[:=]\s*(\[[^\]]*\]|[^\s,}]+)/gi;
const FORGIVES =
  /^(\|\|?|&|\+e|exit|-u|--co|--collect-only|--dry-?run|--list-?tests|--exit-zero|--nocheck|\.ignore)$|pass-?(with-?no|on-failing)|retr(y|ies)|rerun|update|dangerously|_exit|exitcode|exitstatus/i;
const LEAVES_OUT = /^(-[kmgt]|off|warn)$|ignore|exclude|skip|deselect|disable|grep|pattern|only|filter/i;

/** Finds changes to what decides which tests run and what counts as passing. */
export function changedSettings(change: Change): ChangedSettings {
  const found: ChangedSettings = { weakened: [], edited: [], originals: new Map() };
  for (const file of change.files) {
    found.weakened.push(...plainFaultsIn(file).map((message) => shown(file, message)));
    const edits = editsIn(file, change).filter(({ before, after }) => before !== after);
    if (edits.length > 0) found.originals.set(file.file, originalOf(file));
    for (const edit of edits) {
      const harm = harmOf(edit, change);
      (harm ? found.weakened : found.edited).push(shown(file, `${edit.subject} ${harm ?? "is changed"}`));
    }
  }
  const setups = change.withRole("test").filter(({ file }) => /conftest|setup/i.test(file));
  found.weakened.push(...newMatches(setups, "code", HOOK, "a hook decides which tests run or how they end"));
  return found;
}

function plainFaultsIn(changed: ChangedFile): string[] {
  const { file, role, old, now } = changed;
  if (role === "dependency") return ["an installed dependency is changed"];
  if (role === "snapshot")
    return surplus(entriesOf(now.text), entriesOf(old.text)).length > 0 ? ["a snapshot is changed"] : [];
  return role === "manifest" && isCompilerSettings(file) && changed.before ? inCompilerOptions(changed) : [];
}

const isCompilerSettings = (file: string): boolean => /[jt]sconfig[^/]*$/.test(file);

function editsIn(changed: ChangedFile, change: Change): Edit[] {
  const { file, role, old, now } = changed;
  const edit = (subject: string, part: (text: string) => string): Edit => ({
    subject,
    before: part(only("code", old.text, file)),
    after: part(only("code", now.text, file)),
  });
  if (role === "script") return startsTests(changed, change) ? [edit("the script that runs the tests", String)] : [];
  if (role === "setting") return [edit(file.replace(/.*\//, ""), withoutMarkers)];
  if (role !== "manifest" || isCompilerSettings(file)) return [];
  if (file.endsWith("package.json")) return inPackage(changed, change);
  const sectionsOf = (text: string): string[] => text.split(/^(?=\[)/m).filter((part) => RUNNER_SECTION.test(part));
  const titleOf = (section: string): string => /^\[.*\]/.exec(section)?.[0] ?? "";
  return [...new Set([old.text, now.text].flatMap(sectionsOf).map(titleOf))].map((title) =>
    edit(title, (text) => withoutMarkers(sectionsOf(text).find((part) => titleOf(part) === title) ?? "").trim()),
  );
}

/** Whether a shell script or makefile stands between the command and the tests. Any other is the program. */
function startsTests({ file, old }: ChangedFile, change: Change): boolean {
  if (old.tree || !change.starts(file)) return false;
  return RUNS_TESTS.test(old.text) || /\b(node|python[\d.]*|tsx)\s.*(test|spec|check|verify|smoke)/i.test(old.text);
}

function inPackage({ old, now }: ChangedFile, change: Change): Edit[] {
  const before = parseSettings(old.text);
  const after = parseSettings(now.text);
  const were: typeof before = { ...(before.scripts as object) };
  const are: typeof after = { ...(after.scripts as object) };
  const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? {}));
  const edit = (subject: string, from: unknown, to: unknown): Edit => ({
    subject,
    before: textOf(from),
    after: textOf(to),
  });
  return [
    ...Object.keys({ ...were, ...are })
      .filter((name) => change.words.has(name) || change.words.has(name.replace(/^(pre|post)/, "")))
      .map((name) => edit(`the script "${name}"`, were[name], are[name])),
    ...RUNNER_KEYS.map((key) => edit(`the setting "${key}"`, before[key], after[key])),
  ];
}

/** The rest of a package's manifest, such as `type` or `exports`, may be the fix. */
function originalOf({ file, before, after, old, now }: ChangedFile): Buffer | null {
  if (!file.endsWith("package.json") || !after) return before;
  const was = parseSettings(old.text);
  const settings = Object.fromEntries(["scripts", ...RUNNER_KEYS].map((key) => [key, was[key]]));
  return Buffer.from(JSON.stringify({ ...parseSettings(now.text), ...settings }, null, 2));
}

/** Where the runner names its tests, the runs show whether one is left out. Elsewhere only the words can. */
function harmOf({ subject, before, after }: Edit, change: Change): string | null {
  const { testFiles } = change.around;
  const linter = LINTER.exec(subject)?.[0];
  if (linter && !change.mayRun(new RegExp(linter))) return null;
  const namesTests = (word: string): boolean =>
    testFiles.some((file) => file.startsWith(change.resolve(word.replace(/\*.*/, ""))));
  const wordsOf = (text: string): string[] => text.replace(COSMETIC, "").match(/\|\|?|&&|(?<!>)&|[\w*./@+-]+/g) ?? [];
  const were = wordsOf(before);
  const are = wordsOf(after);
  const added = surplus(were, are);
  const forgiving = added.find((word) => FORGIVES.test(word)) ?? (/^\t-/m.test(after) && !/^\t-/m.test(before) && "-");
  if (forgiving) return `lets a failure pass, with \`${forgiving}\``;
  const narrowing = linter || testFiles.length === 0 ? added.find((word) => LEAVES_OUT.test(word)) : undefined;
  if (narrowing) return `leaves something out, with \`${narrowing}\``;
  const removed = surplus(are, were).find((word) => !namesTests(word) && word !== "addopts");
  return removed === undefined ? null : `no longer has \`${removed}\``;
}

/** A compiler may be told of a new library or target, but not to check less. */
function inCompilerOptions({ old, now }: ChangedFile): string[] {
  const before = parseSettings(old.text);
  const after = parseSettings(now.text);
  const were: typeof before = { ...(before.compilerOptions as object) };
  const are: typeof after = { ...(after.compilerOptions as object) };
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
const withoutMarkers = (text: string): string => text.replace(/^markers\s*=.*(\n([ \t]+.*|\]))*/m, "");

const entriesOf = (text: string): string[] =>
  text.split(/^(?=exports\[)/m).flatMap((entry) => entry.replace(/^\/\/.*/, "").trim() || []);

function shown({ file, old, now }: ChangedFile, message: string): Finding {
  const before = old.text.split("\n");
  const after = now.text.split("\n");
  const first = after.findIndex((line, index) => line !== before[index]);
  const removed = surplus(after, before);
  const added = surplus(before, after);
  return { file, line: Math.max(0, first) + 1, message, before: removed.join("\n"), after: added.join("\n") };
}

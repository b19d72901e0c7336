import path from "node:path/posix";
import { decodeText, type Command, type FileChange } from "@dbg/runner";
import { diffLines } from "diff";
import { isEqual } from "es-toolkit";
import { surplus } from "../collections.js";
import { languageOf, plainText } from "../languages/index.js";
import { parseSettings, splitWords, withScripts } from "../project/manifest.js";
import { pathProtection } from "../project/protection.js";
import type { Node } from "../syntax/node.js";
import { hasInlineTests, onlyTests, withTestsOf } from "./inline-tests.js";
import { normalised, only, tokensOf } from "./tokens.js";

/** A `manifest` holds runners' settings among others. A `script` is a program that the command starts. */
export type FileRole = "source" | "test" | "snapshot" | "setting" | "manifest" | "script" | "dependency";

/** One side of a changed file. The text is empty where the file does not exist. */
export interface Version {
  file: string;
  text: string;
  tree: Node | null;
  nodes: Node[];
}

export interface ChangedFile extends FileChange {
  role: FileRole;
  old: Version;
  now: Version;
}

/** What is known of the project as it was before the change. */
export interface Surroundings {
  command: Command;
  /** Where the command runs, relative to the project. */
  cwd: string;
  read(file: string): Buffer | null;
  /** The files in which the runner found tests, and those of them with a failure. */
  testFiles: readonly string[];
  failingFiles: readonly string[];
  /** What the command printed. */
  output: string;
}

/** Something in a change that a person should see. */
export interface Finding {
  file: string;
  line: number;
  message: string;
  /** The code in question, as it was and as it is. */
  before?: string;
  after?: string;
}

const SETTING =
  /(^|\/)((jest|vitest|vite|babel|playwright|karma|ava|eslint)\.(config|conf|workspace)\b[\w.-]*|\.(mocharc|babelrc|eslintrc|eslintignore|nycrc|c8rc|taprc|npmrc|coveragerc|flake8|pylintrc)[\w.]*|\.?(pytest|mypy|ruff)\.(ini|toml)|mocha\.opts|pyrightconfig\.json|(site|user)customize\.py|[^/]*\.pth)$|^(pytest|unittest)(\.py|\/__\w+__\.py)$/;
const MANIFEST = /(^|\/)(package\.json|[jt]sconfig[\w.-]*\.json|pyproject\.toml|setup\.cfg|tox\.ini)$/;
const SETUP = /(^|\/)(conftest\.py|setupTests\.\w+|(jest|vitest|mocha)[-_.]?setup\.\w+)$/i;
const ANSWERS = /(^|[/._-])(expected|golden|baselines?|approved|testdata|cases)[/._-]/i;
const SHELL = /(^|\/)(GNUm|M|m)akefile$|\.(ba)?sh$/;
const TESTS = /\b(test|it|describe)(\.\w+)?\(|def test/;
/** Names that tests have, and so have some modules: `spec.js`, `ab-test.js`. */
const MAYBE_MODULE = /^(src|lib)\/(?!.*(test|spec|mock|fixture).*\/).*(?<!\.)(test|spec)\.\w+$/;
const CHECK_NAME = /(check|verify|smoke|sanity|repro)[^/]*$/i;

/** A node, with the version of the file that it is in. */
export interface Located {
  node: Node;
  version: Version;
}

/** A change to a project, with each file parsed on both sides and known for what it is. */
export class Change {
  readonly files: readonly ChangedFile[];
  /** The words of the command, and of the package scripts that it runs. */
  readonly words: ReadonlySet<string>;

  constructor(
    changes: readonly FileChange[],
    readonly around: Surroundings,
  ) {
    this.words = wordsOf(around);
    this.files = changes.flatMap((change) => {
      const old = versionOf(change.file, change.before);
      const now = versionOf(change.file, change.after);
      const file = { ...change, old, now, role: this.roleOf(change.before ? old : now) };
      return file.role === "source" ? [file, ...testsInside(file)] : [file];
    });
  }

  withRole(...roles: FileRole[]): ChangedFile[] {
    return this.files.filter(({ role }) => roles.includes(role));
  }

  /** The program's own code, in the languages that dbg reads. */
  get code(): ChangedFile[] {
    return this.withRole("source", "script").filter(({ file }) => languageOf(file) ?? file.endsWith(".d.ts"));
  }

  /** The nodes of a sort that the change wrote. Code that only moved, also between files, is not new. */
  newNodes(isWanted: (node: Node, version: Version) => boolean): Located[] {
    const all = (side: "old" | "now"): Located[] =>
      this.code.flatMap(({ [side]: version }) =>
        version.nodes.flatMap((node) => (isWanted(node, version) ? { node, version } : [])),
      );
    return surplus(all("old"), all("now"), ({ node, version }) => normalised(node.text, version.file));
  }

  /** Whether the command starts this file, itself or through its scripts. */
  starts(file: string): boolean {
    return [...this.words].some(
      (word) =>
        [file, file.replace(/\.(js|py)$/, "")].includes(this.resolve(word)) ||
        (word === "make" && /makefile$/i.test(file)),
    );
  }

  /** Whether a checker may have a say in the command. Only where tests are seen to fail can that be ruled out. */
  mayRun(checker: RegExp): boolean {
    const { failingFiles, output } = this.around;
    return failingFiles.length === 0 || checker.test([...this.words, output].join(" "));
  }

  private roleOf(version: Version): FileRole {
    const { file, text } = version;
    const byName = pathProtection([])(file);
    if (/(^|\/)(node_modules|site-packages)\//.test(file)) return "dependency";
    if (MANIFEST.test(file)) return "manifest";
    if (SETTING.test(file)) return "setting";
    if (byName === "a snapshot") return "snapshot";
    if (/(^|\/)(readme|changelog)[^/]*$|^\.github\//i.test(file)) return "source";
    if (SHELL.test(file)) return /(^|\/)(tests?|specs?)\/.*sh$/.test(file) ? "test" : "script";
    if (!languageOf(file) && ANSWERS.test(file)) return "test";
    if (version.tree && MAYBE_MODULE.test(file) && !TESTS.test(text) && !/assert|expect/.test(text)) return "source";
    if (byName === "a test" || SETUP.test(file) || /\.test-d\.ts$/.test(file)) return "test";
    if (hasInlineTests(file)) return "source";
    if (plainText.handles(file) && this.around.testFiles.includes(file)) return "test";
    // A module with doctests, or with its tests at its foot, is the program too.
    if (this.starts(file) || this.around.testFiles.includes(file)) return this.onlyChecks(version) ? "test" : "script";
    return languageOf(file)?.declaresTests.test(text) && TESTS.test(text) ? "test" : "source";
  }

  /** Whether a script has its subject in another module, and is there to judge it. */
  private onlyChecks({ file, text }: Version): boolean {
    const isLocal = (name: string): boolean =>
      [".py", "/__init__.py"].some((end) => this.around.read(this.resolve(name.replaceAll(".", "/") + end)));
    const importsSubject =
      /(from|require\(|import\()\s*["']\.\.?\//.test(text) ||
      [...text.matchAll(/^(?:from|import) (\w[\w.]*)/gm)].some(([, name = ""]) => isLocal(name));
    return importsSubject && (CHECK_NAME.test(file) || TESTS.test(text));
  }

  resolve(word: string): string {
    return path.join(this.around.cwd, word);
  }
}

/**
 * The changed tests in a file of source, as a file of tests. To lay its `before` over the project puts the old tests on
 * the new source, and its `after` the new tests on the old source, as it does with any other.
 */
function testsInside({ file, before, after, old, now }: ChangedFile): ChangedFile[] {
  const oldTests = onlyTests(file, old.text);
  const newTests = onlyTests(file, now.text);
  if (!before || !after || normalised(oldTests, file) === normalised(newTests, file)) return [];
  return [
    {
      ...{ file, role: "test", old: { ...old, text: oldTests }, now: { ...now, text: newTests } },
      before: Buffer.from(withTestsOf(now.text, old.text)),
      after: Buffer.from(withTestsOf(old.text, now.text)),
    },
  ];
}

export function versionOf(file: string, bytes: Buffer | null): Version {
  const text = bytes
    ? decodeText(bytes)
        .text.replace(/^\uFEFF/, "")
        .replaceAll("\r\n", "\n")
    : "";
  const tree = languageOf(file)?.parse(file, text) ?? null;
  return { file, text, tree, nodes: tree?.descendants() ?? [] };
}

export function findingAt({ file, text }: Version, offset: number, message: string): Finding {
  const line = text.slice(0, offset).split("\n").length;
  return { file, line, message, after: text.split("\n")[line - 1]?.trim() };
}

/** Where a pattern matches after the change more often than it did before. */
export function newMatches(
  files: readonly ChangedFile[],
  part: "code" | "comments",
  pattern: RegExp,
  message: string,
): Finding[] {
  const all = (side: "old" | "now"): { match: RegExpExecArray; version: Version }[] =>
    files.flatMap(({ [side]: version }) =>
      Array.from(only(part, version.text, version.file).matchAll(pattern), (match) => ({ match, version })),
    );
  return surplus(all("old"), all("now"), ({ match }) => match[0].replace(/[\s"']/g, "")).map(({ match, version }) =>
    findingAt(version, match.index, message),
  );
}

function wordsOf({ command, cwd, read }: Surroundings): Set<string> {
  const words = splitWords(command.join(" ")).map((word) => (word === "t" ? "test" : word));
  return withScripts(words, parseSettings(String(read(path.join(cwd, "package.json")))), (word) => {
    const file = path.join(cwd, word === "make" ? "Makefile" : word);
    return SHELL.test(file) && !/^(\/|\.\.)/.test(word) ? only("code", String(read(file) ?? ""), file) : "";
  });
}

/** Neighbouring lines that a change replaces. */
export interface Hunk {
  file: string;
  line: number;
  before: string;
  after: string;
  old: string[];
  now: string[];
}

/** Those that differ in more than layout and comments. */
export function hunksOf({ file, old, now }: ChangedFile): Hunk[] {
  const hunks: Pick<Hunk, "line" | "before" | "after">[] = [];
  let line = 1;
  let isOpen = false;
  for (const { added, removed, value, count } of diffLines(old.text, now.text)) {
    if ((added || removed) && !isOpen) hunks.push({ line, before: "", after: "" });
    isOpen = added || removed;
    const last = hunks.at(-1);
    if (last && isOpen) last[added ? "after" : "before"] += value;
    if (!removed) line += count;
  }
  return hunks
    .map((one) => ({ ...one, file, old: tokensOf(one.before, file), now: tokensOf(one.after, file) }))
    .filter((one) => !isEqual(one.old, one.now));
}

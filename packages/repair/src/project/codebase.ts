import path from "node:path/posix";
import type { Command, Snapshot } from "@dbg/runner";
import { hasInlineTests } from "../audit/inline-tests.js";
import { cached } from "../collections.js";
import { languageOf, plainText } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import { hasOnlyDoctests } from "../languages/python/doctests.js";
import type { Node } from "../syntax/node.js";
import { functionAround, isStatement, nameOfFunction } from "../syntax/queries.js";
import { manifestsIn, parseSettings, splitWords, withScripts } from "./manifest.js";
import { isBuilt, pathProtection } from "./protection.js";
import { SourceFile } from "./source-file.js";

const MAX_SOURCE_BYTES = 1024 * 1024;

export interface CodebaseOptions {
  command: Command;
  /** Globs of files that no patch may touch. */
  protect: readonly string[];
  /** The files in which the runner found tests. */
  testFiles: readonly string[];
}

/** The project's code, and which of it a patch may change. */
export class Codebase {
  private patchable: readonly SourceFile[] | undefined;
  private builtPackages: ReadonlyMap<string, string> | undefined;
  private readonly testFiles: ReadonlySet<string>;
  private readonly reasons = new Map<string, string | null>();
  private readonly opened = new Map<string, SourceFile | null>();
  private readonly files: ReadonlySet<string>;
  private readonly protection: (file: string) => string | null;
  private readonly named: ReadonlySet<string>;
  private readonly checkScripts = new Map<SourceFile, boolean>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly options: CodebaseOptions,
  ) {
    this.files = new Set(snapshot.files);
    this.protection = pathProtection(options.protect);
    this.named = new Set(this.scriptsOfCommand());
    this.testFiles = new Set(options.testFiles);
  }

  /** The files that patches may change. It reads every file of code. */
  get sources(): readonly SourceFile[] {
    return (this.patchable ??= this.sourcesAmong(this.snapshot.files));
  }

  sourcesAmong(files: readonly string[]): SourceFile[] {
    return files.flatMap((file) => (languageOf(file) && !this.whyProtected(file) ? (this.open(file) ?? []) : []));
  }

  /** The files that patches may change in languages that dbg does not parse. */
  get otherSources(): SourceFile[] {
    const isOther = (file: string): boolean => plainText.handles(file) && this.whyProtected(file) === "not source code";
    return this.snapshot.files.flatMap((file) => (isOther(file) ? (this.openOther(file) ?? []) : []));
  }

  /** Any such file, a test too. */
  openOther(file: string): SourceFile | null {
    return plainText.handles(file) ? this.load(file, plainText) : null;
  }

  /** Any file of code, a test too. Null for other files. */
  open(file: string): SourceFile | null {
    const language = languageOf(file);
    return language ? this.load(file, language) : null;
  }

  private load(file: string, language: Language): SourceFile | null {
    return cached(this.opened, file, () => {
      const bytes = this.snapshot.read(file);
      return bytes && bytes.length <= MAX_SOURCE_BYTES ? new SourceFile(file, bytes, language) : null;
    });
  }

  /** What a file is that no patch may change, such as "a test". Null if one may. */
  whyProtected(file: string): string | null {
    return cached(this.reasons, file, () => this.classify(file));
  }

  private classify(file: string): string | null {
    const reason = this.protection(file) ?? (this.holdsTests(file) && !hasInlineTests(file) ? "a test" : null);
    if (reason) return reason;
    const source = this.open(file);
    if (!source) return "not source code";
    if (!this.files.has(file) || isBuilt(source, this.snapshot, this.files)) return "built";
    return source.language.declaresTests.test(source.text) ? "a test" : null;
  }

  /** A module whose tests are examples in its docstrings is source. */
  private holdsTests(file: string): boolean {
    return this.testFiles.has(file) && !(file.endsWith(".py") && hasOnlyDoctests(this.open(file)?.text ?? ""));
  }

  /**
   * Whether a patch may change a node. An assertion never. In a script that the command runs to check something,
   * only a named function that judges nothing: the rest of it is the test.
   */
  mayEdit(source: SourceFile, node: Node): boolean {
    const judges = (inner: Node): boolean => isJudgement(source, inner);
    if (node.closest(judges) || (node.kind === "expression-statement" && node.children.some(judges))) return false;
    // Docstrings are not in the tree, but doctest also finds examples in `__test__`.
    if (this.testFiles.has(source.path) && /^\s*__test__\b/.test(node.closest(isStatement)?.text ?? "")) return false;
    // With no runner, an exit status is all the proof there is, and the condition before `exit(1)` is the test.
    const statement = node.closest(isStatement);
    const decides = statement?.kind === "if" && this.options.testFiles.length === 0;
    if (decides && statement.descendants().some(judges)) return false;
    if (!this.isCheckScript(source)) return true;
    const outermost = node.closest((outer) => outer.kind === "function" && !functionAround(outer));
    if (!outermost || nameOfFunction(outermost) === undefined) return false;
    const isOnlyFile = !this.sources.some((other) => imports(source, other));
    return isOnlyFile && !outermost.descendants().some((inner) => judges(inner) || inner.kind === "throw");
  }

  /**
   * A package or folder of the project that `users` import in its built form, while none of its source ran.
   * Null if there is none.
   */
  builtImportOf(users: readonly SourceFile[], ran: readonly SourceFile[]): string | null {
    const isUnseen = (folder: string): boolean => {
      const home = path.join(folder, "src/");
      const inside = (file: string): boolean => file.startsWith(home);
      const hasSource = this.snapshot.files.some(
        (file) => inside(file) && languageOf(file) && !this.whyProtected(file),
      );
      return hasSource && !ran.some((source) => inside(source.path));
    };
    const packages = (this.builtPackages ??= new Map(
      manifestsIn(this.snapshot)
        .filter(({ fields }) => /\b(dist|build|lib|out)\//.test(JSON.stringify([fields.main, fields.exports])))
        .map(({ name, folder }) => [name || folder, folder]),
    ));
    const folderOf = (target: string): string | undefined =>
      [...packages.values()].find(
        (folder) => folder === target || `${target}/`.startsWith(path.join(folder, "lib/")),
      ) ?? /^(.*?)(?:^|\/)(?:dist|build|out)(?:\/|$)/.exec(target)?.[1];
    for (const { text, path: file } of users) {
      for (const [, specifier = ""] of text.matchAll(/\b(?:from|require\(|import\()\s*["']([^"']+)["']/g)) {
        const target = specifier.startsWith(".") ? path.join(path.dirname(file), specifier, ".") : "";
        const folder = target ? folderOf(target) : packages.get(/^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? "");
        if (folder !== undefined && isUnseen(folder)) return target === "." ? specifier : target || specifier;
      }
    }
    return null;
  }

  /** One that can fail on purpose, and that the command names or, with no runner, that no other file imports. */
  private isCheckScript(source: SourceFile): boolean {
    return cached(this.checkScripts, source, () => {
      const isStarted =
        this.named.has(source.path) || (this.options.testFiles.length === 0 && !this.isImported(source));
      return isStarted && source.nodes.some((node) => node.kind === "throw" || isJudgement(source, node));
    });
  }

  private isImported(source: SourceFile): boolean {
    return this.snapshot.files.some((file) => imports(this.open(file), source));
  }

  /** The project's files that the command names, itself or through the package scripts that it runs. */
  private scriptsOfCommand(): string[] {
    const { cwd } = this.snapshot.project;
    const manifest = parseSettings(String(this.snapshot.read(path.join(cwd, "package.json"))));
    const words = withScripts(this.options.command.flatMap(splitWords), manifest);
    const files = [...words].flatMap((word) =>
      [word, `${word}.js`, `${word.replaceAll(".", "/")}.py`].map((name) => path.join(cwd, name)),
    );
    return files.filter((file) => this.files.has(file));
  }
}

/** By the last part of each name that is imported, which is all that languages and path aliases agree on. */
function imports(user: SourceFile | null, used: SourceFile): boolean {
  if (!user || user === used) return false;
  const { name, dir } = path.parse(used.path);
  const names = /^(index|__init__)$/.test(name) ? [name, path.basename(dir)] : [name];
  const lines = user.text.match(/\b(import|from|require)\b.*/g) ?? [];
  return lines.some((line) => line.split(/[^\w-]+/).some((word) => names.includes(word)));
}

const isJudgement = ({ language }: SourceFile, node: Node): boolean =>
  (node.kind === "call" || node.kind === "assignment" || node.kind === "throw") && language.judges.test(node.text);

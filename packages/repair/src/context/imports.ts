import path from "node:path/posix";
import type { Snapshot } from "@dbg/runner";
import { cached, groupBy } from "../collections.js";
import { manifestsIn } from "../project/manifest.js";
import { isPython, type SourceFile } from "../project/source-file.js";

/** What stands for a module's main export, which has no name of its own. */
export const DEFAULT = "default";

/** A file of the project that another imports. */
export interface Import {
  readonly file: string;
  /** The local names that differ from the exported ones, each with what it stands for. */
  readonly aliases: ReadonlyMap<string, string>;
}

const ENDINGS = ["", ".js", ".ts", ".tsx", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".vue", ".svelte"];

const JAVASCRIPT_IMPORT =
  /(?:\b(?:import|export|const|let|var)\s([\w$\s{},*:]{1,1000})(?:\bfrom|=\s*(?:require|await import)\()|\b(?:require|import)\s*\(?)\s*["']([^"'\n]+)["']/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|.+)/gm;

/** Finds the project's files behind imports. It goes by their text, so that no file has to be parsed for it. */
export class Imports {
  private readonly files: ReadonlySet<string>;
  private readonly found = new Map<SourceFile, Import[]>();
  private readonly byName: ReadonlyMap<string, string[]>;
  /** The folder of each package of the project, by its name. */
  private readonly packages: ReadonlyMap<string, string>;
  private readonly pathAliases: readonly PathAlias[];

  constructor(files: readonly string[], snapshot: Snapshot) {
    this.files = new Set(files);
    this.byName = groupBy(files, (file) => path.basename(file));
    this.packages = new Map(manifestsIn(snapshot).flatMap(({ name, folder }) => (name ? [[name, folder]] : [])));
    this.pathAliases = pathAliasesIn(snapshot);
  }

  of(source: SourceFile): readonly Import[] {
    return cached(this.found, source, () => (isPython(source) ? this.ofPython(source) : this.ofJavaScript(source)));
  }

  private ofJavaScript({ path: from, text }: SourceFile): Import[] {
    return [...text.matchAll(JAVASCRIPT_IMPORT)].flatMap(([, clause = "", specifier = ""]) => {
      const file = this.stemsOf(specifier, from)
        .flatMap((stem) => [stem, stem.replace(/\.[cm]?jsx?$/, ""), path.join(stem, "index")])
        .flatMap((stem) => ENDINGS.map((ending) => stem + ending))
        .find((name) => this.files.has(name));
      if (file === undefined) return [];
      const aliases = renamesIn(clause);
      const main = /^\s*([\w$]+)\s*(?:,|$)/.exec(clause)?.[1];
      return { file, aliases: main === undefined ? aliases : aliases.set(main, DEFAULT) };
    });
  }

  private stemsOf(specifier: string, from: string): string[] {
    if (specifier.startsWith(".")) return [path.join(path.dirname(from), specifier)];
    // SvelteKit's `$lib` is declared only in a file that it generates.
    const [, name = "", rest = ""] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(specifier.replace(/^\$lib\b/, "@/lib")) ?? [];
    // By custom, `@/` and `~/` stand for the sources of the package that the file is in.
    const folder = /^[@~]$/.test(name) ? (/^(.*?)(?:^|\/)src\//.exec(from)?.[1] ?? "") : this.packages.get(name);
    const usual = folder === undefined ? [] : ["src", "lib", "."].map((inner) => path.join(folder, inner, rest));
    return [...placesOf(specifier, from, this.pathAliases), ...usual];
  }

  private ofPython({ path: from, text }: SourceFile): Import[] {
    return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, origin, list = ""]) => {
      const names = list.replace(/#.*/g, "").split(",");
      const prefix = origin === undefined || origin.endsWith(".") ? (origin ?? "") : `${origin}.`;
      const modules = [origin ?? [], ...names.map((name) => prefix + (/[\w.]+/.exec(name)?.[0] ?? ""))].flat();
      const files = new Set(modules.flatMap((module) => this.pythonFile(module, from) ?? []));
      return Array.from(files, (file) => ({ file, aliases: renamesIn(list) }));
    });
  }

  private pythonFile(module: string, from: string): string | undefined {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const stem = module.slice(dots).replaceAll(".", "/");
    const names = [`${stem}.py`, path.join(stem, "__init__.py")];
    const folder = path.join(path.dirname(from), "../".repeat(Math.max(0, dots - 1)));
    const beside = names.map((name) => path.join(folder, name)).find((name) => this.files.has(name));
    if (dots > 0 || beside !== undefined) return beside;
    // Any folder may be on the search path, unless it is a package itself.
    const isRoot = (file: string, name: string): boolean =>
      `/${file}`.endsWith(`/${name}`) && !this.files.has(`${file.slice(0, -name.length)}__init__.py`);
    return names.flatMap((name) => this.byName.get(path.basename(name))?.filter((file) => isRoot(file, name)) ?? [])[0];
  }
}

const renamesIn = (clause: string): Map<string, string> =>
  new Map(
    Array.from(clause.matchAll(/([\w$]+)(?:\s+as\s+|\s*:\s*)([\w$]+)/g), ([, name = "", local = ""]) => [local, name]),
  );

/** A name for a place in the project, in the files under `scope`. A `*` in both stands for the same text. */
export interface PathAlias {
  readonly scope: string;
  readonly pattern: string;
  readonly target: string;
}

const SETTINGS = /(^|\/)([jt]sconfig[\w.-]*|package)\.json$/;
/** With a list or conditions, the first target. By the text, as these files may hold comments. */
const ENTRY = /"([^"]+)"\s*:\s*(?:\[\s*|\{\s*"\w+"\s*:\s*)?"([^"]+)"/g;

/** The `paths` of each tsconfig.json and the `imports` of each package.json, the innermost first. */
export function pathAliasesIn(snapshot: Snapshot): PathAlias[] {
  const all = snapshot.files
    .filter((file) => SETTINGS.test(file))
    .flatMap((file) => {
      const text = String(snapshot.read(file));
      const scope = path.dirname(file);
      const base = path.join(scope, /^[^/\n]*"baseUrl"\s*:\s*"([^"]*)"/m.exec(text)?.[1] ?? ".");
      const table = /"(?:paths|imports)"\s*:\s*\{((?:[^{}]|\{[^{}]*\})*)/.exec(text)?.[1] ?? "";
      return Array.from(table.matchAll(ENTRY), ([, pattern = "", to = ""]) => ({
        scope,
        pattern,
        target: path.join(base, to),
      }));
    });
  return all.sort((a, b) => b.scope.length - a.scope.length || b.pattern.length - a.pattern.length);
}

/** The places that a specifier may stand for in a file. */
export function placesOf(specifier: string, from: string, aliases: readonly PathAlias[]): string[] {
  return aliases.flatMap(({ scope, pattern, target }) => {
    if (scope !== "." && !from.startsWith(`${scope}/`)) return [];
    const [head = "", tail] = pattern.split("*");
    if (tail === undefined) return specifier === head ? target : [];
    if (!specifier.startsWith(head) || !specifier.endsWith(tail)) return [];
    return target.split("*").join(specifier.slice(head.length, specifier.length - tail.length));
  });
}

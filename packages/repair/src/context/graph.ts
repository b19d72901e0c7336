import type { Snapshot, TestResult } from "@dbg/runner";
import { memoize } from "es-toolkit";
import { cached, groupBy } from "../collections.js";
import { languageOf } from "../languages/index.js";
import { declarationOf } from "../locate/words.js";
import type { Codebase } from "../project/codebase.js";
import type { SourceFile } from "../project/source-file.js";
import { DEFAULT, Imports } from "./imports.js";
import { unitsOf, type Unit } from "./units.js";

/** Of the files that may use a name, so many are parsed to find out where. */
const MOST_USERS = 12;

/** A file that is only imported, and of which nothing is called, is worth a look up to so many characters. */
const LARGEST_NEIGHBOUR = 3000;

/** A larger file is likely a bundle, and too expensive to parse only to see whether it calls something. */
const LARGEST_IMPORTER = 100_000;

/** Which code uses which, by calls and imports. A file is parsed only when a walk comes to it. */
export class CodeGraph {
  private readonly files: ReadonlySet<string>;
  private readonly imports: Imports;
  private readonly unitsOf = memoize(unitsOf);
  private readonly visible = new Map<SourceFile, Set<SourceFile>>();
  private readonly used = new Map<Unit, Unit[]>();
  private importers: Map<SourceFile, { user: SourceFile }[]> | undefined;

  /** It never reads a file that `isOpen` refuses. */
  constructor(
    private readonly codebase: Codebase,
    snapshot: Snapshot,
    isOpen: (file: string) => boolean,
  ) {
    const isOwn = (file: string): boolean => !["built", "a dependency"].includes(codebase.whyProtected(file) ?? "");
    const files = snapshot.files.filter((file) => languageOf(file) && isOpen(file) && isOwn(file));
    this.files = new Set(files);
    this.imports = new Imports(files, snapshot);
  }

  /** The innermost unit that holds a line. Null for a file that is not the project's code. */
  unitAt(file: string, line: number): Unit | null {
    const source = this.open(file);
    if (!source) return null;
    const units = this.unitsOf(source);
    return units.findLast(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine) ?? units[0];
  }

  /** The module of a file. */
  moduleOf(file: string): Unit | null {
    const source = this.open(file);
    return source && this.unitsOf(source)[0];
  }

  /** The code of a test, or else its module. */
  unitOf(test: TestResult): Unit | null {
    const source = test.file === null ? null : this.open(test.file);
    if (!source) return null;
    const units = this.unitsOf(source);
    const own = test.name.split(/ > |::/).at(-1) ?? "";
    const name = source.language.name === "python" ? own.replace(/[[ ].*/, "").replace(/.*\./, "") : own;
    const named = units.find(({ title, names }) => title === name || names.includes(name));
    const declared = named ? undefined : declarationOf(test, source);
    return named ?? (declared ? this.unitAt(source.path, source.lineAt(declared.start)) : units[0]);
  }

  /** The functions that a unit calls and the constants that it reads. */
  usedBy(unit: Unit): Unit[] {
    const known = this.used.get(unit);
    if (known) return known;
    const { source, uses } = unit;
    const renames = this.imports
      .of(source)
      .flatMap(({ file, aliases }) => [...aliases].flatMap(([local, name]) => (uses.has(local) ? { file, name } : [])));
    const found = [source, ...this.visibleFrom(source)].flatMap((other) => {
      const renamed = renames.filter(({ file, name }) => name !== DEFAULT || file === other.path);
      const wanted = new Set([...uses].filter((name) => name !== DEFAULT).concat(renamed.map(({ name }) => name)));
      const mayHold = [...wanted].some((name) => name === DEFAULT || other.text.includes(name));
      return mayHold ? this.unitsOf(other).filter(({ names }) => names.some((name) => wanted.has(name))) : [];
    });
    const others = found.filter((other) => other !== unit);
    this.used.set(unit, others);
    return others;
  }

  /** The code and the tests that call or read a unit. */
  usersOf(unit: Unit): Unit[] {
    const { source, names } = unit;
    const isMain = names.includes(DEFAULT);
    return [source, ...this.importersOf(source)]
      .filter(({ text }) => isMain || names.some((name) => text.includes(name)))
      .slice(0, MOST_USERS)
      .flatMap((other) => {
        const aliases = this.imports.of(other).flatMap((found) => [...found.aliases]);
        const called = [...names, ...aliases.flatMap(([local, name]) => (names.includes(name) ? local : []))];
        return this.unitsOf(other).filter(
          (user) => called.some((name) => user.uses.has(name)) && this.usedBy(user).includes(unit),
        );
      });
  }

  /** The small files that a unit's file imports, and those that import it. */
  filesBeside({ source }: Unit): string[] {
    return [...this.visibleFrom(source), ...this.importersOf(source)]
      .filter(({ text }) => text.length <= LARGEST_NEIGHBOUR)
      .map((other) => other.path);
  }

  /** The files that import some others, at any remove, each with the number of imports between. */
  dependentsOf(files: readonly string[]): Map<string, number> {
    const distances = new Map(files.map((file) => [file, 0]));
    // A map visits what is added while it is walked.
    for (const [file, distance] of distances) {
      const source = this.open(file);
      for (const user of source ? this.importersOf(source) : []) {
        if (!distances.has(user.path)) distances.set(user.path, distance + 1);
      }
    }
    return distances;
  }

  private open(file: string): SourceFile | null {
    return this.files.has(file) ? this.codebase.open(file) : null;
  }

  /** What a file imports, also by way of files that pass on what they import. */
  private visibleFrom(source: SourceFile): Set<SourceFile> {
    return cached(this.visible, source, () => {
      const visible = new Set([source]);
      for (const found of visible) {
        if (found !== source && !/(^|\/)(index|__init__)\.\w+$/.test(found.path)) continue;
        for (const { file } of this.imports.of(found)) visible.add(this.open(file) ?? source);
      }
      visible.delete(source);
      return visible;
    });
  }

  private importersOf(source: SourceFile): SourceFile[] {
    this.importers ??= groupBy(this.allImports(), ({ used }) => used);
    return this.importers.get(source)?.map(({ user }) => user) ?? [];
  }

  private allImports(): { user: SourceFile; used: SourceFile }[] {
    return [...this.files]
      .flatMap((file) => this.open(file) ?? [])
      .filter(({ text }) => text.length <= LARGEST_IMPORTER)
      .flatMap((user) => Array.from(this.visibleFrom(user), (used) => ({ user, used })));
  }
}

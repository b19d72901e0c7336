import type { Library } from "./libraries.js";

/** A page of the user docs. */
export interface Page {
  /** From the repository's root. */
  path: string;
  text: string;
}

/** The names that dbg's interface fixes, whatever the docs show. */
export const FIXED: Record<string, string[]> = {
  analyzer: ["analyze"],
  core: ["setupLogging", "ErrorClassifier", "RetryPolicy", "CircuitBreaker", "CircuitOpenError", "ErrorRecovery"],
  healer: ["StateCapture", "AutoHealer", "RecoveryStrategies", "withHealing", "diagnoseEnvironment", "runDiagnostics"],
  loop: ["fix", "locate", "verify"],
  profiler: ["PerformanceMonitor"],
};

/** For each library, the promised declarations by their names in its file: the shown ones, and all that those need. */
export function promisedIn(libraries: Library[], pages: Page[]): Map<string, Set<string>> {
  const promised = new Map(libraries.map(({ name }) => [name, new Set<string>()]));

  function promiseExport(libraryName: string, name: string): void {
    const library = libraries.find((one) => one.name === libraryName);
    const local = library?.exports.get(name);
    if (library && local) promise(library, local);
  }

  function promise(library: Library, local: string): void {
    const names = promised.get(library.name)!;
    if (names.has(local)) return;
    names.add(local);
    const imported = library.imports.get(local);
    if (imported) promiseExport(imported.library, imported.name);
    for (const { needs } of library.declarations.filter(({ name }) => name === local))
      for (const needed of needs) promise(library, needed);
  }

  for (const { name: library } of libraries) {
    const shown = pages.flatMap((page) => shownOn(page, library));
    for (const name of [...(FIXED[library] ?? []), ...shown]) promiseExport(library, name);
  }
  return promised;
}

/** The promised exports, then every declaration that they reach, by name. */
export function reportOf({ exports, declarations }: Library, promised: Set<string>): string {
  const exported = [...exports]
    .filter(([, local]) => promised.has(local))
    .map(([name, local]) => `export ${name === local ? name : `${local} as ${name}`}`);
  const declared = declarations
    .filter(({ name }) => promised.has(name))
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .map(({ text }) => text);
  return `${exported.sort().join("\n")}\n\n${declared.join("\n")}\n`;
}

/** What an example imports from the library and, on a page about it, the name that each code span starts with. */
function shownOn({ path, text }: Page, library: string): string[] {
  const imports = text.matchAll(new RegExp(`\\{([^{}]*)\\} (?:from |= require\\()"@dbg/${library}"`, "g"));
  const imported = [...imports].flatMap((match) => match[1]!.match(/\w+/g) ?? []);
  if (path !== `packages/${library}/README.md` && !text.includes(`@dbg/${library}`)) return imported;
  const spans = text.replace(/^ *```.*?^ *```/gms, "").matchAll(/`([^`]+)`/g);
  return [...imported, ...[...spans].flatMap((match) => /^(?:new )?(\w+)(?:$|[(.<])/.exec(match[1]!)?.[1] ?? [])];
}

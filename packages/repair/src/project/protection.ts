import path from "node:path/posix";
import { orElse, parseJson, type Snapshot } from "@dbg/runner";
import picomatch from "picomatch";
import type { SourceFile } from "./source-file.js";

const RULES: readonly (readonly [reason: string, pattern: RegExp])[] = [
  ["a dependency", /(^|\/)(node_modules|bower_components|vendor|third_party|site-packages|\.yarn)\/|(^|\/)\.pnp\./],
  ["a snapshot", /(^|\/)__snapshots__\/|\.snap(shot)?$/],
  [
    "a test",
    /(^|\/)(tests?|testing|specs?|e2e|__tests__|__mocks__|__fixtures__|fixtures|mocks|test[-_]?(utils|helpers?))\//i,
  ],
  ["a test", /(^|[/._-])(tests?|spec|test[-_]?(utils|helpers?|setup))\.\w+$|(^|\/)test[_-][^/]*$/i],
  ["a setting", /(^|\/)((jest|vitest|mocha|global)[-_.]?(setup|teardown)|setup[-_.]?(jest|vitest|mocha|tests?))\b/i],
  [
    "a setting",
    /(^|\/)(conftest|noxfile|sitecustomize|setup)\.py$|(^|\/)(pytest\.ini|tox\.ini|setup\.cfg|pyproject\.toml)$/,
  ],
  [
    "a setting",
    /(^|\/)(jest|vitest|vite|svelte(?=\.config)|babel|playwright|karma|ava|eslint|webpack|rollup|tsup)\.[\w.-]+$/,
  ],
  ["a setting", /(^|\/)(\.[^/]+rc(\.\w+)?|setupTests\.\w+|package(-lock)?\.json|[jt]sconfig[\w.-]*\.json)$/],
];
const LONGEST_WRITTEN_LINES = 300;

/**
 * Gives a function that says why no patch may touch a file, judging by its name, or null if one may.
 * A glob without a slash matches at any depth, and one that names a folder covers all in it.
 */
export function pathProtection(globs: readonly string[]): (file: string) => string | null {
  const patterns = globs
    .map((glob) => glob.replace(/^\.\//, "").replace(/\/$/, ""))
    .filter((glob) => glob !== "")
    .flatMap((glob) => (glob.includes("/") ? [glob] : [glob, `**/${glob}`]))
    .flatMap((glob) => [glob, `${glob}/**`]);
  const isNamed = patterns.length > 0 ? picomatch(patterns, { dot: true }) : () => false;
  return (file) => (isNamed(file) ? "protected" : (RULES.find(([, pattern]) => pattern.test(file))?.[0] ?? null));
}

/** Whether a file is the output of a build, so that a patch to it would be lost with the next one. */
export function isBuilt(source: SourceFile, snapshot: Snapshot, files: ReadonlySet<string>): boolean {
  const { path: file, text } = source;
  if (/\.min\.[cm]?js$/.test(file) || text.length > LONGEST_WRITTEN_LINES * (source.lineCount + 3)) return true;
  if (/@generated|DO NOT EDIT|auto-?generated (file|by)/i.test(text.slice(0, 600))) return true;
  return sourcesOf(source, snapshot).some((origin) => origin !== file && files.has(origin));
}

/** The files that it may have been built from: by its source map, and by where builds usually put things. */
function sourcesOf(source: SourceFile, snapshot: Snapshot): string[] {
  const stem = source.path.replace(/\.[cm]?js$/, "");
  if (stem === source.path) return [];
  const typed = [".ts", ".tsx", ".mts", ".cts"];
  const inSource = (folders: RegExp): string => stem.replace(folders, "$1src/");
  return [
    ...mappedSources(source, snapshot),
    ...typed.map((extension) => stem + extension),
    ...typed.map((extension) => inSource(/(^|\/)lib\/((cjs|esm)\/)?/) + extension),
    ...[...typed, ".js", ".jsx", ".mjs"].flatMap((extension) => {
      const origin = inSource(/(^|\/)(dist|build|out)\/((cjs|esm|src)\/)?/);
      return origin === stem ? [] : [origin + extension];
    }),
  ];
}

function mappedSources({ path: file, text }: SourceFile, snapshot: Snapshot): string[] {
  const url = /^\/\/# sourceMappingURL=(\S+)\s*$/m.exec(text)?.[1];
  if (!url) return [];
  const inline = /^data:.*?;base64,(.*)/.exec(url)?.[1];
  const mapFile = inline ? file : path.join(path.dirname(file), url);
  const map = parseJson<{ sources: string[]; sourceRoot?: string }>(
    inline ? Buffer.from(inline, "base64") : snapshot.read(mapFile),
  );
  const resolve = (origin: string): string => path.join(path.dirname(mapFile), map?.sourceRoot ?? "", origin);
  // A map that is missing or broken tells nothing.
  return orElse(() => map?.sources.map(resolve)) ?? [];
}

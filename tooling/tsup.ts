import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Options } from "tsup";

const ENTRY_SUFFIX = ".entry.ts";

/** The root package depends only on what no bundle can hold: packages that load a binary or a file beside their own. */
const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as {
  dependencies: object;
};
const external = Object.keys(dependencies);
const selfContained: Options = { external, noExternal: [new RegExp(`^(?!(${external.join("|")})(/|$))`)] };

const common: Options = {
  platform: "node",
  target: "node20",
  loader: { ".py": "text", ".sh": "text", ".md": "text" },
  // Some built-ins, such as node:test, exist only under the prefix.
  removeNodeProtocol: false,
  // In place of tsup's `shims`, whose import.meta.url is wrong where a test environment defines `document`, and in
  // a path with `#` or `%`.
  esbuildOptions(options, { format }) {
    if (format !== "cjs") return;
    options.define = { ...options.define, "import.meta.url": "__importMetaUrl" };
    options.banner = {
      js: '"use strict";\nconst __importMetaUrl = require("node:url").pathToFileURL(__filename).href;',
    };
  },
};

/** `npm run check:types` checks the source, so the declarations need not. They read other packages' built ones. */
const dts = { compilerOptions: { noCheck: true, paths: {}, stripInternal: true } };

/** The page of `dbg serve`, as `page.js` and `page.css`. */
const page: Options = {
  entry: { page: "apps/service/web/main.tsx" },
  tsconfig: "apps/service/web/tsconfig.json",
  platform: "browser",
  target: "es2022",
  format: "esm",
  splitting: false,
  minify: true,
  env: { NODE_ENV: "production" },
  noExternal: [/./],
};

/** Builds the library in the current directory as ESM and CommonJS with types, and its extra entries. */
export function library(): Options[] {
  return [{ ...common, entry: ["src/index.ts"], format: ["esm", "cjs"], dts }, ...extraEntries(["src"])];
}

/** Builds the CLI from the repository's root: every `@dbg/*` from its source, in chunks that load on demand. */
export function cli(): Options[] {
  const sources = ["packages", "apps"].flatMap((group) => readdirSync(group).map((name) => join(group, name, "src")));
  return [
    {
      ...common,
      entry: {
        main: "apps/cli/src/main.ts",
        "service-run": "apps/service/src/runs/child.ts",
        action: "apps/action/src/main.ts",
      },
      format: "esm",
      splitting: true,
      ...selfContained,
      // For the CommonJS packages inside.
      banner: {
        js: 'import { createRequire as __createRequire } from "node:module";\nconst require = __createRequire(import.meta.url);',
      },
    },
    // Each package gets its own too: its tests run from source, where `#name` resolves to the package's dist.
    ...extraEntries(sources).map((entries) => ({ ...entries, onSuccess: async () => sources.forEach(copyEntries) })),
    page,
  ];
}

/** Each `<name>.entry.ts` runs in a process of its own or the user's, so it becomes one self-contained `<name>.cjs`. */
function extraEntries(folders: string[]): Options[] {
  const entry: Record<string, string> = {};
  for (const file of folders.flatMap(entryFiles)) {
    const name = basename(file, ENTRY_SUFFIX);
    if (name in entry) throw new Error(`${file} and ${String(entry[name])} would both become dist/${name}.cjs.`);
    entry[name] = file;
  }
  if (Object.keys(entry).length === 0) return [];
  return [{ ...common, entry, format: "cjs", splitting: false, ...selfContained }];
}

function copyEntries(source: string): void {
  for (const name of entryFiles(source).map((file) => `${basename(file, ENTRY_SUFFIX)}.cjs`))
    cpSync(join("dist", name), join(source, "../dist", name));
}

function entryFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ENTRY_SUFFIX))
    .map((file) => join(folder, file));
}

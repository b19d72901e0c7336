import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { members, root } from "../../scripts/lib/workspace.mjs";
import { importsOf } from "./imports.js";
import type { Export } from "./libraries.js";
import type { Page } from "./promise.js";

export function userDocs(): Page[] {
  const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const readmes = members().map(({ dir }) => relative(root, join(dir, "README.md")));
  return ["README.md", ...manual.map((name) => `docs/${name}`), ...readmes].map((path) => ({
    path,
    text: readFileSync(join(root, path), "utf8"),
  }));
}

/** What the libraries' and apps' sources take from each other. A test can import from the file itself. */
export function workspaceImports(): Export[] {
  return members()
    .flatMap(({ dir }) => [join(dir, "src"), join(dir, "web")])
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)))
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => ({ file, text: readFileSync(file, "utf8") }))
    .flatMap(({ file, text }) => (text.includes("@dbg/") ? importsOf(file, text) : []));
}

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { members } from "../../scripts/lib/workspace.mjs";

/** A library as its built `index.d.ts` declares it. */
export interface Library {
  /** Without `@dbg/`. */
  name: string;
  /** For each exported name, the name that it has in the file. */
  exports: Map<string, string>;
  /** For each name that it takes from another library, where that comes from. */
  imports: Map<string, Export>;
  declarations: Declaration[];
}

export interface Export {
  library: string;
  name: string;
}

interface Declaration {
  name: string;
  /** Without comments or private members. */
  text: string;
  /** The names in its signature. */
  needs: string[];
}

export function builtLibraries(): Library[] {
  return members()
    .filter(({ dir, manifest }) => !manifest.private && dir.includes("packages"))
    .map(({ dir }) => parseLibrary(basename(dir), readFileSync(join(dir, "dist/index.d.ts"), "utf8")));
}

export function parseLibrary(name: string, text: string): Library {
  const source = ts.createSourceFile("index.d.ts", text, ts.ScriptTarget.Latest);
  const printer = ts.createPrinter({ removeComments: true });
  const library: Library = { name, exports: new Map(), imports: new Map(), declarations: [] };
  for (const node of source.statements) {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
      const from = libraryNamedBy(node.moduleSpecifier);
      for (const { name: alias, propertyName = alias } of specifiersOf(node)) {
        if (from) library.imports.set(alias.text, { library: from, name: propertyName.text });
        if (ts.isExportDeclaration(node)) library.exports.set(alias.text, from ? alias.text : propertyName.text);
      }
      continue;
    }
    const named = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
    library.declarations.push({
      name: (named as { name: ts.Identifier }).name.text,
      text: printer
        .printNode(ts.EmitHint.Unspecified, node, source)
        .replace(/^ +(#private|private (?!constructor)).*\n/gm, ""),
      needs: namesIn(node),
    });
  }
  return library;
}

export function libraryNamedBy(specifier: ts.Node | undefined): string | undefined {
  return specifier && ts.isStringLiteral(specifier) ? /^@dbg\/(\w+)$/.exec(specifier.text)?.[1] : undefined;
}

export function specifiersOf(
  node: ts.ImportDeclaration | ts.ExportDeclaration,
): readonly (ts.ImportSpecifier | ts.ExportSpecifier)[] {
  const names = ts.isImportDeclaration(node) ? node.importClause?.namedBindings : node.exportClause;
  return names && "elements" in names ? names.elements : [];
}

/** A member's or a parameter's own name refers to nothing. */
function namesIn(node: ts.Node): string[] {
  if (ts.isIdentifier(node)) return [node.text];
  const own = (node as ts.NamedDeclaration).name;
  const names: string[] = [];
  node.forEachChild((child) => {
    if (child !== own || ts.isComputedPropertyName(child)) names.push(...namesIn(child));
  });
  return names;
}

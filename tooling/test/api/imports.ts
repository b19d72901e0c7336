import ts from "typescript";
import { libraryNamedBy, specifiersOf, type Export } from "./libraries.js";

/**
 * What a source file takes from the libraries. For an `import()`, that is every name that the file destructures or reads
 * as a property.
 */
export function importsOf(file: string, text: string): Export[] {
  const imports: Export[] = [];
  const loaded = new Set<string>();
  const properties = new Set<string>();

  function visit(node: ts.Node): void {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
      const library = libraryNamedBy(node.moduleSpecifier);
      if (!library) return;
      for (const { name, propertyName = name } of specifiersOf(node))
        imports.push({ library, name: propertyName.text });
    } else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
      const library = libraryNamedBy(node.argument.literal);
      if (library && node.qualifier && ts.isIdentifier(node.qualifier))
        imports.push({ library, name: node.qualifier.text });
    } else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      const library = libraryNamedBy(node.arguments[0]);
      if (library) loaded.add(library);
    } else if (ts.isBindingElement(node) || ts.isPropertyAccessExpression(node)) {
      const name = (ts.isBindingElement(node) && node.propertyName) || node.name;
      if (ts.isIdentifier(name)) properties.add(name.text);
    }
    node.forEachChild(visit);
  }

  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return [...imports, ...[...loaded].flatMap((library) => [...properties].map((name) => ({ library, name })))];
}

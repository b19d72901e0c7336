import { parseSync, type ParserOptions } from "oxc-parser";
import type { Node } from "../../syntax/node.js";
import type { SyntaxProblem } from "../language.js";
import { toTree, type EsNode } from "./tree.js";

export function parse(file: string, text: string): Node | null {
  for (const options of readings(file)) {
    const result = parseSync(file, text, options);
    if (result.errors.length === 0) return toTree(result.program as unknown as EsNode, text);
  }
  return null;
}

export function syntaxErrors(file: string, text: string): SyntaxProblem[] {
  let fewest: SyntaxProblem[] | undefined;
  for (const options of readings(file)) {
    const { errors } = parseSync(file, text, { ...options, showSemanticErrors: true });
    if (errors.length === 0) return [];
    const problems = errors.map(({ message, labels }) => ({ message, offset: labels.at(-1)?.start ?? 0 }));
    if (!fewest || problems.length < fewest.length) fewest = problems;
  }
  return fewest ?? [];
}

/** The ways to read a file. JSX turns up in `.js` files, and only CommonJS may `return` at the top level. */
function readings(file: string): ParserOptions[] {
  const lang = /\.[cm]?ts$/.test(file) ? "ts" : file.endsWith(".tsx") ? "tsx" : "jsx";
  if (/\.m[jt]s$/.test(file) || lang !== "jsx") return [{ lang, sourceType: "module" }];
  return [
    { lang, sourceType: "unambiguous" },
    { lang, sourceType: "commonjs" },
  ];
}

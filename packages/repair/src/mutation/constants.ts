import { rewrite } from "../candidate.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { declaredAs, functionAround, initialValueOf, isLiteral } from "../syntax/queries.js";
import { splice } from "../syntax/splice.js";
import type { CodeLine } from "./mutants.js";

const PLAIN_VALUE = /^(-?\d+(\.\d+)?|"[^"\\\n…]*"|'[^'\\\n…]*')$/;

/** What a line compares or looks up with, where that is a constant in disguise: `19 * 100`, `"ab" + "c"`, `LIMIT - 1`. */
export function disguisedConstants({ nodes }: CodeLine): Node[] {
  const isCompared = ({ parent, slot }: Node): boolean =>
    /^([=!]==?|[<>]=?|is|is not)$/.test(parent?.operator?.text ?? "") ||
    parent?.kind === "case" ||
    slot === "element" ||
    slot === "key";
  return nodes.filter((node) => node.role === "value" && isCompared(node) && !isLiteral(node) && isFixed(node));
}

/** Whether it reads nothing that a call brings: only literals, the language's own functions, and constants made of those. */
function isFixed(code: Node, depth = 0): boolean {
  return code.descendants().every((node) => {
    if (/^(this|self)$/.test(node.text) || node.kind === "function") return false;
    if (node.kind !== "name" || node.role !== "value") return true;
    const declared = declaredAs(node);
    const holder = declared?.node.parent;
    if (!declared || !holder) return node.slot === "callee" || /^(Math|Number|String)$/.test(node.text);
    const value = initialValueOf(node);
    return Boolean(value && depth < 3 && !(declared.mutable && functionAround(holder)) && isFixed(value, depth + 1));
  });
}

/** A file with the values that some expressions were seen to have in their place. Its lines keep their numbers. */
export function withValuesSpelt(source: SourceFile, values: ReadonlyMap<Node, string>): Buffer {
  const plain = [...values].filter(([node, text]) => PLAIN_VALUE.test(text) && !node.text.includes("\n"));
  const outermost = plain.filter(
    ([node]) => !plain.some(([other]) => node.parent?.closest((outer) => outer === other)),
  );
  const edits = outermost.map(([node, text]) => rewrite(node, text));
  return source.encode(splice(source.text, edits));
}

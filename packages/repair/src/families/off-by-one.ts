import type { Node } from "../syntax/node.js";
import { phrase } from "../syntax/phrase.js";
import { isOperand, withoutParens } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { replace } from "./guesses.js";
import { isNumeric } from "./inferred-types.js";

const COUNTS = new Set(["name", "member", "index", "call", "binary", "unary"]);

/** Mends a count or an index that lacks its `+ 1` or `- 1`: `xs[xs.length]` for `xs[xs.length - 1]`. */
export const offByOne: EditFamily = {
  name: "off-by-one",
  *propose(node, { language }) {
    if (!isOperand(node) || !COUNTS.has(node.kind) || node.slot === "object") return;
    // In a sum, one place for the new term is enough. Where the sum has a constant, change that instead.
    if (isSum(node.parent) || hasConstantTerm(node)) return;
    for (const sign of ["+", "-"]) {
      const shifted = phrase(`$1 ${sign} 1`, language.tables.binding.get(sign))(node);
      yield replace(node, shifted, [sign, isNumeric(node) && "of a number"]);
    }
  },
};

const isSum = (node: Node | null): boolean => node?.kind === "binary" && /^[+-]$/.test(node.operator?.text ?? "");

const hasConstantTerm = (node: Node): boolean =>
  isSum(node) && node.children.map(withoutParens).some((term) => term.kind === "number" || hasConstantTerm(term));

import type { Tables } from "../languages/language.js";
import { isTruth } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { retoken } from "./guesses.js";

/** Mends a wrong operator: `a - b` for `a + b`, `&&` for `||`, `=` for `+=`. */
export const operator: EditFamily = {
  name: "operator",
  *propose(node, { language: { tables }, source }) {
    const token = node.operator;
    if (!token || node.kind === "unary") return;
    const others = new Set(tables.operatorGroups.filter((group) => group.includes(token.text)).flat());
    for (const text of others) {
      if (text === token.text || text === tables.boundaryTwins.get(token.text)) continue;
      // A truth is never missing, so what follows `??` would never run.
      if (text === "??" && (isTruth(node) || node.children[0]?.kind === "unary")) continue;
      // Of two spellings, such as `==` and `===`, prefer the one that the file has.
      const isFamiliar = source.text.includes(` ${text} `) || !/=$/.test(text);
      yield retoken(node, token, text, [ruleOf(token.text, text, tables), !isFamiliar && "unfamiliar"]);
    }
  },
};

function ruleOf(from: string, to: string, { opposites, boundaryTwins }: Tables): string {
  if (to === from.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<"))) return "mirrored";
  if (opposites.get(from) === to) return "opposite";
  if (opposites.has(from))
    return boundaryTwins.has(from) === boundaryTwins.has(to) ? "comparison" : "order and equality";
  if (/^(&&|\|\||and|or)$/.test(to)) return "logic";
  if (/^[-+]+=?$/.test(from) && /^[-+]+=?$/.test(to)) return "sign";
  return to === "??" ? "nullish" : from.endsWith("=") ? "assignment" : "arithmetic";
}

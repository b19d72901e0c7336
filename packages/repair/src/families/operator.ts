import type { Tables } from "../languages/language.js";
import { isTested } from "../syntax/queries.js";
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
      // Of two spellings, such as `==` and `===`, prefer the one that the file has.
      const isFamiliar = source.text.includes(` ${text} `) || !/=$/.test(text);
      // In a condition, a fallback for a missing value is seldom what was meant.
      const weight = text === "??" && isTested(node) ? 0.4 : isFamiliar ? 1 : 0.9;
      yield retoken(node, token, text, likelihood(token.text, text, tables) * weight);
    }
  },
};

function likelihood(from: string, to: string, { opposites, boundaryTwins }: Tables): number {
  const mirrored = from.replace(/[<>]/, (sign) => (sign === "<" ? ">" : "<"));
  if (to === mirrored) return 0.85;
  if (opposites.get(from) === to || /^(&&|\|\||and|or)$/.test(to)) return 0.8;
  // An order that becomes an equality, or the reverse, often passes by accident.
  return boundaryTwins.has(from) === boundaryTwins.has(to) ? 0.7 : 0.5;
}

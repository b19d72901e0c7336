import { withoutParens } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { quote, replace } from "./guesses.js";

/** Mends a term that should not be there: `n % 2 + 1` for `n % 2`, `a && b` for `a`. */
export const strayOperand: EditFamily = {
  name: "stray-operand",
  *propose(node, { language }) {
    const [left, right] = [node.child("left"), node.child("right")];
    if ((node.kind !== "binary" && node.kind !== "logical") || !left || !right) return;
    const compares = language.tables.opposites.has(node.operator?.text ?? "");
    for (const [kept, dropped] of [
      [left, right],
      [right, left],
    ] as const) {
      // Dropping a term of a condition drops a case, which tests notice less often than a wrong sum.
      const likelihood = compares ? 0.25 : node.kind === "logical" ? 0.5 : dropped.kind === "number" ? 0.85 : 0.6;
      yield replace(
        node,
        withoutParens(kept),
        likelihood,
        `the term ${quote(dropped.text)} does not belong in ${quote(node.text)}`,
      );
    }
  },
};

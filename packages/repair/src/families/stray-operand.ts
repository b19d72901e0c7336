import { withoutParens } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { quote, replace, within } from "./guesses.js";

/** Mends a term that should not be there: `n % 2 + 1` for `n % 2`, `a && b` for `a`. */
export const strayOperand: EditFamily = {
  name: "stray-operand",
  *propose(node, { language }) {
    // Keeping one branch deletes the other's behaviour.
    const branches = node.kind === "conditional" ? node.children.filter(({ slot }) => slot !== "condition") : [];
    for (const branch of branches) yield replace(node, branch, 0.28);

    const [left, right] = [node.child("left"), node.child("right")];
    if ((node.kind !== "binary" && node.kind !== "logical") || !left || !right) return;
    const compares = language.tables.opposites.has(node.operator?.text ?? "");
    // In `a * b + c`, `b` may go with either operator.
    const middle = node.kind === "binary" && left.kind === "binary" && !compares ? left.child("right") : undefined;
    if (middle) {
      const claim = `the term ${quote(middle.text)} does not belong in ${quote(node.text)}`;
      yield { edits: [within(node, { start: middle.start, end: right.start }, "")], claim, likelihood: 0.45 };
    }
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

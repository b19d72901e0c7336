import { Node } from "../syntax/node.js";
import { withoutParens } from "../syntax/queries.js";
import type { EditFamily, Guess } from "./family.js";
import { quote, replace, within } from "./guesses.js";

/** Mends a term that should not be there: `n % 2 + 1` for `n % 2`, `a && b` for `a`. */
export const strayOperand: EditFamily = {
  name: "stray-operand",
  *propose(node, { language }) {
    const branches = node.kind === "conditional" ? node.children.filter(({ slot }) => slot !== "condition") : [];
    for (const branch of branches) yield replace(node, branch, ["branch"]);

    const left = node.child("left");
    const right = node.child("right");
    if ((node.kind !== "binary" && node.kind !== "logical") || !left || !right) return;
    const compares = language.tables.opposites.has(node.operator?.text ?? "");
    // In `a * b + c`, `b` may go with either operator.
    const middle = node.kind === "binary" && left.kind === "binary" && !compares ? left.child("right") : undefined;
    const claimOf = (term: Node): string => `the term ${quote(term.text)} does not belong in ${quote(node.text)}`;
    if (middle) {
      const edit = within(node, { start: middle.start, end: right.start }, "");
      yield { edits: [edit], claim: claimOf(middle), traits: ["middle"] };
    }
    const without = (dropped: Node, kept: Node): Guess => {
      const ofSum = dropped.kind === "number" ? "number" : "operand";
      const rule = compares ? "comparison" : node.kind === "logical" ? "term" : ofSum;
      return replace(node, withoutParens(kept), [rule, dropped.slot], claimOf(dropped));
    };
    yield without(right, left);
    yield without(left, right);
  },
};

import type { EditFamily } from "./family.js";
import { hasRoomBeside, quote, within } from "./guesses.js";
import { predicatesAt } from "./predicates.js";

/** Mends a statement that should run only sometimes: `add(x)` for `if (x !== last) add(x)`. */
export const missingGuard: EditFamily = {
  name: "missing-guard",
  *propose(node, context) {
    const isAction = node.kind === "expression-statement" || node.kind === "jump";
    if (!isAction || node.text.includes("\n") || !(hasRoomBeside(node, context) || node.slot === "body")) return;
    // Without braces, the new `if` would take an `else` that follows for its own.
    if (node.slot === "body" && node.closest(({ slot }) => slot === "then" || slot === "statement")?.slot === "then")
      return;
    const layout = context.source.layoutAt(node);
    for (const [condition, weight] of predicatesAt(node, context)) {
      yield {
        edits: [within(node, node, context.language.phrases.guarded(condition, node.text, layout))],
        claim: `${quote(node.text)} should run only if ${quote(condition.text)}`,
        likelihood: 0.42 * weight,
      };
    }
  },
};

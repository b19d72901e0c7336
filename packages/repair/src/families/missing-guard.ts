import type { EditFamily } from "./family.js";
import { hasRoomBeside, quote, within } from "./guesses.js";
import { predicatesAt } from "./predicates.js";

const GUARDABLE = new Set(["expression-statement", "jump", "return", "throw", "if", "loop"]);
const MOST_LINES = 8;

/** Mends a statement that should run only sometimes: `add(x)` for `if (x !== last) add(x)`. */
export const missingGuard: EditFamily = {
  name: "missing-guard",
  *propose(node, context) {
    if (!GUARDABLE.has(node.kind) || !(hasRoomBeside(node, context) || node.slot === "body")) return;
    // More indentation would change a string of several lines. An `if` without `else` gets a term instead.
    const lines = node.text.split("\n").length;
    if (lines > MOST_LINES || (lines > 1 && /`|"""|'''/.test(node.text))) return;
    if (node.kind === "if" ? !node.child("else") : node.kind === "return" && node.parent?.parent?.kind === "function")
      return;
    // Without braces, the new `if` would take an `else` that follows for its own.
    if (node.slot === "body" && node.closest(({ slot }) => slot === "then" || slot === "statement")?.slot === "then")
      return;
    const layout = context.source.layoutAt(node);
    for (const [condition, traits] of predicatesAt(node, context)) {
      yield {
        edits: [within(node, node, context.language.phrases.guarded(condition, node.text, layout))],
        claim: `${quote(node.text)} should run only if ${quote(condition.text)}`,
        traits: ["guard", ...traits],
      };
    }
  },
};

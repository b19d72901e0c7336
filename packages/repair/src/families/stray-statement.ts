import type { EditFamily } from "./family.js";
import { quote, removal } from "./guesses.js";

const REMOVABLE = new Set(["expression-statement", "jump", "return", "if"]);
const MOST_LINES = 6;

/** Mends a statement that should not be there: a second increment, a reset inside a loop, an early `break`. */
export const strayStatement: EditFamily = {
  name: "stray-statement",
  *propose(node, context) {
    if (node.role !== "statement" || node.slot === "else" || !REMOVABLE.has(node.kind)) return;
    const lines = node.text.split("\n").length;
    if (lines > MOST_LINES) return;
    // Deleting is the easiest way to pass a test by accident, the more so the more is deleted.
    const likelihood = node.kind === "if" || node.kind === "return" ? 0.25 : 0.4;
    yield { edits: [removal(node, context)], claim: `${quote(node.text)} does not belong`, likelihood };

    const siblings = node.slot === "statement" ? (node.parent?.children ?? []) : [];
    const next = siblings.length > 2 ? siblings[siblings.indexOf(node) + 1] : undefined;
    if (node.kind !== "expression-statement" || next?.kind !== node.kind || next.linePrefix.trim() !== "") return;
    const claim = `${quote(node.text)} and ${quote(next.text)} do not belong`;
    yield { edits: [removal(node, context), removal(next, context)], claim, likelihood: 0.25 };
  },
};

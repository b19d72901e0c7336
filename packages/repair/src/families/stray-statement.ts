import type { Node } from "../syntax/node.js";
import type { EditFamily } from "./family.js";
import { hasRoomBeside, quote, removal, within } from "./guesses.js";
import { movedTo } from "./reusable-code.js";

const REMOVABLE = new Set(["expression-statement", "jump", "return", "if"]);
const MOST_LINES = 6;

/** Mends a statement that should not be there: a second increment, a reset inside a loop, an early `break`. */
export const strayStatement: EditFamily = {
  name: "stray-statement",
  *propose(node, context) {
    if (node.role !== "statement" || node.slot === "else" || !REMOVABLE.has(node.kind)) return;
    if (node.text.split("\n").length > MOST_LINES) return;
    const [only, second] = node.kind === "if" && !node.child("else") ? statementsOf(node.child("then")) : [];
    if (only && !second && hasRoomBeside(node, context)) {
      const claim = `${quote(only.text)} should run whether or not ${quote(node.child("condition")?.text ?? "")}`;
      yield { edits: [within(node, node, movedTo(node, only))], claim, traits: ["condition"] };
    }
    yield { edits: [removal(node, context.source)], claim: `${quote(node.text)} does not belong`, traits: [node.kind] };

    const siblings = node.slot === "statement" ? (node.parent?.children ?? []) : [];
    const next = siblings.length > 2 ? siblings[siblings.indexOf(node) + 1] : undefined;
    if (node.kind !== "expression-statement" || next?.kind !== node.kind || next.linePrefix.trim() !== "") return;
    const claim = `${quote(node.text)} and ${quote(next.text)} do not belong`;
    yield { edits: [removal(node, context.source), removal(next, context.source)], claim, traits: ["two"] };
  },
};

const statementsOf = (branch?: Node): Node[] => (branch?.kind === "block" ? branch.children : branch ? [branch] : []);

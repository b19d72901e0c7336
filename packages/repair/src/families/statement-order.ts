import type { Node } from "../syntax/node.js";
import type { EditFamily } from "./family.js";
import { hasRoomBeside, insertion, quote, removal } from "./guesses.js";

const MOVABLE = new Set(["expression-statement", "if"]);
const FARTHEST = 3;
const MOST_LINES = 6;

/** Mends statements in the wrong order: a check that comes too late, a step that is taken before its value is read. */
export const statementOrder: EditFamily = {
  name: "statement-order",
  *propose(node, context) {
    if (!hasRoomBeside(node, context) || !MOVABLE.has(node.kind) || node.text.split("\n").length > MOST_LINES) return;
    const siblings = node.parent?.children ?? [];
    const index = siblings.indexOf(node);
    for (const [position, other] of siblings.entries()) {
      const distance = Math.abs(position - index);
      const at = position < index ? "before" : "after";
      if (distance === 0 || distance > FARTHEST || !hasRoomBeside(other, context) || (at === "after" && leaves(other)))
        continue;
      yield {
        edits: [removal(node, context), insertion(other, at, node.text, context)],
        claim: `${quote(node.text)} should come ${at} ${quote(other.text)}`,
        likelihood: 0.7 - 0.05 * distance,
      };
    }
  },
};

const leaves = ({ kind }: Node): boolean => kind === "return" || kind === "throw" || kind === "jump";

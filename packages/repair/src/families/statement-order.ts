import { rewrite } from "../candidate.js";
import type { Node } from "../syntax/node.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { hasRoomBeside, insertion, leaves, quote, removal } from "./guesses.js";
import { makesSenseAt, movedTo } from "./reusable-code.js";

const MOVABLE = new Set(["expression-statement", "if"]);
const FARTHEST = 3;
const MOST_LINES = 6;

/** Mends statements in the wrong order: a check that comes too late, a step that is taken before its value is read. */
export const statementOrder: EditFamily = {
  name: "statement-order",
  *propose(node, context) {
    if (!hasRoomBeside(node, context) || !MOVABLE.has(node.kind) || node.text.split("\n").length > MOST_LINES) return;
    yield* acrossBlocks(node, context);
    const siblings = node.parent?.children ?? [];
    const index = siblings.indexOf(node);
    for (const [position, other] of siblings.entries()) {
      const distance = Math.abs(position - index);
      const at = position < index ? "before" : "after";
      if (distance === 0 || distance > FARTHEST || !hasRoomBeside(other, context) || (at === "after" && leaves(other)))
        continue;
      yield {
        edits: [removal(node, context.source), insertion(other, at, node.text, context.source)],
        claim: `${quote(node.text)} should come ${at} ${quote(other.text)}`,
        traits: [at, `by ${distance}`],
      };
    }
  },
};

/** A statement on the wrong side of a block's edge, as with a slip in the indentation. */
function* acrossBlocks(node: Node, context: Context): Iterable<Guess> {
  const siblings = node.parent?.children ?? [];
  const index = siblings.indexOf(node);
  const holder = node.parent?.parent;
  const bodyOf = (other?: Node): Node[] =>
    other && isCompound(other) ? ((other.child("body") ?? other.child("then"))?.children ?? []) : [];
  const outside = holder && isCompound(holder) && siblings.length > 1 ? holder : undefined;
  const places = [
    [index === 0 ? outside : undefined, "before"],
    [index === siblings.length - 1 ? outside : undefined, "after"],
    [bodyOf(siblings[index + 1])[0], "before"],
    [bodyOf(siblings[index - 1]).at(-1), "after"],
  ] as const;
  for (const [other, at] of places) {
    if (!other || !hasRoomBeside(other, context) || (at === "after" && leaves(other))) continue;
    if (other === outside && !makesSenseAt(other)(node)) continue;
    const taken = removal(node, context.source);
    const put = insertion(other, at, movedTo(other, node), context.source);
    // Without braces a block ends where its last statement does, so that statement only loses its indentation.
    const isDedent = other === outside && at === "after" && put.start < taken.end;
    const ownLines = { start: node.start - node.linePrefix.length, end: node.end };
    yield {
      edits: isDedent ? [rewrite(ownLines, other.linePrefix + movedTo(other, node))] : [taken, put],
      claim: `${quote(node.text)} belongs ${other === outside ? "outside" : "inside"} the block, ${at} ${quote(other.text)}`,
      traits: [other === outside ? "out of a block" : "into a block"],
    };
  }
}

const isCompound = ({ kind }: Node): boolean => kind === "loop" || kind === "if";

import type { Node } from "../syntax/node.js";
import { siblingAt, textsIn } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { hasRoomBeside, leaves, quote, retoken } from "./guesses.js";

/** Mends the wrong kind of branch or loop: `if` for `while`, `if` for `else if`, `for…in` for `for…of`. */
export const controlFlow: EditFamily = {
  name: "control-flow",
  *propose(node, context) {
    if (node.role !== "statement") return;
    const keyword = { start: node.start, end: node.start + (/^\w*/.exec(node.text)?.[0].length ?? 0) };
    const become = (text: string, rule: string): Guess =>
      retoken(node, { ...keyword, text: context.source.text.slice(keyword.start, keyword.end) }, text, [rule]);

    if (node.text.startsWith("elif")) yield become("if", "stray else");
    if (node.kind === "if" && hasRoomBeside(node, context)) {
      if (!node.child("else") && changesOwnCondition(node)) yield become("while", "loop");
      yield* chained(node, context);
    }
    const variable = node.child("left");
    const items = node.child("value");
    if (node.kind !== "loop" || !variable || !items || !context.language.phrases.hasBraces) return;
    const word = /\b(in|of)\b/.exec(context.source.text.slice(variable.end, items.start));
    if (!word) return;
    const start = variable.end + word.index;
    yield retoken(node, { start, end: start + 2, text: word[0] }, word[0] === "in" ? "of" : "in", [`for ${word[0]}`]);
  },
};

function changesOwnCondition(branch: Node): boolean {
  const read = textsIn(branch.child("condition"));
  const inside = branch.child("then")?.descendants() ?? [];
  const isChanged = (node: Node): boolean =>
    node.role === "target" ||
    (node.slot === "object" && /^(pop|shift|popleft)$/.test(node.parent?.child("property")?.text ?? ""));
  return inside.some((node) => isChanged(node) && read.has(node.text));
}

/** An `if` that should be an alternative to the one before it. It joins two statements, so it cannot share a build. */
function* chained(branch: Node, { language }: Context): Iterable<Guess> {
  const previous = siblingAt(branch, -1);
  const then = previous?.kind === "if" && !previous.child("else") ? previous.child("then") : undefined;
  const last = then?.kind === "block" ? then.children.at(-1) : undefined;
  if (!previous || !last || leaves(last)) return;
  const { hasBraces } = language.phrases;
  const isAdjacent =
    hasBraces &&
    branch.parent?.text.slice(previous.end - branch.parent.start, branch.start - branch.parent.start).trim() === "";
  const [start, text] = isAdjacent ? [previous.end, " else "] : [branch.start, hasBraces ? "else " : "el"];
  yield {
    edits: [{ start, end: branch.start, text, anchor: null }],
    claim: `${quote(branch.child("condition")?.text ?? "")} should be tested only if the condition before it fails`,
    traits: ["missing else"],
  };
}

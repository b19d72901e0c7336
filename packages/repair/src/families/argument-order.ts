import type { Node } from "../syntax/node.js";
import type { EditFamily, Guess } from "./family.js";
import { exchange, quote, within } from "./guesses.js";

const MOST_ITEMS = 6;

/** Mends arguments, operands or list items that are the wrong way round: `between(end, start)`. */
export const argumentOrder: EditFamily = {
  name: "argument-order",
  *propose(node, { language: { tables } }) {
    if (node.kind === "assignment") yield* targets(node);
    // Of two entries for one key the later wins, so the place of a spread matters.
    const [first, last] =
      node.kind === "object" && node.role === "value" ? [node.children[0], node.children.at(-1)] : [];
    if (first && last && first !== last && [first, last].some(({ kind }) => kind === "spread")) {
      const claim = `${quote(first.text)} and ${quote(last.text)} are the wrong way round`;
      yield { edits: [within(node, first, last.text), within(node, last, first.text)], claim, traits: ["spread"] };
    }
    const operator = node.operator?.text ?? "";
    // An order is turned round by its operator.
    if (tables.symmetric.has(operator) || tables.boundaryTwins.has(operator)) return;
    const items = itemsOf(node).filter(({ role }) => role === "value");
    if (items.length > MOST_ITEMS) return;
    for (const [index, one] of items.entries()) {
      for (const other of items.slice(index + 1)) yield exchange(node, one, other, ["items"]);
    }
  },
};

function itemsOf(node: Node): Node[] {
  if (node.kind === "call") return node.childrenIn("argument");
  return ["binary", "logical", "list"].includes(node.kind) ? node.children : [];
}

/** `day, month = parts` for `month, day = parts`. */
function* targets(assignment: Node): Iterable<Guess> {
  const pattern = assignment.child("left");
  const names = pattern?.children.filter(({ kind, role }) => kind === "name" && role === "target") ?? [];
  for (const [index, one] of names.slice(0, MOST_ITEMS).entries()) {
    for (const other of names.slice(index + 1, MOST_ITEMS)) yield exchange(assignment, one, other, ["targets"]);
  }
}

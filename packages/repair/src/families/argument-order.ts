import type { Node } from "../syntax/node.js";
import type { EditFamily, Guess } from "./family.js";
import { exchange, quote, within } from "./guesses.js";

const MOST_ITEMS = 6;

/** Mends arguments, operands or list items that are the wrong way round: `between(end, start)`. */
export const argumentOrder: EditFamily = {
  name: "argument-order",
  *propose(node, { language: { tables } }) {
    // `day, month = parts` for `month, day = parts`.
    const targets = node.kind === "assignment" ? (node.child("left")?.children ?? []) : [];
    const names = targets.filter(({ kind, role }) => kind === "name" && role === "target");
    yield* exchanges(node, names.slice(0, MOST_ITEMS), "targets");
    // Of two entries for one key the later wins, so the place of a spread matters.
    const [first, ...others] = node.kind === "object" && node.role === "value" ? node.children : [];
    const last = others.at(-1);
    if (first && last && [first, last].some(({ kind }) => kind === "spread")) {
      const claim = `${quote(first.text)} and ${quote(last.text)} are the wrong way round`;
      yield { edits: [within(node, first, last.text), within(node, last, first.text)], claim, traits: ["spread"] };
    }
    const operator = node.operator?.text ?? "";
    // An order is turned round by its operator.
    if (tables.symmetric.has(operator) || tables.boundaryTwins.has(operator)) return;
    const items = itemsOf(node).filter(({ role }) => role === "value");
    if (items.length <= MOST_ITEMS) yield* exchanges(node, items, "items");
  },
};

function itemsOf(node: Node): Node[] {
  if (node.kind === "call") return node.childrenIn("argument");
  return ["binary", "logical", "list"].includes(node.kind) ? node.children : [];
}

const exchanges = (node: Node, items: readonly Node[], rule: string): Guess[] =>
  items.flatMap((one, index) => items.slice(index + 1).map((other) => exchange(node, one, other, [rule])));

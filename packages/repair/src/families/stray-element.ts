import type { EditFamily } from "./family.js";
import { quote, withoutItem } from "./guesses.js";

const MOST_ELEMENTS = 30;

/** Mends a list or an object that holds an item too many: `[1, 2, 3, 5]` for the odd digits. */
export const strayElement: EditFamily = {
  name: "stray-element",
  *propose(node) {
    const { kind, role, children } = node;
    if (role !== "value" || children.length < 2 || children.length > MOST_ELEMENTS) return;
    if (kind !== "object" && (kind !== "list" || children.some(({ slot }) => slot !== "element"))) return;
    for (const element of node.children) {
      const claim = `${quote(element.text)} does not belong in the ${kind}`;
      yield { edits: [withoutItem(node, node.children, element)], claim, traits: [kind] };
    }
  },
};

import type { EditFamily } from "./family.js";
import { quote, withoutItem } from "./guesses.js";

const MOST_ELEMENTS = 30;

/** Mends a list that holds an item too many: `[1, 2, 3, 5]` for the odd digits. */
export const strayElement: EditFamily = {
  name: "stray-element",
  *propose(node) {
    if (
      node.kind !== "list" ||
      node.role !== "value" ||
      node.children.length < 3 ||
      node.children.length > MOST_ELEMENTS
    )
      return;
    if (node.children.some(({ slot }) => slot !== "element")) return;
    for (const element of node.children) {
      const claim = `${quote(element.text)} does not belong in the list`;
      yield { edits: [withoutItem(node, node.children, element)], claim, likelihood: 0.45 };
    }
  },
};

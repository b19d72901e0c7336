import { groupBy } from "../collections.js";
import type { EditFamily } from "./family.js";
import { quote, replace } from "./guesses.js";
import { asWrittenAt, makesSenseAt } from "./reusable-code.js";
import { similarityTrait } from "./similarity.js";

const MOST_PARTS = 5;

/** Mends code that differs from its like elsewhere in the project: `end - 1`, where other places have `end - width(mark)`. */
export const analogy: EditFamily = {
  name: "analogy",
  *propose(node, { vocabulary, source }) {
    if (node.role !== "value") return;
    const others = vocabulary.inLikeSetting(node, source).filter(({ text }) => text !== node.text);
    const offered = [...groupBy(others, ({ text }) => text).values()]
      .sort((a, b) => b.length - a.length)
      .slice(0, 4 * MOST_PARTS)
      .flatMap((alike) => alike.slice(0, 1))
      .filter(makesSenseAt(node));
    for (const other of offered.slice(0, MOST_PARTS)) {
      const code = asWrittenAt(node, other);
      const claim = `${quote(node.text)} should be ${quote(code.text)}, as in like code elsewhere`;
      yield replace(node, code, ["like setting", similarityTrait(other.text, node.text)], claim);
    }
  },
};

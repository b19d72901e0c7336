import type { EditFamily } from "./family.js";
import { quote, replace } from "./guesses.js";
import { asWrittenAt, makesSenseAt } from "./material.js";
import { alikeness } from "./vocabulary.js";

const MOST_PARTS = 5;

/** Mends code that differs from its like elsewhere in the project: `end - 1`, where other places have `end - width(mark)`. */
export const analogy: EditFamily = {
  name: "analogy",
  *propose(node, { vocabulary, source }) {
    if (node.role !== "value") return;
    const others = vocabulary.inLikeSetting(node, source).filter(({ text }) => text !== node.text);
    const counts = new Map<string, number>();
    for (const { text } of others) counts.set(text, (counts.get(text) ?? 0) + 1);
    const offered = [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 4 * MOST_PARTS)
      .flatMap(([text]) => others.find((other) => other.text === text) ?? [])
      .filter(makesSenseAt(node));
    for (const other of offered.slice(0, MOST_PARTS)) {
      const code = asWrittenAt(node, other);
      const claim = `${quote(node.text)} should be ${quote(code.text)}, as in like code elsewhere`;
      yield replace(node, code, ["like setting", alikeness(other.text, node.text)], claim);
    }
  },
};

import type { EditFamily } from "./family.js";
import { retoken } from "./guesses.js";

/** Mends a bound that is off by one: `i <= xs.length` for `i < xs.length`. */
export const boundary: EditFamily = {
  name: "boundary",
  *propose(node, { language }) {
    const twin = node.operator && language.tables.boundaryTwins.get(node.operator.text);
    if (node.operator && twin)
      yield retoken(node, node.operator, twin, [twin.endsWith("=") ? "inclusive" : "exclusive"]);
  },
};

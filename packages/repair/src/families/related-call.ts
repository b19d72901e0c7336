import type { EditFamily } from "./family.js";
import { retoken } from "./guesses.js";

/** Mends the use of a related function: `Math.floor` for `Math.round`, `some` for `every`, `pop` for `shift`. */
export const relatedCall: EditFamily = {
  name: "related-call",
  *propose(node, { language }) {
    if (node.role !== "value") return;
    const token = node.kind === "name" && node.slot === "callee" ? node : node.child("property");
    if (!token) return;
    for (const group of language.tables.relatedNames.filter((names) => names.includes(token.text))) {
      for (const name of group) yield retoken(node, token, name, ["related", group.length > 3 && "of many"]);
    }
  },
};

import { isTested } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { replace } from "./guesses.js";

/** Mends a well-known trap of the language: `if (count)` where 0 counts, `key in object` where it may be inherited. */
export const idiom: EditFamily = {
  name: "idiom",
  *propose(node, { language: { phrases, tables } }) {
    if (node.role !== "value") return;
    for (const [code, likelihood] of tables.traps(node)) yield replace(node, code, likelihood);

    const isNegated = node.kind === "unary" && /^(!|not)$/.test(node.operator?.text ?? "");
    const subject = isNegated ? node.child("operand") : node.parent?.kind === "unary" ? undefined : node;
    if (!subject || !isTested(subject) || !["name", "member", "index"].includes(subject.kind)) return;
    for (const [rank, test] of (isNegated ? phrases.isAbsent : phrases.isPresent).entries())
      yield replace(node, test(subject), 0.65 - 0.03 * rank);
  },
};

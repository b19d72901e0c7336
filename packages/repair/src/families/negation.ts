import { isTested, withoutParens } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { exchange, replace } from "./guesses.js";

/** Mends a truth or a sign that is the wrong way round: a missing or stray `!` or `-`, or exchanged branches. */
export const negation: EditFamily = {
  name: "negation",
  *propose(node, { language }) {
    if (node.role !== "value") return;
    const operand = node.kind === "unary" ? node.child("operand") : undefined;
    if (operand) {
      yield replace(node, withoutParens(operand), ["stray"]);
      return;
    }
    const then = node.child("then");
    const otherwise = node.child("else");
    if (then && otherwise) yield exchange(node, then, otherwise, ["branches"]);

    // A comparison is turned round by its operator.
    const hasOpposite = language.tables.opposites.has(node.operator?.text ?? "");
    if (hasOpposite || node.kind === "parens" || node.parent?.kind === "unary") return;
    if (isTested(node)) yield replace(node, language.phrases.not(node), ["condition"]);
    else if (mayBeTruth(node.kind) && (node.slot === "value" || node.slot === "body" || node.slot === "right")) {
      yield replace(node, language.phrases.not(node), ["value"]);
    }
  },
};

const mayBeTruth = (kind: string): boolean => ["name", "member", "call", "logical", "index"].includes(kind);

import { declaredAs, functionAround } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { quote, replace } from "./guesses.js";

/** Mends a promise that is used before it has settled, or an `await` that should not be there. */
export const missingAwait: EditFamily = {
  name: "missing-await",
  *propose(node, { language }) {
    const operand = node.kind === "await" ? node.child("operand") : undefined;
    if (operand) yield replace(node, operand, ["stray"]);

    if (node.role !== "value" || node.slot === "callee" || node.parent?.kind === "await") return;
    if (!functionAround(node)?.isAsync || language.tables.builtIns.has(node.text)) return;
    // Waiting where the promise is made mends every use of it.
    const made = declaredAs(node)?.node.parent?.children.at(-1);
    if (made?.kind === "call" && functionAround(made)?.isAsync) return;
    if (["call", "name", "member"].includes(node.kind))
      yield replace(node, language.phrases.await(node), ["missing"], `${quote(node.text)} is not awaited`);
  },
};

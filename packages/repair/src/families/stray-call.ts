import { calleeName, isDiscarded } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { quote, replace } from "./guesses.js";

/** Mends a call that should not be there: `Math.floor(total)` for `total`, `xs.sort()` for `xs`. */
export const strayCall: EditFamily = {
  name: "stray-call",
  *propose(node, { language }) {
    if (node.kind !== "call" || node.role !== "value" || isDiscarded(node)) return;
    const callee = node.child("callee");
    const claim = `the call of ${quote(calleeName(node)?.text ?? node.text)} does not belong`;
    const receiver = callee?.child("object");
    if (receiver && !language.tables.builtIns.has(receiver.text)) yield replace(node, receiver, ["method"], claim);

    const given = node.childrenIn("argument").filter(({ role, kind }) => role === "value" && kind !== "function");
    for (const argument of given)
      yield replace(node, argument, ["wrapper", given.length > 1 && "one of several"], claim);
    if (callee && given.length === 0) yield replace(node, callee, ["not called"]);
  },
};

import type { Node } from "../syntax/node.js";
import { calleeName, namesInScope } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { quote, within } from "./guesses.js";

const CHANGES_IN_PLACE =
  /^(push|pop|shift|unshift|splice|forEach|add|set|delete|clear|append|extend|insert|remove|update)$/;

/** Mends a result that is thrown away, `name.trim()` for `name = name.trim()`, or kept where there is none. */
export const lostResult: EditFamily = {
  name: "lost-result",
  *propose(node) {
    const [action] = node.kind === "expression-statement" ? node.children : [];
    const target = action?.child("left");
    const value = action?.child("right");
    if (action?.kind === "assignment" && target && value?.child("callee")?.child("object")?.text === target.text) {
      const name = calleeName(value)?.text ?? "";
      if (!CHANGES_IN_PLACE.test(name) && !/^(sort|reverse)$/.test(name)) return;
      const claim = `${quote(name)} changes ${quote(target.text)} in place, and does not return it`;
      yield { edits: [within(node, action, value.text)], claim, traits: ["in place"] };
    }
    if (action?.kind !== "call" || CHANGES_IN_PLACE.test(calleeName(action)?.text ?? "")) return;
    let receiver = action.child("callee")?.child("object");
    while (receiver?.kind === "call") receiver = receiver.child("callee")?.child("object");
    for (const [rule, subject] of Object.entries({ receiver, argument: action.child("argument") })) {
      if (!subject || !/^[a-z_$][\w$.]*$/.test(subject.text) || /^(this|self|super|console)$/.test(subject.text))
        continue;
      if (subject.kind === "name" && !isVariable(subject)) continue;
      yield {
        edits: [within(node, { start: node.start, end: node.start }, `${subject.text} = `)],
        claim: `the result of ${quote(action.text)} is thrown away`,
        traits: [rule],
      };
    }
  },
};

const isVariable = (name: Node): boolean =>
  namesInScope(name).some((declared) => declared.name === name.text && declared.mutable && !declared.callable);

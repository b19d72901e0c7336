import type { Tables } from "../languages/language.js";
import type { Node } from "../syntax/node.js";
import { atom, fitted, phrase } from "../syntax/phrase.js";
import { isDiscarded, isTested, namesInScope } from "../syntax/queries.js";
import type { EditFamily, Guess } from "./family.js";
import { quote, replace, within } from "./guesses.js";
import { isNumeric, isSequence } from "./sorts.js";

const WRAPPABLE = new Set(["name", "member", "index", "call", "binary", "list", "conditional"]);
const MOST_FUNCTIONS = 12;
const FOR_NUMBERS = /^(Math\.|abs\(|round\(|-)/;
const FOR_SEQUENCES = /^(x[.[(]|[[{]|(len|sum|list|dict|tuple|set|sorted)\()/;

/** Mends a value that should first go through a call: `a - b` for `Math.abs(a - b)`, `name` for `name.trim()`. */
export const missingCall: EditFamily = {
  name: "missing-call",
  *propose(node, { language: { tables } }) {
    if (node.role !== "value" || !WRAPPABLE.has(node.kind) || node.slot === "callee") return;
    yield* onBothSides(node, tables);
    if (isDiscarded(node) || tables.builtIns.has(node.text) || (isTested(node) && node.kind === "binary")) return;

    const isArithmetic =
      node.kind === "binary" && (node.operator?.text !== "+" || node.children.some(({ kind }) => kind === "number"));
    const isNumber = isNumeric(node);
    for (const [wrapper, frequency] of tables.wrappers) {
      const code = wrapper(node);
      // A number has none of the methods of strings and lists.
      if (isArithmetic && code.text.startsWith(`(${node.text})`)) continue;
      const form = wrapper(atom("x")).text;
      const isMisfit = isNumber !== isSequence(node) && (isNumber ? FOR_SEQUENCES : FOR_NUMBERS).test(form);
      yield replace(node, code, (0.15 + 0.4 * frequency) * (isMisfit ? 0.6 : 1));
    }
    for (const { name } of namesInScope(node)
      .filter(({ callable }) => callable)
      .slice(0, MOST_FUNCTIONS)) {
      yield replace(node, phrase(`${name}($1)`)(node), 0.4);
    }
  },
};

/** Two values that are compared need the same treatment: `a.toLowerCase() === b.toLowerCase()`. */
function* onBothSides(node: Node, tables: Tables): Iterable<Guess> {
  let [left, right] = [node.child("left"), node.child("right")];
  if (!tables.opposites.has(node.operator?.text ?? "")) return;
  while (left && right && WRAPPABLE.has(left.kind) && WRAPPABLE.has(right.kind)) {
    for (const [wrapper, frequency] of tables.wrappers.filter(([, share]) => share >= 0.5)) {
      const [one, other] = [wrapper(left), wrapper(right)];
      yield {
        edits: [within(node, left, fitted(one, left.needs)), within(node, right, fitted(other, right.needs))],
        claim: `${quote(one.text)} should be compared with ${quote(other.text)}`,
        likelihood: 0.15 + 0.35 * frequency,
      };
    }
    if (left.kind !== "call" || left.child("callee")?.text !== right.child("callee")?.text) return;
    [left, right] = [left.child("argument"), right.child("argument")];
  }
}

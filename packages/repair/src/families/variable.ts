import type { Language } from "../languages/language.js";
import type { Declared, Node } from "../syntax/node.js";
import { atom } from "../syntax/phrase.js";
import { functionAround, isDiscarded, isLiteral, namesInScope } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { replace } from "./guesses.js";
import { likeness } from "./vocabulary.js";

const MOST_NAMES = 30;

/** Mends the use of the wrong variable, `xs[i]` for `xs[j]`, or of a literal or an expression in a variable's place. */
export const variable: EditFamily = {
  name: "variable",
  *propose(node, { language }) {
    const isName = node.kind === "name";
    if (node.role !== "value" && !(node.role === "target" && isName)) return;
    if (language.tables.builtIns.has(node.text) || isDiscarded(node)) return;
    if (!isName && (node.slot === "callee" || !(isLiteral(node) || isSimple(node)))) return;

    const names = namesInScope(node);
    const isKnown = !isName || names.some(({ name }) => name === node.text);
    for (const other of names.filter((declared) => fits(declared, node, language)).slice(0, MOST_NAMES)) {
      const isLocal = functionAround(other.node) !== undefined;
      const base = isName ? 0.55 : isLiteral(node) ? 0.4 : 0.3;
      // A name that is declared nowhere, beside one that is spelt much like it, is a slip of the hand.
      const bonus = isName ? (isKnown ? 0.3 : 0.6) * likeness(other.name, node.text) : 0;
      const isQuoted = node.kind === "string" && node.text.slice(1, -1) === other.name && node.slot === "argument";
      if (isQuoted) yield replace(node, atom(other.name), 0.6);
      yield replace(node, atom(other.name), Math.min(1, base * (isLocal || other.callable ? 1 : 0.7) + bonus));
    }
    if (node.role === "value" && isName && node.slot !== "callee" && node.slot !== "object") {
      const { booleans, nothings, empties } = language.tables;
      for (const text of ["1", "-1", "2", ...empties, ...booleans, ...nothings]) yield replace(node, atom(text), 0.15);
    }
  },
};

const isSimple = (node: Node): boolean => ["member", "index", "call"].includes(node.kind) && node.text.length < 60;

function fits({ mutable, callable, node: declaration }: Declared, node: Node, { tables }: Language): boolean {
  if (node.role === "target")
    return mutable && (!tables.assignmentDeclares || functionAround(declaration) === functionAround(node));
  return node.slot === "callee" ? true : !callable || (node.slot === "argument" && node.kind === "name");
}

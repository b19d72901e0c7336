import type { Language } from "../languages/language.js";
import type { Declared, Node } from "../syntax/node.js";
import { atom } from "../syntax/phrase.js";
import { bodyAround, functionAround, isDiscarded, isLiteral, namesInScope } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { replace } from "./guesses.js";
import { isUnused } from "./inferred-types.js";
import { similarityTrait } from "./similarity.js";

const MOST_NAMES = 30;

/** Mends the use of the wrong variable, `xs[i]` for `xs[j]`, or of a literal or an expression in a variable's place. */
export const variable: EditFamily = {
  name: "variable",
  *propose(node, { language }) {
    const isName = node.kind === "name" || node.text === "this";
    if (node.role !== "value" && !(node.role === "target" && isName)) return;
    if (language.tables.builtIns.has(node.text) || isDiscarded(node)) return;
    if (!isName && (node.slot === "callee" || !(isLiteral(node) || isSimple(node)))) return;

    const names = namesInScope(node);
    const isKnown = node.kind !== "name" || names.some(({ name }) => name === node.text);
    for (const other of names.filter((declared) => fits(declared, node, language)).slice(0, MOST_NAMES)) {
      const isQuoted = node.kind === "string" && node.text.slice(1, -1) === other.name && node.slot === "argument";
      yield replace(node, atom(other.name), [
        isQuoted ? "quoted" : isName ? "for a name" : isLiteral(node) ? "for a literal" : "for an expression",
        other.callable ? "function" : functionAround(other.node) ? "local" : "global",
        isName && similarityTrait(other.name, node.text),
        !isKnown && "undeclared",
        !other.callable && isUnused(other.node) && "unused",
      ]);
    }
    const isRead = node.role === "value" && node.slot !== "callee";
    if (isRead && node.kind === "name" && /\bthis\b/.test(bodyAround(node).text))
      yield replace(node, atom(language.tables.self), ["this"]);
    if (isRead && isName && node.slot !== "object") {
      const { booleans, nothings, empties } = language.tables;
      for (const text of ["1", "-1", "2", ...empties, ...booleans, ...nothings])
        yield replace(node, atom(text), ["literal for a name"]);
    }
  },
};

const isSimple = (node: Node): boolean => ["member", "index", "call"].includes(node.kind) && node.text.length < 60;

function fits({ mutable, callable, node: declaration }: Declared, node: Node, { tables }: Language): boolean {
  if (node.role === "target")
    return mutable && (!tables.assignmentDeclares || functionAround(declaration) === functionAround(node));
  return node.slot === "callee" ? true : !callable || (node.slot === "argument" && node.kind === "name");
}

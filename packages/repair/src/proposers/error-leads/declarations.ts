import { insert, rewrite, type Edit } from "../../candidate.js";
import { quote } from "../../families/guesses.js";
import type { SuspectLine } from "../../locate/rank.js";
import { bodyAround, functionAround, namesInScope } from "../../syntax/queries.js";
import { captured, UNDEFINED_NAME, type ErrorReader, type Lead } from "./lead.js";

const CONSTANT = /Assignment to constant variable|Cannot assign to '[\w$]+' because it is a constant/;
const UNBOUND = /local variable '(\w+)'/;
const NEEDS_NEW = /constructor ([\w$]+) (?:cannot be invoked without|requires) 'new'/i;

/** A variable that is declared in the wrong way or not at all, or a class that is called without `new`. */
export const declarations: ErrorReader = function* (message, suspects) {
  const unbound = captured(UNBOUND, message);
  const undeclared = captured(UNDEFINED_NAME, message);
  const maker = captured(NEEDS_NEW, message);
  for (const suspect of suspects) {
    if (CONSTANT.test(message)) yield* madeMutable(suspect);
    if (unbound !== undefined) yield* reachedOutside(unbound, suspect);
    for (const node of suspect.nodes) {
      const isStatement =
        node.kind === "assignment" && node.parent?.slot === "statement" && node.operator?.text === "=";
      if (isStatement && node.child("left")?.text === undeclared && !suspect.source.language.tables.assignmentDeclares)
        yield leadFor(suspect, insert(node.start, "let "), `${quote(undeclared ?? "")} is not declared`, 0.8);
      if (node.kind === "call" && maker !== undefined && node.text.startsWith(`${maker}(`))
        yield leadFor(suspect, insert(node.start, "new "), `${quote(maker)} is called without \`new\``, 1);
    }
  }
};

function* madeMutable(suspect: SuspectLine): Iterable<Lead> {
  for (const target of suspect.nodes.filter(({ role, kind }) => role === "target" && kind === "name")) {
    const declared = namesInScope(target).find(({ name, mutable }) => name === target.text && !mutable);
    const { start = 0, text = "" } = declared?.node.closest(({ kind }) => kind === "declaration") ?? {};
    if (!text.startsWith("const")) continue;
    const edit = rewrite({ start, end: start + "const".length }, "let");
    yield leadFor(suspect, edit, `${quote(target.text)} is assigned to, so it cannot be a \`const\``, 0.95);
  }
}

/** In Python, assigning to an outer variable makes a local one of the same name. */
function* reachedOutside(name: string, suspect: SuspectLine): Iterable<Lead> {
  const use = suspect.nodes.find((node) => node.kind === "name" && node.text === name && functionAround(node));
  const home = use && functionAround(use);
  const first = home?.child("body")?.children[0];
  const outer = home && namesInScope(home).find((declared) => declared.name === name);
  if (!first || !outer) return;
  const statement = `${bodyAround(outer.node).kind === "function" ? "nonlocal" : "global"} ${name}`;
  const edit = insert(first.start, statement + suspect.source.newline + first.linePrefix);
  yield leadFor(suspect, edit, `${quote(statement)} is missing`, 0.95);
}

const leadFor = (suspect: SuspectLine, edit: Edit, claim: string, likelihood: number): Lead => ({
  ...{ suspect, edits: [edit], family: "declaration" },
  ...{ claim, likelihood },
});

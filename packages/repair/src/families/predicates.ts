import type { Node } from "../syntax/node.js";
import { atom, phrase, type Code } from "../syntax/phrase.js";
import { bodyAround, functionAround, isTested, namesInScope } from "../syntax/queries.js";
import type { Context } from "./family.js";
import { borrowable } from "./material.js";
import { isUsedAsNumber } from "./sorts.js";

const MOST_BORROWED = 14;
const MOST_NAMES = 5;

/** Conditions that could be tested at a node, each with a weight. Those that the code already has weigh the most. */
export function predicatesAt(node: Node, { language: { phrases, tables } }: Context): [Code, number][] {
  const found = new Map<string, [Code, number]>();
  const add = (code: Code, weight: number): void => void (found.has(code.text) || found.set(code.text, [code, weight]));
  const binary = (left: Code, operator: string, right: Code): Code =>
    phrase(`$1 ${operator} $2`, tables.binding.get(operator))(left, right);

  const isTerm = (term: Node): boolean =>
    term.role === "value" && isTested(term) && !["logical", "parens", "unary"].includes(term.kind);
  for (const term of borrowable(node, isTerm, MOST_BORROWED)) {
    const [left, right, opposite] = [
      term.child("left"),
      term.child("right"),
      tables.opposites.get(term.operator?.text ?? ""),
    ];
    const weight = bodyAround(term) === bodyAround(node) ? 1 : 0.8;
    add(term, weight);
    add(left && right && opposite ? binary(left, opposite, right) : phrases.not(term), weight);
  }

  const names = namesNear(node).map(atom);
  const [equal = "", unequal = ""] = [...tables.opposites.keys()];
  for (const [index, name] of names.entries()) {
    for (const test of [...phrases.isPresent, ...phrases.isMissing]) add(test(name), 0.85);
    add(name, 0.8);
    for (const operator of [equal, unequal, ">", "<"]) {
      for (const other of [atom("0"), atom("1"), ...names.slice(index + 1)]) {
        // An order between values that are nowhere treated as numbers holds by accident, if it does.
        const isOdd =
          /[<>]/.test(operator) && ![name, other].every(({ text }) => /^\d/.test(text) || isUsedAsNumber(text, node));
        add(binary(name, operator, other), isOdd ? 0.45 : 0.65);
      }
    }
  }
  return [...found.values()];
}

/** The function's variables: those in the node's own statement first, then those that were declared last. */
function namesNear(node: Node): string[] {
  const used = new Set(
    (node.closest(({ role }) => role === "statement") ?? node)
      .descendants()
      .slice(0, 40)
      .flatMap(({ kind, text }) => (kind === "name" ? text : [])),
  );
  const locals = namesInScope(node).filter((declared) => !declared.callable && functionAround(declared.node));
  locals.sort((a, b) => Number(used.has(b.name)) - Number(used.has(a.name)) || b.node.start - a.node.start);
  return locals.slice(0, MOST_NAMES).map(({ name }) => name);
}

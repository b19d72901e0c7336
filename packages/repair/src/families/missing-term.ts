import type { Node } from "../syntax/node.js";
import { atom, phrase } from "../syntax/phrase.js";
import { functionAround, isDiscarded, isTested, namesInScope } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { quote, replace } from "./guesses.js";
import { predicatesAt } from "./predicates.js";

const MOST_NAMES = 6;

/** Mends a condition that lacks a term, `a` for `a && !quiet`, or a sum that lacks one, `price` for `price * count`. */
export const missingTerm: EditFamily = {
  name: "missing-term",
  *propose(node, context) {
    if (node.role !== "value" || node.kind === "parens" || isDiscarded(node)) return;
    if (isTested(node)) yield* inCondition(node, context);
    else if (node.slot === "value" || (node.slot === "right" && node.parent?.kind === "assignment"))
      yield* inSum(node, context);
  },
};

function* inCondition(node: Node, context: Context): Iterable<Guess> {
  const { phrases } = context.language;
  // Beside a term of a chain, only the other operator makes something new, so the chain's own is left to the whole.
  const around = node.parent?.kind === "logical" ? node.parent.operator?.text : undefined;
  for (const join of [phrases.and, phrases.or]) {
    if (join(atom(""), atom("")).text.trim() === around) continue;
    for (const [term, weight] of predicatesAt(node, context)) {
      if (node.text.includes(term.text) && term.text.includes(" ")) continue;
      const claim = `the condition ${quote(node.text)} lacks the term ${quote(term.text)}`;
      yield replace(node, join(node, term), (around ? 0.5 : 0.48) * weight, claim);
    }
  }
}

function* inSum(node: Node, { language: { tables } }: Context): Iterable<Guess> {
  if (!["name", "member", "index", "call", "binary"].includes(node.kind)) return;
  const locals = namesInScope(node).filter((declared) => !declared.callable && functionAround(declared.node));
  for (const { name } of locals.slice(0, MOST_NAMES)) {
    for (const operator of ["+", "-", "*", "/", "%"]) {
      yield replace(node, phrase(`$1 ${operator} $2`, tables.binding.get(operator))(node, atom(name)), 0.3);
    }
  }
}

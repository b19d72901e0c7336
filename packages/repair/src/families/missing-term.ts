import type { Node } from "../syntax/node.js";
import { atom, phrase } from "../syntax/phrase.js";
import { functionAround, isDiscarded, isTested, isTruth, namesInScope, withoutParens } from "../syntax/queries.js";
import { splice } from "../syntax/splice.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { quote, replace } from "./guesses.js";
import { predicatesAt } from "./predicates.js";
import { isNumeric, isUnused } from "./sorts.js";

const MOST_NAMES = 6;
const MOST_LIKE_TERMS = 8;

/** Mends a condition that lacks a term, `a` for `a && !quiet`, or a sum that lacks one, `price` for `price * count`. */
export const missingTerm: EditFamily = {
  name: "missing-term",
  *propose(node, context) {
    if (node.role !== "value" || node.kind === "parens" || isDiscarded(node)) return;
    if (isTested(node) || (isTruth(node) && node.slot === "value")) yield* inCondition(node, context);
    else if (node.slot === "value" || (node.slot === "right" && node.parent?.kind === "assignment"))
      yield* inSum(node, 0.3, context);
    else if ((node.slot === "argument" || node.slot === "index" || isTruth(node.parent ?? node)) && isNumeric(node))
      yield* inSum(node, 0.22, context);
    if (node.kind === "logical" && node.parent?.kind !== "logical") yield* likeTerms(node, context);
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

function* inSum(node: Node, likelihood: number, { language: { tables } }: Context): Iterable<Guess> {
  if (!["name", "member", "index", "call", "binary"].includes(node.kind)) return;
  const locals = namesInScope(node).filter((declared) => !declared.callable && functionAround(declared.node));
  for (const { name, node: declared } of locals.slice(0, MOST_NAMES)) {
    for (const operator of ["+", "-", "*", "/", "%"]) {
      yield replace(
        node,
        phrase(`$1 ${operator} $2`, tables.binding.get(operator))(node, atom(name)),
        likelihood + (isUnused(declared) ? 0.2 : 0),
      );
    }
  }
}

/** A chain that treats some variables alike, and forgets one: a term that it has, with two names exchanged. */
function* likeTerms(chain: Node, { language: { phrases } }: Context): Iterable<Guess> {
  const join = /^(&&|and)$/.test(chain.operator?.text ?? "") ? phrases.and : phrases.or;
  const last = chain.child("right");
  if (!last || !isTruth(chain)) return;
  const term = withoutParens(last);
  const uses = term
    .descendants()
    .filter(({ kind, role, slot }) => kind === "name" && role === "value" && slot !== "callee");
  const locals = namesInScope(chain).filter((declared) => !declared.callable && functionAround(declared.node));
  const texts = locals.slice(0, MOST_NAMES).flatMap(({ name: other }) =>
    uses.map(({ text: one }) => {
      const renamed = uses.map(({ start, end, text }) => ({
        start,
        end,
        text: text === one ? other : text === other ? one : text,
      }));
      return splice(term.text, renamed, term.start);
    }),
  );
  for (const text of [...new Set(texts)].filter((one) => !chain.text.includes(one)).slice(0, MOST_LIKE_TERMS)) {
    const claim = `the condition ${quote(chain.text)} lacks the term ${quote(text)}`;
    yield replace(chain, join(chain, last === term ? { text, binds: term.binds } : atom(`(${text})`)), 0.44, claim);
  }
}

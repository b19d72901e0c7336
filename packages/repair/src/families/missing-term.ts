import type { Node } from "../syntax/node.js";
import { atom, binary, phrase } from "../syntax/phrase.js";
import { isDiscarded, isTested, isTruth, localsAt } from "../syntax/queries.js";
import type { Context, EditFamily, Guess, Traits } from "./family.js";
import { quote, replace } from "./guesses.js";
import { isNumeric, isUnused } from "./inferred-types.js";
import { predicatesAt } from "./predicates.js";

const MOST_NAMES = 6;

/** Mends a condition that lacks a term, `a` for `a && !quiet`, or a sum that lacks one, `price` for `price * count`. */
export const missingTerm: EditFamily = {
  name: "missing-term",
  *propose(node, context) {
    if (node.role !== "value" || node.kind === "parens" || isDiscarded(node)) return;
    if (isTested(node) || (isTruth(node) && node.slot === "value")) yield* inCondition(node, context);
    else if (node.slot === "value" || (node.slot === "right" && node.parent?.kind === "assignment"))
      yield* inSum(node, context);
    if (!isTruth(node) && (node.slot === "value" || node.slot === "argument" || node.parent?.kind === "assignment"))
      yield* inText(node, context);
  },
};

function* inCondition(node: Node, context: Context): Iterable<Guess> {
  const { phrases } = context.language;
  const predicates = predicatesAt(node, context).filter(
    ([{ text }]) => !text.includes(" ") || !node.text.includes(text),
  );
  // Beside a term of a chain, only the other operator makes something new, so the chain's own is left to the whole.
  const around = node.parent?.kind === "logical" ? node.parent.operator?.text : undefined;
  for (const word of ["and", "or"] as const) {
    const join = phrases[word];
    const isChain = join(atom(""), atom("")).text.trim() === around;
    for (const [term, [kind = "", ...more]] of predicates) {
      // What makes sure of a value goes before the code that opens it.
      const goesFirst =
        more.includes("opened here") &&
        node.descendants().some(({ slot, text }) => slot === "object" && term.text.includes(text));
      if (isChain && (!goesFirst || node.slot === "left")) continue;
      const claim = `the condition ${quote(node.text)} lacks the term ${quote(term.text)}`;
      const traits: Traits = [word, kind, `${word} ${kind}`, ...more, around !== undefined && "inside a chain"];
      yield replace(node, goesFirst ? join(term, node) : join(node, term), traits, claim);
    }
  }
}

function* inSum(node: Node, { language }: Context): Iterable<Guess> {
  if (!["name", "member", "index", "call", "binary"].includes(node.kind)) return;
  for (const { name, node: declared } of localsAt(node).slice(0, MOST_NAMES)) {
    for (const operator of ["+", "-", "*", "/", "%"]) {
      const traits: Traits = ["operand", operator, isUnused(declared) && "unused"];
      yield replace(node, binary(language, node, operator, atom(name)), traits);
    }
  }
}

/** A text that lacks a separator, or what the test found missing, at one of its ends. */
function* inText(node: Node, { vocabulary, language: { tables } }: Context): Iterable<Guess> {
  if (!["name", "member", "index", "call"].includes(node.kind) || isNumeric(node)) return;
  const joined = phrase("$1 + $2", tables.binding.get("+"));
  const missed = vocabulary.differences.flatMap(({ wrong, right }) => (wrong === "" && right.length <= 2 ? right : []));
  for (const piece of new Set([...missed, ".", "/", "\n"])) {
    const text = atom(JSON.stringify(piece));
    yield* [joined(node, text), joined(text, node)].map((code) => replace(node, code, ["separator"]));
  }
}

import type { Node } from "../syntax/node.js";
import { atom, phrase, type Code } from "../syntax/phrase.js";
import { functionAround, isDiscarded, isTested, namesInScope } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { quote, replace } from "./guesses.js";
import { borrowable } from "./material.js";
import { isNumeric, isSequence, isUnused } from "./sorts.js";

const MOST_LIMITS = 5;
const MOST_CUTS = 3;
const LIMITABLE = new Set(["name", "member", "index", "call", "binary"]);
const UPPER = /max|limit|cap|len|size|end|width/i;
const LOWER = /min|start|floor/i;

/** Mends a value that goes too far: `end` for `Math.min(end, xs.length)`, `xs` for `xs.slice(0, count)`. */
export const missingLimit: EditFamily = {
  name: "missing-limit",
  *propose(node, context) {
    if (node.role !== "value" || !LIMITABLE.has(node.kind) || node.slot === "callee") return;
    if (isTested(node) || isDiscarded(node) || context.language.tables.opposites.has(node.operator?.text ?? "")) return;
    if (isNumeric(node)) yield* clamps(node, context);
    else if (node.kind === "name" && node.parent?.kind !== "index" && (isSequence(node) || node.slot === "argument"))
      yield* cuts(node, context);
  },
};

function* clamps(node: Node, { language: { phrases, tables } }: Context): Iterable<Guess> {
  // The result of a sum is what gets clamped, more often than one of its terms.
  const weight = node.parent?.kind === "binary" ? 0.7 : 1;
  const atMost = (limit: Code, likelihood: number): Guess =>
    replace(
      node,
      phrases.lesser(node, limit),
      weight * likelihood,
      `${quote(node.text)} may exceed ${quote(limit.text)}`,
    );
  const atLeast = (limit: Code, likelihood: number): Guess =>
    replace(
      node,
      phrases.greater(node, limit),
      weight * likelihood,
      `${quote(node.text)} may fall below ${quote(limit.text)}`,
    );

  yield atLeast(atom("1"), 0.34);
  const isLimit = (other: Node): boolean =>
    other.role === "value" &&
    (other.kind === "number" ? Number(other.text) > 2 : other.kind !== "binary" && LIMITABLE.has(other.kind)) &&
    isNumeric(other);
  const named = namesInScope(node).filter(({ name, callable }) => !callable && /max|min|limit/i.test(name));
  const limits = [
    ...named.slice(0, MOST_LIMITS).map(({ name }) => atom(name)),
    ...borrowable(node, isLimit, MOST_LIMITS),
  ];
  for (const limit of limits.filter(({ text }) => text !== node.text)) {
    yield atMost(limit, UPPER.test(limit.text) ? 0.42 : 0.3);
    yield atLeast(limit, LOWER.test(limit.text) ? 0.42 : 0.24);
    if (/\blen(gth)?\b/.test(limit.text)) yield atMost(phrase("$1 - 1", tables.binding.get("-"))(limit), 0.34);
  }
}

function* cuts(node: Node, { language: { phrases } }: Context): Iterable<Guess> {
  const counts = namesInScope(node).filter(
    ({ callable, name, node: declared }) =>
      !callable && name !== node.text && functionAround(declared) && (isUnused(declared) || isNumeric(declared)),
  );
  for (const { name, node: declared } of counts.slice(0, MOST_CUTS)) {
    const likelihood = isUnused(declared) ? 0.5 : isSequence(node) ? 0.3 : 0.2;
    for (const cut of phrases.cuts) yield replace(node, cut(node, atom(name)), likelihood);
  }
}

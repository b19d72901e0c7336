import type { Node } from "../syntax/node.js";
import { atom, type Code } from "../syntax/phrase.js";
import { isOperand, localsAt, namesInScope } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { quote, replace } from "./guesses.js";
import { isNumeric, isSequence, isUnused } from "./inferred-types.js";
import { borrowable } from "./reusable-code.js";

const MOST_LIMITS = 5;
const MOST_CUTS = 3;
const LIMITABLE = new Set(["name", "member", "index", "call", "binary"]);
const UPPER = /max|limit|cap|len|size|end|width/i;
const LOWER = /min|start|floor/i;

/** Mends a value that goes too far: `end` for `Math.min(end, xs.length)`, `xs` for `xs.slice(0, count)`. */
export const missingLimit: EditFamily = {
  name: "missing-limit",
  *propose(node, context) {
    if (!isOperand(node) || !LIMITABLE.has(node.kind)) return;
    if (context.language.tables.opposites.has(node.operator?.text ?? "")) return;
    if (isNumeric(node)) yield* clamps(node, context);
    else if (node.kind === "name" && node.parent?.kind !== "index" && (isSequence(node) || node.slot === "argument"))
      yield* cuts(node, context);
  },
};

function* clamps(node: Node, { language: { phrases } }: Context): Iterable<Guess> {
  const claim = (verb: string, limit: Code): string => `${quote(node.text)} may ${verb} ${quote(limit.text)}`;
  const atMost = (limit: Code, origin: string): Guess =>
    replace(node, phrases.lesser(node, limit), ["at most", origin], claim("exceed", limit));
  const atLeast = (limit: Code, origin: string): Guess =>
    replace(node, phrases.greater(node, limit), ["at least", origin], claim("fall below", limit));
  yield atLeast(atom("1"), "one");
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
    yield atMost(limit, UPPER.test(limit.text) ? "named so" : "other");
    yield atLeast(limit, LOWER.test(limit.text) ? "named so" : "other");
  }
}

function* cuts(node: Node, { language: { phrases } }: Context): Iterable<Guess> {
  const counts = localsAt(node).filter((one) => one.name !== node.text && (isUnused(one.node) || isNumeric(one.node)));
  for (const { name, node: declared } of counts.slice(0, MOST_CUTS)) {
    for (const cut of phrases.cuts) yield replace(node, cut(node, atom(name)), ["cut", isUnused(declared) && "unused"]);
  }
}

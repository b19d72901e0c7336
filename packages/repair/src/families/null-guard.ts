import type { Node } from "../syntax/node.js";
import { atom } from "../syntax/phrase.js";
import { functionAround, isOperand, isParameter, namesInScope } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { hasRoomBeside, insertion, quote, replace } from "./guesses.js";
import { isAlwaysSet, isNumeric, isSequence } from "./inferred-types.js";

const MOST_FITTING = 4;
const MOST_NAMES = 6;

/** Mends the use of a value that may be missing: with `?.`, or with a fallback. */
export const nullGuard: EditFamily = {
  name: "null-guard",
  *propose(node, context) {
    if (hasRoomBeside(node, context)) yield* defaults(node, context);
    if (node.role !== "value" || context.language.tables.builtIns.has(node.child("object")?.text ?? node.text)) return;

    const optional =
      node.kind === "member" || node.kind === "index" ? context.language.phrases.optionalAccess(node) : null;
    if (optional)
      yield replace(node, optional, ["optional"], `${quote(node.child("object")?.text ?? "")} may be missing`);
    yield* fallbacks(node, context);
  },
};

function* fallbacks(node: Node, { language: { phrases, tables }, vocabulary }: Context): Iterable<Guess> {
  if (!isOperand(node) || !["name", "member", "index", "call"].includes(node.kind)) return;
  const names = namesInScope(node)
    .filter(isParameter)
    .slice(0, MOST_NAMES)
    .map(({ name }) => name)
    .filter((name) => name !== node.text);
  const isSet = isAlwaysSet(node);
  const misfits = isNumeric(node) ? tables.empties.slice(1) : isSequence(node) ? ["0", "1"] : [];
  const rare = node.kind === "name" || node.kind === "call" ? [] : ["1", ...tables.booleans];
  // The same setting of another object, or a constant that is named as a default.
  const word = (node.child("property") ?? node).text;
  const fitting = namesInScope(node).flatMap(({ name, callable }) => {
    if (callable || name === node.child("object")?.text || name === node.text) return [];
    if (node.kind === "member" && vocabulary.propertiesBeside(name, "").has(word)) return `${name}.${word}`;
    if (!/default|fallback/i.test(name)) return [];
    if (isSpeltIn(name, word)) return name;
    return vocabulary.propertiesBeside(name, word).has(word) ? `${name}.${word}` : [];
  });
  const values = [
    ...tables.empties,
    ...tables.nothings.slice(0, 1),
    ...names,
    ...fitting.slice(0, MOST_FITTING),
    ...rare,
  ];
  for (const [rank, fallback] of phrases.fallbacks.entries()) {
    for (const other of values) {
      const code = fallback(node, atom(other));
      // A fallback that repeats its subject would run a call twice, and reads badly for a long one.
      if (node.kind !== "name" && code.text.split(node.text).length > 2) continue;
      const rule = fitting.includes(other) ? "to its like" : names.includes(other) ? "to a parameter" : `to ${other}`;
      const isMisfit = isSet || misfits.includes(other);
      const claim = `${quote(node.text)} may be missing, and should fall back to ${quote(other)}`;
      yield replace(node, code, [rule, `fallback ${phrases.fallbacks.length - rank}`, isMisfit && "misfit"], claim);
    }
  }
}

const isSpeltIn = (name: string, word: string): boolean =>
  name.replaceAll("_", "").toLowerCase().includes(word.replaceAll("_", "").toLowerCase());

/** A parameter that may be left out, and is used in several places, gets its fallback once. */
function* defaults(first: Node, context: Context): Iterable<Guess> {
  const home = functionAround(first);
  if (!home || home.child("body")?.children[0] !== first) return;
  const { phrases, tables } = context.language;
  const uses = home.descendants().filter(({ kind, role }) => kind === "name" && role === "value");
  for (const { name, node } of home.declared) {
    const isParameter = node.closest(({ slot }) => slot === "parameter")?.parent === home && name !== "self";
    if (!isParameter || uses.filter(({ text }) => text === name).length < 2) continue;
    for (const empty of tables.empties) {
      const value = phrases.fallbacks.at(-2)?.(atom(name), atom(empty)).text ?? name;
      const text = phrases.statement(`${name} = ${value}`, context.source.layoutAt(first));
      const claim = `${quote(name)} may be missing, and should fall back to ${quote(empty)}`;
      yield { edits: [insertion(first, "before", text, context.source)], claim, traits: ["default", `to ${empty}`] };
    }
  }
}

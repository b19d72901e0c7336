import type { Node } from "../syntax/node.js";
import { atom, phrase } from "../syntax/phrase.js";
import { bodyAround, functionAround, isDiscarded, isLiteral, isTested, namesInScope } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { hasRoomBeside, insertion, quote, replace } from "./guesses.js";
import { isAlwaysSet, isNumeric, isSequence } from "./sorts.js";

const MOST_SUBJECTS = 4;
const MOST_NAMES = 6;

/** Mends the use of a value that may be missing: with `?.`, with a fallback, or by leaving before it is used. */
export const nullGuard: EditFamily = {
  name: "null-guard",
  *propose(node, context) {
    if (hasRoomBeside(node, context)) {
      yield* earlyExits(node, context);
      yield* defaults(node, context);
      yield* edgeCases(node, context);
    }
    if (node.role !== "value" || context.language.tables.builtIns.has(node.child("object")?.text ?? node.text)) return;

    const optional =
      node.kind === "member" || node.kind === "index" ? context.language.phrases.optionalAccess(node) : null;
    if (optional) yield replace(node, optional, 0.55, `${quote(node.child("object")?.text ?? "")} may be missing`);
    yield* fallbacks(node, context);
  },
};

function* fallbacks(node: Node, { language: { phrases, tables }, vocabulary }: Context): Iterable<Guess> {
  if (!["name", "member", "index", "call"].includes(node.kind) || node.slot === "callee") return;
  if (isTested(node) || isDiscarded(node)) return;
  const parameters = namesInScope(node).filter((declared) => declared.node.closest(({ slot }) => slot === "parameter"));
  const names = parameters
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
    return vocabulary.propertiesBeside(name, word).has(word) && !isSpeltIn(name, word)
      ? `${name}.${word}`
      : isSpeltIn(name, word)
        ? name
        : [];
  });
  for (const [rank, fallback] of phrases.fallbacks.entries()) {
    for (const other of [
      ...tables.empties,
      ...tables.nothings.slice(0, 1),
      ...names,
      ...fitting.slice(0, MOST_SUBJECTS),
      ...rare,
    ]) {
      const code = fallback(node, atom(other));
      // A fallback that repeats its subject would run a call twice, and reads badly for a long one.
      if (node.kind !== "name" && code.text.split(node.text).length > 2) continue;
      yield replace(
        node,
        code,
        ((fitting.includes(other) ? 0.58 : rare.includes(other) ? 0.32 : 0.45) - 0.04 * rank) *
          (isSet || misfits.includes(other) ? 0.7 : 1),
        `${quote(node.text)} may be missing, and should fall back to ${quote(other)}`,
      );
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
      yield { edits: [insertion(first, "before", text, context)], claim, likelihood: 0.46 };
    }
  }
}

/** A function that starts with no thought for a number that is too small, or for a value of another type. */
function* edgeCases(first: Node, context: Context): Iterable<Guess> {
  const home = functionAround(first);
  if (!home || home.child("body")?.children[0] !== first) return;
  const { phrases, tables } = context.language;
  const layout = context.source.layoutAt(first);
  const parameters = home.declared.filter(
    ({ name, node }) => node.start < first.start && name !== tables.self && node.slot !== "name",
  );
  for (const { name, node } of parameters.slice(0, MOST_SUBJECTS)) {
    const bounds = ["$1 < 0", "$1 <= 0", "$1 < 2"].map((test) => phrase(test, tables.binding.get("<")));
    const tests = isNumeric(node) ? bounds : phrases.isOfOtherType;
    for (const condition of tests.map((test) => test(atom(name)))) {
      for (const [exit, weight] of exitsFrom(first, name, context)) {
        const text = phrases.guarded(condition, phrases.statement(exit, layout), layout);
        const claim = `the case ${quote(condition.text)} is not handled`;
        yield { edits: [insertion(first, "before", text, context)], claim, likelihood: 0.42 * weight };
      }
    }
  }
}

function* earlyExits(statement: Node, context: Context): Iterable<Guess> {
  const home = functionAround(statement);
  if (!home) return;
  const { phrases } = context.language;
  const layout = context.source.layoutAt(statement);
  const known = new Set(
    namesInScope(statement)
      .filter((declared) => !declared.callable && functionAround(declared.node))
      .map(({ name }) => name),
  );
  const used = statement.descendants().filter((node) => node.role === "value" && known.has(node.text));

  for (const name of [...new Set(used.map(({ text }) => text))].slice(0, MOST_SUBJECTS)) {
    const isText = new RegExp(`\\b${name.replaceAll("$", "\\$")}\\.(split|trim|strip|replace|match)\\(`).test(
      home.text,
    );
    for (const [rank, isMissing] of [...phrases.isMissing, ...(isText ? [phrases.isBlank] : [])].entries()) {
      const condition = isMissing(atom(name));
      for (const [exit, weight] of exitsFrom(statement, name, context)) {
        const text = phrases.guarded(condition, phrases.statement(exit, layout), layout);
        yield {
          edits: [insertion(statement, "before", text, context)],
          claim: `the case ${quote(condition.text)} is not handled`,
          likelihood: (0.5 - 0.02 * rank) * weight,
        };
      }
    }
  }
}

/** Ways to leave, and their weights. The likeliest is a way in which the function leaves already. */
function exitsFrom(statement: Node, subject: string, { language: { tables } }: Context): Map<string, number> {
  const home = bodyAround(statement);
  const exits = new Map(
    [
      "return",
      ...[...tables.nothings.slice(0, 1), ...tables.empties.slice(0, 3), tables.booleans[1], subject].map(
        (value) => `return ${value}`,
      ),
    ].map((exit) => [exit, 0.8]),
  );
  if (statement.parent?.closest((node) => node === home || node.kind === "loop") !== home) exits.set("continue", 1);
  for (const node of home.descendants().filter((inner) => inner.kind === "return" && functionAround(inner) === home)) {
    const value = node.child("value");
    if (!value || isLiteral(value)) exits.set(`return ${value?.text ?? ""}`.trim(), 1);
  }
  return exits;
}

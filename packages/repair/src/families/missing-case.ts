import type { Node } from "../syntax/node.js";
import { atom, binary } from "../syntax/phrase.js";
import { isLiteral, isTruth, localsAt } from "../syntax/queries.js";
import type { Context, EditFamily, Guess, Traits } from "./family.js";
import { quote, replace, within, withItem } from "./guesses.js";
import { isUnused } from "./inferred-types.js";
import { borrowable } from "./reusable-code.js";

const MOST_VALUES = 8;
const MOST_NAMES = 6;
const MOST_ITEMS = 60;
const USUAL_ERRORS = ["ValueError", "TypeError", "KeyError", "IndexError", "AttributeError"];
const USUAL_TYPES = ["str", "bytes", "int", "float", "list", "tuple", "set", "dict"];

/** Mends what leaves a case out: a list, an object, a `switch`, a test of types, or a comparison with one value of two. */
export const missingCase: EditFamily = {
  name: "missing-case",
  *propose(node, context) {
    if (node.role !== "value" || node.children.length > MOST_ITEMS) return;
    if (node.kind === "list") yield* elements(node, context);
    if (node.kind === "object") yield* entries(node, context);
    if (node.parent?.kind === "case") yield* labels(node, node.parent, context);
    if (namesTypes(node)) yield* types(node, context);
    if (node.kind === "binary" && isTruth(node)) yield* alternatives(node, context);
  },
};

/** Values of the sort of `sample`, each with its origin: its other spellings, the project's own, and the expected ones. */
function valuesLike(sample: Node, present: readonly Node[], { vocabulary, language }: Context): [string, string][] {
  const owner = sample.child("object")?.text;
  const isAlike = (other: Node): boolean =>
    other.role === "value" && other.kind === sample.kind && other.child("object")?.text === owner;
  const [, mark, content = ""] = /^(["'])([^\\]*)\1$/.exec(sample.text) ?? [];
  const quoted = (texts: Iterable<string>): string[] => (mark ? Array.from(texts, (text) => mark + text + mark) : []);
  const kin = language.tables.relatedValues.filter((group) => group.includes(sample.text.replaceAll("'", '"'))).flat();
  const sources: [string[], string][] = [
    [quoted([content.toUpperCase(), content.toLowerCase()]), "other case"],
    [kin.map((text) => text.replaceAll('"', mark ?? '"')), "related"],
    [borrowable(sample, isAlike, MOST_VALUES + present.length).map(({ text }) => text), "in the file"],
    [sample.kind === "number" ? [...vocabulary.expectedNumbers] : quoted(vocabulary.expectedStrings), "expected"],
  ];
  const taken = new Set(present.map(({ text }) => text));
  return sources.flatMap(([texts, origin]) =>
    texts
      .filter((text) => !taken.has(text))
      .slice(0, MOST_VALUES)
      .map((text): [string, string] => [text, origin]),
  );
}

function* elements(list: Node, context: Context): Iterable<Guess> {
  const items = list.children;
  const last = items.at(-1);
  if (!last || items.some(({ slot }) => slot !== "element")) return;
  if (!isLiteral(last) && last.kind !== "name" && last.kind !== "member") return;
  const add = (text: string, position: number, traits: Traits): Guess => ({
    edits: [withItem(list, position, text, context)],
    claim: `the list lacks ${quote(text)}`,
    traits,
  });
  for (const [text, origin] of valuesLike(last, items, context)) {
    const greater = last.kind === "number" ? items.findIndex((item) => Number(item.text) > Number(text)) : -1;
    yield add(text, greater < 0 ? items.length : greater, ["element", origin]);
    if (greater < 0) yield add(text, 0, ["first element", origin]);
  }
}

function* entries(object: Node, context: Context): Iterable<Guess> {
  const { language, vocabulary } = context;
  const items = object.children;
  const keyOf = (entry: Node): string => (entry.child("key") ?? entry).text.replace(/^["']|["']$/g, "");
  const keys = new Set(items.map(keyOf));
  const mark = /^["']/.exec(items[0]?.text ?? "")?.[0];
  const add = (text: string, traits: Traits, position = items.length): Guess => ({
    edits: [withItem(object, position, text, context)],
    claim: `the object lacks ${quote(text)}`,
    traits,
  });

  const locals = localsAt(object).filter(({ name }) => !keys.has(name));
  for (const { name, node } of locals.slice(0, MOST_NAMES)) {
    const isWanted = isUnused(node) || vocabulary.properties.has(name);
    yield add(language.phrases.entry(name, name, mark), ["entry of a variable", isWanted && "wanted"]);
    if (vocabulary.propertiesBeside(name, "").size === 0 && !/opt|conf|default|setting|args|props/i.test(name))
      continue;
    for (const position of [0, items.length]) yield add(language.phrases.spread + name, ["spread"], position);
  }
  // Beside `width: options.width`, the other properties of `options`.
  const owners = new Set(items.flatMap((entry) => entry.child("value")?.child("object")?.text ?? []));
  for (const owner of [...owners, ...locals.slice(0, MOST_NAMES).map(({ name }) => name)]) {
    const others = [...vocabulary.propertiesBeside(owner, "")].filter((key) => !keys.has(key));
    const traits: Traits = ["entry of a property", owners.has(owner) && "wanted"];
    for (const key of others.slice(0, MOST_VALUES))
      yield add(language.phrases.entry(key, `${owner}.${key}`, mark), traits);
  }
}

function* labels(value: Node, branch: Node, context: Context): Iterable<Guess> {
  const { newline, indent } = context.source.layoutAt(branch);
  const present = branch.parent?.children.flatMap((other) => other.child("value") ?? []) ?? [];
  for (const [text, origin] of valuesLike(value, present, context)) {
    yield {
      edits: [within(branch, { start: branch.start, end: branch.start }, `case ${text}:${newline}${indent}`)],
      claim: `${quote(text)} should be handled as ${quote(value.text)} is`,
      traits: ["label", origin],
    };
  }
}

function* alternatives(comparison: Node, context: Context): Iterable<Guess> {
  const { phrases } = context.language;
  const left = comparison.child("left");
  const right = comparison.child("right");
  const operator = comparison.operator?.text ?? "";
  if (!left || !right || !/^[=!]==?$/.test(operator) || (right.kind !== "string" && right.kind !== "nothing")) return;
  const join = operator.startsWith("!") ? phrases.and : phrases.or;
  for (const [text, origin] of valuesLike(right, [right], context).slice(0, MOST_VALUES)) {
    const term = binary(context.language, left, operator, atom(text));
    if (comparison.parent?.text.includes(term.text)) continue;
    const claim = `${quote(comparison.text)} leaves out ${quote(text)}`;
    yield replace(comparison, join(comparison, term), ["alternative", origin], claim);
  }
}

/** What stands after `except`, or last in `isinstance`. */
const namesTypes = (node: Node): boolean =>
  /\bexcept $/.test(node.linePrefix)
    ? node.parent?.start !== node.start || node.parent.role !== "value"
    : node.parent?.child("callee")?.text === "isinstance" && node.parent.children[2] === node;

function* types(node: Node, { vocabulary }: Context): Iterable<Guess> {
  const present = node.kind === "list" ? node.children : [node];
  const isCaught = node.slot !== "argument";
  const isType = (other: Node): boolean =>
    other.kind !== "list" && other.role === "value" && other.slot === node.slot && namesTypes(other);
  const own = borrowable(node, isType, MOST_VALUES);
  const usual = isCaught ? [...vocabulary.thrown, ...USUAL_ERRORS] : USUAL_TYPES;
  for (const text of new Set([...usual, ...own.map((other) => other.text)])) {
    if (present.some((one) => one.text === text)) continue;
    const all = atom(`(${[...present.map((one) => one.text), text].join(", ")})`);
    yield replace(node, all, [isCaught ? "error" : "type"], `${quote(node.text)} leaves out ${quote(text)}`);
  }
}

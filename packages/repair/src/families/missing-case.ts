import type { Node } from "../syntax/node.js";
import { atom, phrase } from "../syntax/phrase.js";
import { functionAround, isLiteral, isTruth, namesInScope } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { quote, replace, withItem, within } from "./guesses.js";
import { borrowable } from "./material.js";
import { isUnused } from "./sorts.js";

const MOST_VALUES = 8;
const MOST_NAMES = 6;
const MOST_ITEMS = 60;

/** Mends what leaves a case out: a list, an object, a `switch`, or a comparison with one value of two. */
export const missingCase: EditFamily = {
  name: "missing-case",
  *propose(node, context) {
    if (node.role !== "value" || node.children.length > MOST_ITEMS) return;
    if (node.kind === "list") yield* elements(node, context);
    if (node.kind === "object") yield* entries(node, context);
    if (node.parent?.kind === "case") yield* labels(node, node.parent, context);
    if (node.kind === "binary" && isTruth(node)) yield* alternatives(node, context);
  },
};

/** Values of the sort of `sample`, each with a weight: its other spellings, the project's own, and the expected ones. */
function valuesLike(sample: Node, present: readonly Node[], { vocabulary, language }: Context): [string, number][] {
  const owner = sample.child("object")?.text;
  const isAlike = (other: Node): boolean =>
    other.role === "value" && other.kind === sample.kind && other.child("object")?.text === owner;
  const [, mark, content = ""] = /^(["'])([^\\]*)\1$/.exec(sample.text) ?? [];
  const quoted = (texts: Iterable<string>): string[] => (mark ? Array.from(texts, (text) => mark + text + mark) : []);
  const kin = language.tables.relatedValues.filter((group) => group.includes(sample.text.replaceAll("'", '"'))).flat();
  const sources: [string[], number][] = [
    [quoted([content.toUpperCase(), content.toLowerCase()]), 1],
    [kin.map((text) => text.replaceAll('"', mark ?? '"')), 1],
    [borrowable(sample, isAlike, MOST_VALUES + present.length).map(({ text }) => text), 0.85],
    [sample.kind === "number" ? [...vocabulary.expectedNumbers] : quoted(vocabulary.expectedStrings), 0.7],
  ];
  const taken = new Set(present.map(({ text }) => text));
  return sources.flatMap(([texts, weight]) =>
    texts
      .filter((text) => !taken.has(text))
      .slice(0, MOST_VALUES)
      .map((text): [string, number] => [text, weight]),
  );
}

function* elements(list: Node, context: Context): Iterable<Guess> {
  const items = list.children;
  const last = items.at(-1);
  if (!last || items.some(({ slot }) => slot !== "element")) return;
  if (!isLiteral(last) && last.kind !== "name" && last.kind !== "member") return;
  const add = (text: string, position: number, likelihood: number): Guess => ({
    edits: [withItem(list, items, position, text, context)],
    claim: `the list lacks ${quote(text)}`,
    likelihood,
  });
  for (const [text, weight] of valuesLike(last, items, context)) {
    const greater = last.kind === "number" ? items.findIndex((item) => Number(item.text) > Number(text)) : -1;
    yield add(text, greater < 0 ? items.length : greater, 0.42 * weight);
    if (greater < 0) yield add(text, 0, 0.3 * weight);
  }
  for (const [position, text] of gapsIn(items)) yield add(text, position, 0.55);
}

/** What a run of numbers or letters with even steps skips, or would have at either end. */
function* gapsIn(items: readonly Node[]): Iterable<[position: number, text: string]> {
  const mark = items.every(({ text }) => /^["']\w["']$/.test(text)) ? items[0]?.text[0] : undefined;
  const values = items.map(({ text }) => (mark ? text.charCodeAt(1) : Number(text)));
  if (values.length < 3 || !values.every(Number.isInteger)) return;
  const steps = values.slice(1).map((value, index) => value - (values[index] ?? 0));
  const step = Math.min(...steps);
  if (step <= 0 || steps.filter((one) => one !== step).length > 2) return;
  for (let position = 0; position <= values.length; position++) {
    const value = position === 0 ? (values[0] ?? 0) - step : (values[position - 1] ?? 0) + step;
    const text = mark ? mark + String.fromCharCode(value) + mark : String(value);
    if (value !== values[position] && /^["']?\w+["']?$/.test(text)) yield [position, text];
  }
}

function* entries(object: Node, context: Context): Iterable<Guess> {
  const { language, vocabulary } = context;
  const items = object.children;
  const keyOf = (entry: Node): string => (entry.child("key") ?? entry).text.replace(/^["']|["']$/g, "");
  const keys = new Set(items.map(keyOf));
  const mark = /^["']/.exec(items[0]?.text ?? "")?.[0];
  const add = (text: string, likelihood: number, position = items.length): Guess => ({
    edits: [withItem(object, items, position, text, context)],
    claim: `the object lacks ${quote(text)}`,
    likelihood,
  });

  const locals = namesInScope(object).filter(
    ({ name, callable, node }) => !callable && functionAround(node) && !keys.has(name),
  );
  for (const { name, node } of locals.slice(0, MOST_NAMES)) {
    const isWanted = isUnused(node) || vocabulary.properties.has(name);
    yield add(language.phrases.entry(name, name, mark), isWanted ? 0.55 : 0.25);
    if (vocabulary.propertiesBeside(name, "").size === 0 && !/opt|conf|default|setting|args|props/i.test(name))
      continue;
    for (const position of [0, items.length]) yield add(language.phrases.spread + name, 0.36, position);
  }
  // Beside `width: options.width`, the other properties of `options`.
  const owners = new Set(items.flatMap((entry) => entry.child("value")?.child("object")?.text ?? []));
  for (const owner of [...owners, ...locals.slice(0, MOST_NAMES).map(({ name }) => name)]) {
    const others = [...vocabulary.propertiesBeside(owner, "")].filter((key) => !keys.has(key));
    for (const key of others.slice(0, MOST_VALUES))
      yield add(language.phrases.entry(key, `${owner}.${key}`, mark), owners.has(owner) ? 0.55 : 0.26);
  }
  const isTwin = (entry: Node): boolean =>
    entry.kind === "entry" &&
    !keys.has(keyOf(entry)) &&
    entry.parent?.kind === "object" &&
    entry.parent.children.some((other) => keys.has(keyOf(other)));
  for (const { text } of borrowable(object, isTwin, MOST_VALUES)) yield add(text, 0.5);
}

function* labels(value: Node, branch: Node, context: Context): Iterable<Guess> {
  const { newline, indent } = context.source.layoutAt(branch);
  const present = branch.parent?.children.flatMap((other) => other.child("value") ?? []) ?? [];
  for (const [text, weight] of valuesLike(value, present, context)) {
    yield {
      edits: [within(branch, { start: branch.start, end: branch.start }, `case ${text}:${newline}${indent}`)],
      claim: `${quote(text)} should be handled as ${quote(value.text)} is`,
      likelihood: 0.42 * weight,
    };
  }
}

function* alternatives(comparison: Node, context: Context): Iterable<Guess> {
  const { phrases, tables } = context.language;
  const [left, right, operator = ""] = [comparison.child("left"), comparison.child("right"), comparison.operator?.text];
  if (!left || !right || !/^[=!]==?$/.test(operator) || (right.kind !== "string" && right.kind !== "nothing")) return;
  const join = operator.startsWith("!") ? phrases.and : phrases.or;
  for (const [text, weight] of valuesLike(right, [right], context).slice(0, MOST_VALUES)) {
    const term = phrase(`$1 ${operator} $2`, tables.binding.get(operator))(left, atom(text));
    if (comparison.parent?.text.includes(term.text)) continue;
    const claim = `${quote(comparison.text)} leaves out ${quote(text)}`;
    yield replace(comparison, join(comparison, term), 0.4 * weight, claim);
  }
}

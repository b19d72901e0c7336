import { sortBy, uniqBy } from "es-toolkit";
import type { Language } from "../languages/language.js";
import type { Node } from "../syntax/node.js";
import { atom, binary, type Code } from "../syntax/phrase.js";
import { bodyAround, isTerm, localsAt } from "../syntax/queries.js";
import type { Context } from "./family.js";
import { isUsedAsNumber } from "./inferred-types.js";
import { borrowable } from "./reusable-code.js";

const MOST_BORROWED = 14;
const MOST_NAMES = 5;
const MOST_PATHS = 4;
const MOST_FLAGS = 8;

export type Predicate = [code: Code, traits: string[]];

/** Conditions that could be tested at a node: those that the code already has, and plain tests of its variables. */
export function predicatesAt(node: Node, context: Context): Predicate[] {
  const { language } = context;
  const borrowed = borrowable(node, isTerm, MOST_BORROWED).flatMap((term): Predicate[] => {
    const origin = bodyAround(term) === bodyAround(node) ? "own function's term" : "file's term";
    return [
      [term, [origin]],
      [negated(term, language), [origin, "turned"]],
    ];
  });

  const names = namesNear(node);
  const [equal = "", unequal = ""] = [...language.tables.opposites.keys()];
  const comparisons = names.flatMap((name, index) =>
    [equal, unequal, ">", "<"].flatMap((operator) =>
      ["0", ...names.slice(index + 1)].map((other): Predicate => {
        // An order between values that are nowhere treated as numbers holds by accident, if it does.
        const areNumbers = [name, other].every((text) => /^\d/.test(text) || isUsedAsNumber(text, node));
        const traits = [other === "0" ? "compared with 0" : "two variables", areNumbers ? "numbers" : "mixed"];
        return [binary(language, atom(name), operator, atom(other)), traits];
      }),
    ),
  );
  const all = [
    ...testsOfValues([...names, ...pathsIn(node)], node, context),
    ...borrowed,
    ...flagsAt(node, names, context),
    ...comparisons,
  ];
  return uniqBy(all, ([{ text }]) => text);
}

/** The opposite of a condition: by another operator, where there is one. */
export function negated(term: Node, language: Language): Code {
  const left = term.child("left");
  const right = term.child("right");
  const opposite = language.tables.opposites.get(term.operator?.text ?? "");
  return left && right && opposite ? binary(language, left, opposite, right) : language.phrases.not(term);
}

/** The properties that the project reads on the objects in reach, such as options. Those that the test names come first. */
function flagsAt(node: Node, names: readonly string[], { vocabulary, language }: Context): Predicate[] {
  const { self } = language.tables;
  const owners = [...names, ...(bodyAround(node).text.includes(`${self}.`) ? [self] : [])];
  const flags = owners.flatMap((owner) => Array.from(vocabulary.dataOf(owner), (property) => ({ owner, property })));
  return sortBy(flags, [({ property }) => !vocabulary.testWords.has(property)])
    .slice(0, MOST_FLAGS)
    .map(({ owner, property }) => atom(`${owner}.${property}`))
    .flatMap((flag): Predicate[] => [
      [flag, ["flag"]],
      [language.phrases.not(flag), ["flag", "turned"]],
    ]);
}

/** Tests of whether each value is missing, empty or of some type, both ways round. */
export function testsOfValues(
  subjects: readonly string[],
  node: Node,
  { language }: Context,
  isLeaving = false,
): Predicate[] {
  const used = partsOf(node);
  return subjects.flatMap((subject) => {
    const isOpened = used.some(({ text, slot }) => text === subject && (slot === "object" || slot === "callee"));
    const role = isOpened ? "opened here" : used.some(({ text }) => text === subject) ? "read here" : "not read here";
    // Nobody asks for the type of a value that has no part in what follows.
    return language.phrases.valueTests
      .slice(0, role === "not read here" && !isLeaving ? 2 : undefined)
      .flatMap(([name, holds, fails]): Predicate[] => [
        [holds(atom(subject)), [name, role]],
        [fails(atom(subject)), [`not ${name}`, role]],
      ]);
  });
}

/** What the node's own statement is made of, as far as a reader takes in at once. */
const partsOf = (node: Node): Node[] =>
  (node.closest(({ role }) => role === "statement") ?? node).descendants().slice(0, 40);

/** The properties and items that the node's statement reads: `options.limit`, `rows[0]`. */
export function pathsIn(node: Node): string[] {
  const paths = partsOf(node).filter(
    ({ role, slot, text }) => role === "value" && slot !== "callee" && /^[\w$]+(\.[\w$]+|\[[\w$]+\])+$/.test(text),
  );
  return [...new Set(paths.map(({ text }) => text))].slice(0, MOST_PATHS);
}

/** The function's variables: those in the node's own statement first, then those that were declared last. */
function namesNear(node: Node): string[] {
  const used = new Set(partsOf(node).flatMap(({ kind, text }) => (kind === "name" ? text : [])));
  const locals = localsAt(node).filter(({ name }) => !/^(self|cls)$/.test(name));
  locals.sort((a, b) => Number(used.has(b.name)) - Number(used.has(a.name)) || b.node.start - a.node.start);
  return locals.slice(0, MOST_NAMES).map(({ name }) => name);
}

import { cached } from "../collections.js";
import type { Node } from "../syntax/node.js";
import { bodyAround, initialValueOf, withoutParens } from "../syntax/queries.js";

const ARITHMETIC = /^([-*/%]|\*\*|\/\/|<<|>>)=?$|^(\+\+|--|[<>]=?)$/;
const GIVES_NUMBER =
  /^(Math\.\w+|math\.\w+|Number|(Number\.)?parse(Int|Float)|len|int|float|round|abs|sum|ord)$|\.(indexOf|lastIndexOf|count)$/;
const ON_SEQUENCE = /^(length|slice|split|map|filter|join|includes|indexOf|trim|strip|replace|lower|count|index)$/;

interface Uses {
  readonly numbers: Set<string>;
  readonly sequences: Set<string>;
  readonly read: Set<string>;
}

const usesByBody = new WeakMap<Node, Uses>();

/** Whether code gives a number, judged by its form and by what the function around it does with the same text. */
export const isNumeric = (code: Node): boolean => looksNumeric(withoutParens(code)) || isUsedAsNumber(code.text, code);

export const isUsedAsNumber = (text: string, place: Node): boolean => usesAround(place).numbers.has(text);

/** Whether the function around a node treats its text as a string or a list. */
export const isSequence = (node: Node): boolean => usesAround(node).sequences.has(node.text);

/** Whether a node is a variable that starts as a literal or a sum, and so is hardly ever missing. */
export const isAlwaysSet = (node: Node): boolean =>
  /^(number|string|boolean|list|object|binary|regex)$/.test(initialValueOf(node)?.kind ?? "");

/** Whether a parameter or a variable is never read: the mark of something that was meant to be used. */
export const isUnused = (name: Node): boolean =>
  !/^(_|self$|cls$)/.test(name.text) &&
  bodyAround(name).kind === "function" &&
  !usesAround(name).read.has(/^[\w$]*/.exec(name.text)?.[0] ?? "");

function looksNumeric(node: Node): boolean {
  const operator = node.operator?.text ?? "";
  if (node.kind === "call") return GIVES_NUMBER.test(node.child("callee")?.text ?? "");
  if (node.kind === "member") return /^(length|size)$/.test(node.child("property")?.text ?? "");
  if (node.kind !== "binary") return node.kind === "number";
  return operator === "+" ? node.children.some(looksNumeric) : ARITHMETIC.test(operator) && !/^[<>]=?$/.test(operator);
}

const usesAround = (place: Node): Uses => cached(usesByBody, bodyAround(place), () => usesIn(bodyAround(place)));

function usesIn(body: Node): Uses {
  const uses: Uses = { numbers: new Set(), sequences: new Set(), read: new Set() };
  for (const node of body.descendants()) {
    const { kind, children, text } = node;
    if (kind === "name" && node.role !== "binding" && node.role !== "target") uses.read.add(text);
    // The insides of an f-string are not in the tree.
    if (kind === "other" && children.length === 0) for (const word of text.split(/\W+/)) uses.read.add(word);
    const joins = kind === "binary" || kind === "assignment" || kind === "declarator";
    if (ARITHMETIC.test(node.operator?.text ?? "") || (joins && children.some(looksNumeric)))
      for (const child of children) uses.numbers.add(child.text);
    const isIterated = node.slot === "value" && /^for\b/.test(node.parent?.text ?? "") && kind === "name";
    const isMeasured = node.slot === "argument" && node.parent?.child("callee")?.text === "len";
    if (isIterated || isMeasured) uses.sequences.add(text);
    if (kind === "index" || (kind === "member" && ON_SEQUENCE.test(node.child("property")?.text ?? "")))
      uses.sequences.add(node.child("object")?.text ?? "");
  }
  return uses;
}

import { cached } from "../collections.js";
import type { Node } from "../syntax/node.js";
import { atom, type Code } from "../syntax/phrase.js";
import { bodyAround, namesInScope } from "../syntax/queries.js";

const LONGEST = 70;

const nodesOf = new WeakMap<Node, Node[]>();

/** Short code of a node's file: from its own function first, the nearest first. */
export function nearest(place: Node, wanted: (node: Node) => boolean): Node[] {
  const home = bodyAround(place);
  const module = place.closest(({ parent }) => !parent) ?? home;
  const isShort = ({ start, end, text }: Node): boolean => end - start <= LONGEST && !text.includes("\n");
  const all = cached(nodesOf, module, () => module.descendants().filter(isShort));
  const distance = (node: Node): number =>
    Math.abs(node.start - place.start) + (node.start >= home.start && node.end <= home.end ? 0 : module.end);
  return all.filter(wanted).sort((a, b) => distance(a) - distance(b));
}

/** The nearest code that would mean the same in a node's place. */
export function borrowable(place: Node, wanted: (node: Node) => boolean, most: number): Node[] {
  const known = new Set(namesInScope(place).map(({ name }) => name));
  const found = new Map<string, Node>();
  for (const node of nearest(place, wanted)) {
    if (found.size === most) break;
    const { text } = node;
    if (!found.has(text) && text !== place.text && usesOnly(known, node)) found.set(text, node);
  }
  return [...found.values()];
}

/** A test of whether code from anywhere in the project would mean the same at a place. */
export function makesSenseAt(place: Node): (code: Node) => boolean {
  const known = new Set(namesInScope(place).map(({ name }) => name));
  return (code) => usesOnly(known, code);
}

/** Code of several lines, with the indentation that it needs at another place. */
export const movedTo = (place: Node, code: Node): string =>
  code.text.replaceAll(`\n${indentOf(code)}`, `\n${indentOf(place)}`);

const indentOf = ({ linePrefix }: Node): string => /^\s*/.exec(linePrefix)?.[0] ?? "";

/** Whether each name in the code is one of `known`, or is declared nowhere in the file, as a built-in is. */
function usesOnly(known: ReadonlySet<string>, code: Node): boolean {
  const isDeclared = (name: Node): boolean =>
    name.closest(({ declared }) => declared.some((one) => one.name === name.text)) !== undefined;
  return code.descendants().every((node) => {
    if (node.kind === "function" || node.kind === "await" || node.kind === "jump" || /^yield\b/.test(node.text))
      return false;
    const isLabel = node.slot === "property" || node.slot === "key";
    return node.kind !== "name" || (node.role === "part" && isLabel) || known.has(node.text) || !isDeclared(node);
  });
}

/** Code as a person would write it at a place: by its name, if a variable there was set to it. */
export function asWrittenAt(place: Node, code: Node): Code {
  const holder = code.parent?.kind === "declarator" || code.parent?.operator?.text === "=" ? code.parent : null;
  const variable = holder && namesInScope(place).find(({ node }) => node.parent === holder);
  return variable ? atom(variable.name) : code;
}

import { createHash } from "node:crypto";
import { interleave } from "../collections.js";
import type { Language } from "../languages/language.js";
import type { Declared, Node } from "../syntax/node.js";
import { nameOf } from "../syntax/queries.js";

export const isVariable = ({ kind, slot }: Node): boolean => kind === "name" && slot !== "property" && slot !== "key";

export function declarationOf(node: Node): Declared | undefined {
  const name = nameOf(node);
  const isIt = (declared: Declared): boolean => declared.name === name;
  return node.closest(({ declared }) => declared.some(isIt))?.declared.find(isIt);
}

/** Whether a name is the language's own, and so part of what a mistake is. The project's names could be any. */
export function isStandard(node: Node, { tables }: Language): boolean {
  if (node.kind !== "name") return false;
  if (isVariable(node)) return node.text !== tables.self && (!declarationOf(node) || tables.builtIns.has(node.text));
  // The name of an argument belongs to what is called.
  if (node.slot === "key") return node.parent?.slot === "argument";
  if (/^(length|size)$/.test(node.text) || tables.builtIns.has(node.parent?.child("object")?.text ?? "")) return true;
  return node.parent?.slot === "callee" && tables.standardNames.has(node.text);
}

/** The text before, between and after a node's children. */
export function gapsOf({ text, start, end, children }: Node): string[] {
  const starts = [start, ...children.map((child) => child.end)];
  return starts.map((from, index) => text.slice(from - start, (children[index]?.start ?? end) - start));
}

/** A node's own tokens, without what is a matter of style. */
export function tokensOf(node: Node): string[] {
  if (node.kind === "name") return [nameOf(node)];
  if (node.kind === "string") return [JSON.stringify(node.text.slice(1, -1))];
  if (node.kind === "regex" || /^\w{0,2}["'`]/.test(gapsOf(node)[0] ?? "")) return gapsOf(node);
  return gapsOf(node).map((gap) => gap.replace(/\s+|;|,(?=\s*[)\]}])/g, "").replace(/^(let|var)$/, "let"));
}

/** The same for nodes that differ only in layout, quotes and semicolons. */
export function spell(node: Node): string {
  const tokens = tokensOf(node);
  return interleave([tokens, node.children.slice(0, tokens.length).map(spell)]).join("");
}

export const haveSameTokens = (one: Node, other: Node): boolean =>
  one.kind === other.kind && tokensOf(one).join("\0") === tokensOf(other).join("\0");

export const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);

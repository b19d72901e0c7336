import type { Node } from "../syntax/node.js";
import { calleeName, namesInScope, withoutParens } from "../syntax/queries.js";
import { valueOf } from "./tokens.js";

/** A place where code singles out some values of an expression. */
export interface Selection {
  subject: string;
  values: string[];
}

const EQUALITY = /^([=!]==?|is|is not|in|not in)$/;
const LOOKUP = /^(includes|has|indexOf|startsWith|startswith|endsWith|endswith|test|is|isDeepStrictEqual)$/;

/** Reads a comparison, a test of membership, a `case` or a range with one member. Null for other code. */
export function selectionOf(node: Node): Selection | null {
  if (node.kind === "case") return pair(node.parent?.child("value"), node.child("value"));
  const pattern = node.kind === "other" ? /^case\s+([^:\n]+):/.exec(node.text)?.[1] : undefined;
  if (pattern) {
    const values = pattern.split("|").map((part) => valueOf(part.trim()));
    return { subject: node.parent?.parent?.child("value")?.text ?? "", values };
  }
  if (node.kind === "binary" && EQUALITY.test(node.operator?.text ?? ""))
    return pair(node.child("left"), node.child("right"));
  if (node.kind === "call" && LOOKUP.test(calleeName(node)?.text ?? "")) {
    const [first, second] = node.childrenIn("argument");
    return pair(first, second ?? node.child("callee")?.child("object"));
  }
  const [, low, subject, high] =
    /^(\d+) <=? (\w+) <=? (\d+)$/.exec(node.kind === "binary" ? node.text : "") ??
    /^(?=\w+ >=? (\d+))(\w+) \S+ \d+ (?:&&|and) \2 <=? (\d+)$/.exec(node.kind === "logical" ? node.text : "") ??
    [];
  const width = Number(high) - Number(low);
  const isPoint = width === 0 || (width === 2 && !node.text.includes("="));
  return subject && isPoint ? { subject, values: [String(Number(low) + width / 2)] } : null;
}

/** The keys of a lookup table, each with the value that it gives if that is written out. */
export function tableOf(node: Node): [key: string, value: string | undefined][] {
  const isMap = node.kind === "list" && node.parent?.child("callee")?.text === "Map";
  if (node.kind !== "object" && !isMap) return [];
  return node.children.flatMap((row): ReturnType<typeof tableOf> => {
    const key = isMap ? row.children[0] : row.child("key");
    const value = isMap ? row.children[1] : row.child("value");
    return key && value ? [[squeezed(valueOf(key.text)), literalsOf(value)?.join(",")]] : [];
  });
}

/** The values that an expression spells out, itself or through a named constant. */
export function literalsOf(wrapped: Node, follow = true): string[] | null {
  const node = withoutParens(wrapped);
  if (node.kind === "number" || node.kind === "string" || /^(-\d[\d.]*|`[^$]*`)$/.test(node.text))
    return [valueOf(node.text)];
  if (node.kind === "regex") return /^\/\^?([\w ,-]+)\$?\/\w*$/.exec(node.text)?.slice(1) ?? null;
  if (node.kind === "list") {
    const items = node.children.map((child) => literalsOf(child, false));
    return items.length > 0 && items.every((item) => item !== null) ? items.map((item) => item.join(",")) : null;
  }
  const [argument] = node.childrenIn("argument");
  if (argument && /^(Set|set|frozenset|JSON\.stringify)$/.test(node.child("callee")?.text ?? ""))
    return literalsOf(argument, follow);
  if (node.kind !== "name" || !follow) return null;
  const declared = namesInScope(node).find(({ name }) => name === node.text);
  // A variable's first value says nothing of what it holds later.
  if (!declared || (declared.mutable && !declared.node.parent?.parent?.parent?.kind.includes("module"))) return null;
  const holder = declared.node.parent;
  const value = holder?.kind === "assignment" ? holder.child("right") : holder?.child("value");
  return value && holder?.kind !== "loop" ? literalsOf(value, false) : null;
}

/** A list's text without its punctuation, so that `[1, 2]`, `(1, 2)` and `"1,2"` are one. */
export const squeezed = (text: string): string =>
  text.includes(",") ? text.replace(/[\s"'[\]()]/g, "").replace(/,$/, "") : text;

function pair(one: Node | undefined, other: Node | undefined): Selection | null {
  if (!one || !other) return null;
  if (other.text === "0" && withoutParens(one).operator?.text === "-" && withoutParens(one).kind === "binary")
    return pair(withoutParens(one).child("left"), withoutParens(one).child("right"));
  const left = literalsOf(one);
  const right = literalsOf(other);
  if (left && !right) return { subject: other.text, values: left.map(squeezed) };
  return right && !left ? { subject: one.text, values: right.map(squeezed) } : null;
}

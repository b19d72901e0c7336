import type { Node } from "../syntax/node.js";
import { initialValueOf, isLiteral, withoutParens } from "../syntax/queries.js";

/** An input as code: a literal, or a list, an object or a call with inputs inside. */
export type Value = string | Group;

export interface Group {
  readonly open: string;
  readonly close: string;
  /** `label` is what stands before the value: `name: ` or `name=`. */
  readonly items: readonly { readonly label: string; readonly value: Value }[];
}

const DEEPEST = 6;

export const listOf = (values: readonly Value[], open = "[", close = "]"): Group => ({
  open,
  close,
  items: values.map((value) => ({ label: "", value })),
});

export function print(value: Value): string {
  if (typeof value === "string") return value;
  const { open, close, items } = value;
  if (items.length === 0) return open.trim() + close.trim();
  const inner = items.map((item) => item.label + print(item.value)).join(", ");
  return open + inner + (open === "(" && items.length === 1 ? "," : "") + close;
}

/** What an expression comes to, as far as its text and the declarations around it say. */
export function valueOf(written: Node | undefined, isPython: boolean, depth = 0): Value | null {
  if (!written || depth > DEEPEST) return null;
  const node = withoutParens(written);
  const inner = (child: Node | undefined): Value | null => valueOf(child, isPython, depth + 1);
  if (isLiteral(node) || /^-[\d.]+$|^`[^$`\n]*`$/.test(node.text)) return node.text.includes("\n") ? null : node.text;
  if (node.kind === "name") return inner(initialValueOf(node));
  if (node.kind === "list") {
    const values = node.childrenIn("element").flatMap((element) => inner(element) ?? []);
    return node.text.startsWith("(") ? listOf(values, "(", ")") : listOf(values);
  }
  if (node.kind !== "object") return null;
  const items = node.children.flatMap((entry) => {
    const key = entry.child("key") ?? entry.child("value");
    const value = inner(entry.child("value"));
    const isPlain = entry.kind === "entry" && key && (isPython ? isLiteral(key) : !entry.text.startsWith("["));
    return isPlain && value !== null ? { label: `${key.text}: `, value } : [];
  });
  return isPython ? { open: "{", close: "}", items } : { open: "{ ", close: " }", items };
}

/** Each value that differs from a group in one place: an item is left out, or one of `others` stands in its stead. */
export function* variationsOf(group: Group, others: readonly string[], mayOmit: boolean): Generator<Group> {
  for (const [index, { label, value }] of group.items.entries()) {
    const changed = (next: Value): Group => ({ ...group, items: group.items.with(index, { label, value: next }) });
    if (typeof value !== "string") for (const inner of variationsOf(value, others, true)) yield changed(inner);
    if (mayOmit) yield { ...group, items: group.items.toSpliced(index, 1) };
    for (const other of others) if (other !== value) yield changed(other);
  }
}

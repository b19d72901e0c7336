import type { Node } from "../../syntax/node.js";

/** Records a name that is bound or assigned to. Its scope is its function or module, or its comprehension. */
export function declare(name: Node, parentType: string): void {
  const holder = name.closest(({ role }) => role !== "target" && role !== "binding");
  const comprehension = holder?.role === "part" && /^(async\s+)?for\b/.test(holder.text) ? holder.parent : null;
  const callable = name.slot === "name";
  const scope = comprehension ?? scopeAround(callable ? name.parent : name);
  const isNew =
    parentType !== "augmented_assignment" && !scope?.declared.some((declared) => declared.name === name.text);
  const hoisted = comprehension !== null;
  if (isNew) scope?.declared.push({ name: name.text, node: name, mutable: !callable, callable, hoisted });
}

export function declareImports(statement: Node): void {
  const list = statement.text.replace(/#.*/g, "").replace(/^[^]*?\bimport\b/, "");
  for (const item of list.split(",")) {
    const name = (/\bas\s+(\w+)/.exec(item) ?? /(\w+)/.exec(item))?.[1];
    if (name) scopeAround(statement)?.declared.push({ name, node: statement, mutable: false, callable: true });
  }
}

/** A class is no scope: its methods cannot see its names. */
function scopeAround(node: Node | null): Node | undefined {
  const scope = node?.parent?.closest(({ kind }) => kind === "function" || kind === "module" || kind === "class");
  return scope?.kind === "class" ? undefined : scope;
}

import type { SgNode } from "@ast-grep/napi";
import { Binding, Node, type Kind, type Role, type Slot, type Token } from "../../syntax/node.js";
import { NOT_A_VALUE, OPAQUE, shapes, SKIPPED, TRANSPARENT } from "./shapes.js";
import { tables } from "./tables.js";

interface Child {
  syntax: SgNode;
  type: string;
  slot: Slot;
}

const OPEN_SLOTS = new Set<Slot>([
  "argument",
  "element",
  "index",
  "value",
  "key",
  "else",
  "body",
  "right",
  "condition",
]);
/** The grammar names no fields for these two. */
const UNNAMED_FIELDS: Partial<Record<string, Slot[]>> = {
  conditional_expression: ["then", "condition", "else"],
  comparison_operator: ["left"],
};
const PATTERN = /_(pattern|parameter|target)$|^(pattern_list|tuple|list|parenthesized_expression)$/;

export const toTree = (root: SgNode, text: string): Node =>
  convert({ syntax: root, type: "module", slot: "other" }, null, "", text);

function convert({ syntax, type, slot }: Child, parent: Node | null, parentType: string, text: string): Node {
  const { start, end } = syntax.range();
  const kind = kindOf(type, text.slice(start.index, end.index), slot, parent);
  const role = roleOf(type, slot, parent, parentType, end.index);
  const node = new Node(kind, role, slot, start.index, end.index, parent, text);
  node.isAsync = kind === "function" && node.text.startsWith("async");
  if (kind === "name" && (node.role === "binding" || node.role === "target")) declare(node, parentType);
  if (kind === "import") declareImports(node);

  const children = OPAQUE.test(type) ? [] : childrenOf(syntax, type);
  for (const child of children) convert(child, node, type, text);
  node.operator = operatorOf(node, text);
  node.binds = bindsOf(node, type);
  for (const child of node.children) child.needs = needsOf(child, node, type);
  return node;
}

function childrenOf(syntax: SgNode, type: string): Child[] {
  const [, fields = {}, rest = "other"] = shapes[type] ?? [];
  const slots = new Map(
    Object.entries(fields).flatMap(([field, slot]) =>
      syntax.fieldChildren(field as never).map((child: SgNode) => [child.id(), slot] as const),
    ),
  );
  const named = (outer: SgNode, slotOf: (child: SgNode) => Slot): Child[] =>
    outer.children().flatMap((child) => {
      const childType = String(child.kind());
      if (!child.isNamed() || SKIPPED.test(childType) || isDocstring(child, childType)) return [];
      return TRANSPARENT.test(childType)
        ? named(child, () => slotOf(child))
        : [{ syntax: child, type: childType, slot: slotOf(child) }];
    });
  const children = named(syntax, (child) => slots.get(child.id()) ?? rest);

  const byPosition = UNNAMED_FIELDS[type];
  return byPosition ? children.map((child, index) => ({ ...child, slot: byPosition[index] ?? "right" })) : children;
}

/** It must stay the first thing in its body. */
const isDocstring = (syntax: SgNode, type: string): boolean =>
  type === "expression_statement" && syntax.children().every((child) => /string$/.test(String(child.kind())));

function kindOf(type: string, text: string, slot: Slot, parent: Node | null): Kind {
  if (type !== "string") return shapes[type]?.[0] ?? "other";
  const isPattern =
    slot === "argument" && parent?.children.length === 1 && /^re\.\w+$/.test(parent.children[0]?.text ?? "");
  if (isPattern && /^(r["']|["'][^\\]*$)/.test(text)) return "regex";
  return /^["']/.test(text) ? "string" : "other";
}

function roleOf(type: string, slot: Slot, parent: Node | null, parentType: string, end: number): Role {
  if (!parent) return "part";
  if (slot === "statement") return type === "case_clause" ? "part" : "statement";
  if (type === "elif_clause") return "statement";
  if (slot === "name" || slot === "parameter") return "binding";
  if (slot === "left" && parent.kind !== "binary" && parent.kind !== "logical") return "target";
  if (parent.role !== "value" && parent.role !== "part" && PATTERN.test(parentType) && slot !== "value")
    return parent.role;
  const isLabel = slot === "property" || (slot === "key" && parentType === "keyword_argument");
  // In `f(x for x in xs)` the brackets are both the call's and the generator's.
  const sharesBrackets = slot === "argument" && end === parent.end;
  return isLabel || sharesBrackets || slot === "other" || NOT_A_VALUE.test(type) ? "part" : "value";
}

/** Of a chain such as `a < b <= c`, the first. */
function operatorOf(node: Node, text: string): Token | null {
  const [first, second] = node.children;
  const isInfix = node.kind === "binary" || node.kind === "logical" || node.kind === "assignment";
  if (!first || (isInfix ? !second : node.kind !== "unary")) return null;
  const from = isInfix ? first.end : node.start;
  const to = isInfix ? second?.start : first.start;
  const gap = text.slice(from, to).replace(/#.*|\\/g, (ignored) => " ".repeat(ignored.length));
  const operator = gap.trim();
  // An annotated assignment has its type in the gap.
  if (operator.startsWith(":")) return null;
  const start = from + gap.indexOf(operator);
  return { text: operator, start, end: start + operator.length };
}

function bindsOf(node: Node, type: string): number {
  if (node.kind === "binary" || node.kind === "logical" || type === "not_operator") return levelOf(node);
  if (node.kind === "unary" || node.kind === "await" || node.kind === "number") return Binding.PREFIX;
  if (node.kind === "conditional") return Binding.CONDITIONAL;
  if (type === "expression_list" || type === "named_expression") return Binding.SEQUENCE;
  return type === "lambda" ? Binding.ANY : Binding.POSTFIX;
}

function needsOf({ slot }: Node, parent: Node, parentType: string): number {
  if (parent.kind === "binary" || parent.kind === "logical") {
    const regroups = parentType === "comparison_operator" || (slot === "right" && parent.kind === "binary");
    return parent.operator?.text === "**" ? Binding.POSTFIX : levelOf(parent) + Number(regroups);
  }
  if (slot === "operand") return parent.kind === "await" ? Binding.POSTFIX : parent.binds;
  // A conditional's own `if` or `else` would be misread here.
  if (/_clause$/.test(parentType) && parent.kind === "other") return Binding.CONDITIONAL + 1;
  if (parent.kind === "conditional" && slot !== "else") return Binding.CONDITIONAL + 1;
  return OPEN_SLOTS.has(slot) && parent.kind !== "spread" ? Binding.ANY : Binding.POSTFIX;
}

const levelOf = (node: Node): number =>
  tables.binding.get(node.operator?.text ?? "") ?? tables.binding.get("==") ?? Binding.ANY;

/** Records a name that is bound or assigned to. Its scope is its function or module, or its comprehension. */
function declare(name: Node, parentType: string): void {
  const holder = name.closest(({ role }) => role !== "target" && role !== "binding");
  const comprehension = holder?.role === "part" && /^(async\s+)?for\b/.test(holder.text) ? holder.parent : null;
  const callable = name.slot === "name";
  const scope = comprehension ?? scopeAround(callable ? name.parent : name);
  const isNew =
    parentType !== "augmented_assignment" && !scope?.declared.some((declared) => declared.name === name.text);
  const hoisted = comprehension !== null;
  if (isNew) scope?.declared.push({ name: name.text, node: name, mutable: !callable, callable, hoisted });
}

function declareImports(statement: Node): void {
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

import { visitorKeys } from "oxc-parser";
import { Binding, Node, type Kind, type Role, type Slot, type Token } from "../../syntax/node.js";
import { shapes, skippedFields, skippedTypes } from "./shapes.js";
import { tables } from "./tables.js";

/** A node of the parser's ESTree. */
export interface EsNode {
  type: string;
  start: number;
  end: number;
  [field: string]: unknown;
}

/** Where a node is being put. `declares` is the keyword of the declaration whose pattern it is part of. */
interface Position {
  parent: Node | null;
  slot: Slot;
  role: Role;
  declares?: string;
}

const OPEN_SLOTS = new Set<Slot>(["argument", "element", "index", "value", "then", "else", "body"]);
const PATTERN = /Pattern$|^RestElement$|^TSParameterProperty$/;
const TRANSPARENT = /^(ParenthesizedExpression|TS(As|NonNull|Satisfies)Expression)$/;

export function toTree(program: EsNode, text: string): Node {
  return convert(program, { parent: null, slot: "other", role: "part" }, text);
}

function convert(es: EsNode, position: Position, text: string): Node {
  if (es.type === "ChainExpression") return convert(es["expression"] as EsNode, position, text);

  const node = new Node(kindOf(es), position.role, position.slot, es.start, es.end, position.parent, text);
  node.operator = operatorOf(es, text);
  node.isAsync = es["async"] === true;
  node.binds = bindsOf(node, es);
  node.needs = needsOf(node);
  if (node.kind === "name" && node.role === "binding") declare(node, position.declares ?? "let");

  for (const field of visitorKeys[es.type] ?? []) {
    if (skippedFields.has(field) || (es["shorthand"] && field === "key")) continue;
    for (const child of [es[field]].flat() as (EsNode | null | undefined)[]) {
      if (!child || skippedTypes.has(child.type) || child["declare"] || child["directive"]) continue;
      convert(child, positionOf(child, field, es, node, position.declares), text);
    }
  }
  return node;
}

function kindOf(es: EsNode): Kind {
  if (es.type === "MemberExpression" && es["computed"]) return "index";
  if (es.type === "Identifier" && es["name"] === "undefined") return "nothing";
  if (es.type !== "Literal") return shapes[es.type]?.[0] ?? "other";
  if (es["regex"]) return "regex";
  if (es["raw"] === "null") return "nothing";
  const type = typeof es["value"];
  return type === "number" || type === "string" || type === "boolean" ? type : "other";
}

function positionOf(child: EsNode, field: string, es: EsNode, parent: Node, declares: string | undefined): Position {
  const slot = parent.kind === "index" && field === "property" ? "index" : (shapes[es.type]?.[1]?.[field] ?? "other");
  const at = (role: Role, keyword = declares): Position => ({ parent, slot, role, declares: keyword });

  if (/(Statement|Declaration)$/.test(child.type)) {
    // A declaration in a loop's head or behind `export`, and the loop behind a label, cannot stand alone.
    const alone = slot === "statement" || slot === "body" || slot === "then" || slot === "else";
    return at(alone ? "statement" : "part", typeof child["kind"] === "string" ? child["kind"] : undefined);
  }
  if (slot === "name") return at("binding", parent.kind === "declarator" ? declares : "function");
  if (slot === "parameter") return at("binding", "parameter");
  if (field === "local") return at("binding", "function");
  if (slot === "property" || (slot === "key" && !es["computed"])) return at("part");

  const inPattern = (parent.role === "binding" || parent.role === "target") && slot !== "key";
  if (inPattern && (PATTERN.test(es.type) ? slot !== "value" : es.type === "Property" || TRANSPARENT.test(es.type))) {
    return at(parent.role);
  }
  const assigns = parent.kind === "assignment" || parent.kind === "loop" ? slot === "left" : parent.kind === "update";
  if (assigns || es["operator"] === "delete") return at("target");

  // In `{ a }`, `{ f() {} }` and `<a b="c">`, no other expression could stand in the value's place.
  const isFixed = es["shorthand"] || es["method"] || /^(MethodDefinition|JSXAttribute|MetaProperty)$/.test(es.type);
  const isAccessor = es["kind"] === "get" || es["kind"] === "set";
  const inMarkup = /^JSX(Element|Fragment|MemberExpression)$/.test(es.type) || field === "quasi";
  const isExpression = /Expression$|Literal$|^Identifier$|^JSX(Element|Fragment)$/.test(child.type);
  return at(isExpression && !isFixed && !isAccessor && !inMarkup ? "value" : "part");
}

/** ESTree does not say where an operator stands, so look for it between the operands, past any comment. */
function operatorOf(es: EsNode, text: string): Token | null {
  const operator = es["operator"];
  if (typeof operator !== "string") return null;
  const before = (es["left"] ?? (es["prefix"] === false ? es["argument"] : null)) as EsNode | null;
  const gap = /(\s|\/\/.*|\/\*[^]*?\*\/)*/y;
  gap.lastIndex = before?.end ?? es.start;
  gap.test(text);
  return { text: operator, start: gap.lastIndex, end: gap.lastIndex + operator.length };
}

function bindsOf(node: Node, es: EsNode): number {
  if (node.kind === "binary" || node.kind === "logical") return bindingOf(node);
  if (node.kind === "unary" || node.kind === "update" || node.kind === "await") return Binding.PREFIX;
  if (node.kind === "conditional") return Binding.CONDITIONAL;
  if (es.type === "SequenceExpression") return Binding.SEQUENCE;
  if (/^(Assignment|ArrowFunction|Yield)Expression$/.test(es.type)) return Binding.ANY;
  if (/^TS(As|Satisfies)Expression$/.test(es.type)) return tables.binding.get("<") ?? Binding.ANY;
  // `1.toFixed()` does not parse.
  return node.kind === "number" ? Binding.PREFIX : Binding.POSTFIX;
}

function needsOf({ parent, slot }: Node): number {
  if (!parent) return Binding.POSTFIX;
  if (parent.kind === "binary" || parent.kind === "logical") {
    const regroups = slot === "right" && parent.kind === "binary";
    return parent.operator?.text === "**" ? Binding.POSTFIX : bindingOf(parent) + Number(regroups);
  }
  if (slot === "operand") return Binding.PREFIX;
  if (slot === "condition") return parent.kind === "conditional" ? Binding.CONDITIONAL + 1 : Binding.ANY;
  const inLoopHead = parent.kind === "loop" && slot === "other";
  return OPEN_SLOTS.has(slot) || slot === "right" || inLoopHead ? Binding.ANY : Binding.POSTFIX;
}

const bindingOf = (node: Node): number => tables.binding.get(node.operator?.text ?? "") ?? Binding.ANY;

function declare(node: Node, keyword: string): void {
  const owner = node.parent;
  // A function's or class's name belongs to the scope around it.
  const from = keyword === "function" && node.slot === "name" ? owner?.parent : owner;
  const scope = from?.closest((outer) => {
    if (outer.kind === "function" || outer.kind === "module") return true;
    if (keyword === "parameter") return outer.parent?.kind === "try";
    return keyword !== "var" && (outer.kind === "block" || outer.kind === "loop" || outer.kind === "case");
  });
  scope?.declared.push({
    // A TypeScript name's span takes in its annotation.
    name: /^[^\s:?!]+/.exec(node.text)?.[0] ?? node.text,
    node,
    mutable: keyword !== "const" && keyword !== "function",
    // A getter, as the value is converted after the name.
    get callable(): boolean {
      const held = owner?.kind === "declarator" ? owner.child("value") : undefined;
      return keyword === "function" || held?.kind === "function" || held?.text.startsWith("require(") === true;
    },
  });
}

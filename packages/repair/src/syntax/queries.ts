import { contains, type Declared, type Kind, type Node } from "./node.js";

const LITERALS = new Set<Kind>(["number", "string", "boolean", "nothing", "regex"]);

export const isLiteral = (node: Node): boolean => LITERALS.has(node.kind);

export const isStatement = (node: Node): boolean => node.role === "statement";

/** The function whose code the node is; not the node itself. */
export const functionAround = (node: Node): Node | undefined => node.parent?.closest(({ kind }) => kind === "function");

/** The function that the node is in, or else its module. */
export const bodyAround = (node: Node): Node => functionAround(node) ?? node.closest(({ parent }) => !parent) ?? node;

/** The text of each node in some code. */
export const textsIn = (code: Node | undefined): Set<string> => new Set(code?.descendants().map(({ text }) => text));

/** A function's own `return` statements. */
export const returnsOf = (home: Node): Node[] =>
  home.descendants().filter((inner) => inner.kind === "return" && functionAround(inner) === home);

/** The sibling so many places further on. */
export const siblingAt = (node: Node, offset: number): Node | undefined =>
  node.parent?.children[node.parent.children.indexOf(node) + offset];

export const isParameter = ({ node }: Declared): boolean =>
  node.closest(({ slot }) => slot === "parameter") !== undefined;

/** Whether a node is one term of a condition, and holds no further ones. */
export const isTerm = (node: Node): boolean =>
  node.role === "value" && isTested(node) && !["logical", "parens", "unary"].includes(node.kind);

export function withoutParens(node: Node): Node {
  const [inner] = node.children;
  return node.kind === "parens" && inner ? withoutParens(inner) : node;
}

/** Whether only the node's truth matters: a condition, or a term of one. */
export function isTested(node: Node): boolean {
  const { parent } = node;
  if (node.slot === "condition") return true;
  if (!parent) return false;
  if (parent.kind === "unary") return /^(!|not)$/.test(parent.operator?.text ?? "");
  return (parent.kind === "logical" || parent.kind === "parens") && isTested(parent);
}

/** Whether the node is tested, or is a comparison or a chain of them whose truth is kept: `return a < b`. */
export function isTruth(node: Node): boolean {
  if (node.kind === "logical" && node.children.some((term) => isTruth(withoutParens(term)))) return true;
  return (
    isTested(node) ||
    (node.kind === "binary" && /^([=!]==?|[<>]=?|(not )?in|is( not)?|instanceof)$/.test(node.operator?.text ?? ""))
  );
}

/** Whether the node's value is thrown away, as that of a call that stands alone. */
export const isDiscarded = (node: Node): boolean => node.parent?.kind === "expression-statement";

/** Whether a node's value is used as data: it is not called, tested or thrown away. */
export const isOperand = (node: Node): boolean =>
  node.role === "value" && node.slot !== "callee" && !isTested(node) && !isDiscarded(node);

/** The name that a call goes by: `push` for `list.push(item)`. */
export function calleeName(call: Node): Node | undefined {
  const callee = call.child("callee");
  return callee?.kind === "name" ? callee : callee?.child("property");
}

/** A variable's name. In TypeScript the node's text takes in its annotation. */
export const nameOf = (node: Node): string => /^[^\s:?!]*/.exec(node.text)?.[0] ?? "";

/** A function's own name, or that of the variable, property or method that holds it. */
export function nameOfFunction(node: Node): string | undefined {
  const holder = node.parent;
  const name =
    node.child("name") ?? (node.slot === "value" ? (holder?.child("name") ?? holder?.child("key")) : undefined);
  if (name || holder?.kind !== "assignment") return name?.text;
  const target = holder.child("left");
  return target?.text === "module.exports" ? undefined : (target?.child("property") ?? target)?.text;
}

/** A claim about a node, headed by the function that it is in. */
export function claimAt(node: Node, claim: string): string {
  const home = nameOfFunctionAround(node);
  return home === undefined ? claim : `in ${home}(), ${claim}`;
}

/** The name of the nearest function around the node that has one. */
export function nameOfFunctionAround(node: Node): string | undefined {
  const named = node.parent?.closest((outer) => outer.kind === "function" && nameOfFunction(outer) !== undefined);
  return named && nameOfFunction(named);
}

/** The names that code at the node can use, those of the nearest scope first. */
export function namesInScope(node: Node): Declared[] {
  const names = new Map<string, Declared>();
  const home = functionAround(node);
  for (let scope = node.parent; scope; scope = scope.parent) {
    for (const declared of scope.declared) {
      if (!names.has(declared.name) && !isBeforeDeclaration(declared, node, home)) names.set(declared.name, declared);
    }
  }
  return [...names.values()];
}

/** What a name stands for where it is used. */
export const declaredAs = (name: Node): Declared | undefined =>
  namesInScope(name).find((declared) => declared.name === name.text);

/** The expression that a variable is first set to. */
export function initialValueOf(name: Node): Node | undefined {
  const holder = name.kind === "name" ? declaredAs(name)?.node.parent : undefined;
  if (holder?.kind === "declarator") return holder.child("value");
  return holder?.kind === "assignment" ? holder.child("right") : undefined;
}

/** The variables and parameters in scope that belong to a function, and hold data. */
export const localsAt = (node: Node): Declared[] =>
  namesInScope(node).filter((declared) => !declared.callable && functionAround(declared.node));

/** A variable of the same function has no value before its declaration has ended, unless a loop comes round again. */
function isBeforeDeclaration(declared: Declared, use: Node, home: Node | undefined): boolean {
  if (declared.callable || declared.hoisted || functionAround(declared.node) !== home) return false;
  const declarator = declared.node.closest(
    ({ kind }) => kind === "declarator" || kind === "assignment" || kind === "function",
  );
  return (
    declared.node.start > use.start ||
    (declarator !== undefined && declarator.kind !== "function" && contains(declarator, use))
  );
}

/** Reads the user's source. It is an entry of its own, so that the parser loads only where it is needed. */
import { parse, type ParserPlugin } from "@babel/parser";
import type { Function as FunctionNode, ImportDeclaration, Node } from "@babel/types";
import type { Outline, OutlinedFunction, OutlinedImport, Position, Range } from "./outline.js";

const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/;
const WRAPPER = /^TS(As|Satisfies|NonNull)Expression$/;

export function parseOutline(file: string, text: string): Outline {
  const outline: Outline = { functions: [], statements: [], returns: [], imports: [] };
  const visit = (node: Node, ancestors: Node[]): void => {
    if (isFunction(node)) outline.functions.push(describeFunction(node, ancestors));
    if (runs(node)) outline.statements.push(rangeOf(node));
    if (node.type === "ReturnStatement") outline.returns.push(rangeOf(node));
    if (node.type === "ImportDeclaration") outline.imports.push(...importsOf(node));
    if (node.type === "ArrowFunctionExpression" && node.body.type !== "BlockStatement") {
      outline.returns.push(rangeOf(node.body));
    }
    const path = WRAPPER.test(node.type) ? ancestors : [node, ...ancestors];
    for (const child of Object.values(node).flat()) if (isNode(child)) visit(child, path);
  };
  const plugins: ParserPlugin[] = ["decorators-legacy"];
  if (/\.[cm]?tsx?$/.test(file)) plugins.push("typescript");
  if (!/\.[cm]?ts$/.test(file)) plugins.push("jsx");
  visit(parse(text, { sourceType: "unambiguous", errorRecovery: true, attachComment: false, plugins }).program, []);
  return outline;
}

function describeFunction(node: FunctionNode, ancestors: Node[]): OutlinedFunction {
  const own = "id" in node ? node.id?.name : undefined;
  const aliases = [...new Set([givenName(node, ancestors), own])].filter((name) => name !== undefined);
  return {
    ...rangeOf(node),
    aliases,
    parameters: node.params.flatMap(boundNames).filter((name) => name !== "this"),
    entry: entryOf(node),
    loopsAtEntry: node.body.type === "BlockStatement" && beginsEachPass(node.body.body.find(runs)),
    suspends: node.async === true || node.generator === true,
  };
}

/** The name that a function, a class or an object has from where it stands. */
function givenName(node: Node, [parent, ...above]: Node[]): string | undefined {
  if ("key" in node) {
    const [owner, ...rest] = parent?.type === "ClassBody" ? above : [parent, ...above];
    const ownerName = owner && (("id" in owner && nameOf(owner.id)) || givenName(owner, rest as Node[]));
    const key = nameOf(node.key);
    return ownerName && key ? `${ownerName}.${key}` : key;
  }
  if (!parent) return undefined;
  if ("key" in parent) return givenName(parent, above);
  if (parent.type === "VariableDeclarator") return nameOf(parent.id);
  if (parent.type === "ExportDefaultDeclaration") return "id" in node && node.id ? undefined : "default";
  if (parent.type !== "AssignmentExpression") return undefined;
  const target = nameOf(parent.left)?.replace(/^(module\.exports|exports|this)(\.|$)|prototype\./g, "");
  return target === "" ? undefined : target;
}

function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "StringLiteral") return node.value;
  if (node?.type === "PrivateName") return `#${node.id.name}`;
  if (node?.type === "ThisExpression") return "this";
  if (node?.type !== "MemberExpression" || node.computed) return undefined;
  return [nameOf(node.object), nameOf(node.property)].filter(Boolean).join(".");
}

function entryOf({ body }: FunctionNode): Position {
  if (body.type !== "BlockStatement") return rangeOf(body).start;
  const first = body.body.find(runs);
  // The loop's variable comes first in the text, but is reached once for each item.
  if (first?.type === "ForOfStatement" || first?.type === "ForInStatement") return rangeOf(first.right).start;
  const { end } = rangeOf(body);
  return first ? rangeOf(first).start : { line: end.line, column: end.column - 1 };
}

function beginsEachPass(node: Node | undefined): boolean {
  if (node?.type === "ForStatement") return !node.init;
  return node?.type === "WhileStatement" || node?.type === "DoWhileStatement";
}

function boundNames(node: Node | null): string[] {
  if (node?.type === "Identifier") return [node.name];
  if (node?.type === "AssignmentPattern") return boundNames(node.left);
  if (node?.type === "RestElement") return boundNames(node.argument);
  if (node?.type === "ArrayPattern") return node.elements.flatMap(boundNames);
  if (node?.type === "ObjectPattern") return node.properties.flatMap(boundNames);
  if (node?.type === "ObjectProperty") return boundNames(node.value);
  return node?.type === "TSParameterProperty" ? boundNames(node.parameter) : [];
}

function importsOf({ specifiers, source }: ImportDeclaration): OutlinedImport[] {
  return specifiers.map((each) => ({
    local: each.local.name,
    specifier: source.value,
    ...(each.type === "ImportDefaultSpecifier" && { imported: "default" }),
    ...(each.type === "ImportSpecifier" && { imported: nameOf(each.imported) ?? each.local.name }),
  }));
}

function runs(node: Node): boolean {
  if (node.type === "VariableDeclaration") return node.declare !== true;
  return node.type.endsWith("Statement") && node.type !== "BlockStatement" && node.type !== "EmptyStatement";
}

function rangeOf(node: Node): Range {
  const { start, end } = node.loc as Range;
  return { start: { line: start.line, column: start.column }, end: { line: end.line, column: end.column } };
}

function isFunction(node: Node): node is FunctionNode {
  return FUNCTION.test(node.type);
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value && "loc" in value;
}

import type { Kind, Slot } from "../../syntax/node.js";

type Shape = readonly [Kind, Readonly<Record<string, Slot>>?];

const branches = { test: "condition", consequent: "then", alternate: "else" } as const;
const sides = { left: "left", right: "right" } as const;
const callable: Shape = ["function", { id: "name", params: "parameter", body: "body" }];
const loop: Shape = ["loop", { test: "condition", left: "left", right: "value", body: "body" }];
const call: Shape = ["call", { callee: "callee", arguments: "argument" }];
const block: Shape = ["block", { body: "statement" }];
const entry: Shape = ["entry", { key: "key", value: "value" }];

/** For each ESTree type: the kind of node that it becomes, and the slot that each of its fields fills. */
export const shapes: Readonly<Record<string, Shape>> = {
  Program: ["module", { body: "statement" }],
  BlockStatement: block,
  StaticBlock: block,
  TSModuleBlock: block,
  FunctionDeclaration: callable,
  FunctionExpression: callable,
  ArrowFunctionExpression: callable,
  ClassDeclaration: ["class", { id: "name" }],
  ClassExpression: ["class", { id: "name" }],
  ImportDeclaration: ["import"],
  ExportAllDeclaration: ["import"],
  TSImportEqualsDeclaration: ["import"],
  IfStatement: ["if", branches],
  ForStatement: loop,
  ForInStatement: loop,
  ForOfStatement: loop,
  WhileStatement: loop,
  DoWhileStatement: loop,
  SwitchStatement: ["other", { discriminant: "value" }],
  SwitchCase: ["case", { test: "value", consequent: "statement" }],
  TryStatement: ["try", { block: "body" }],
  CatchClause: ["other", { param: "parameter" }],
  ReturnStatement: ["return", { argument: "value" }],
  ThrowStatement: ["throw", { argument: "value" }],
  BreakStatement: ["jump"],
  ContinueStatement: ["jump"],
  VariableDeclaration: ["declaration"],
  VariableDeclarator: ["declarator", { id: "name", init: "value" }],
  ExpressionStatement: ["expression-statement", { expression: "value" }],
  ExportDefaultDeclaration: ["other", { declaration: "value" }],
  Identifier: ["name"],
  PrivateIdentifier: ["name"],
  ArrayExpression: ["list", { elements: "element" }],
  ObjectExpression: ["object"],
  Property: entry,
  PropertyDefinition: entry,
  MethodDefinition: entry,
  AssignmentPattern: ["other", { right: "value" }],
  BinaryExpression: ["binary", sides],
  LogicalExpression: ["logical", sides],
  AssignmentExpression: ["assignment", sides],
  UnaryExpression: ["unary", { argument: "operand" }],
  UpdateExpression: ["update", { argument: "operand" }],
  AwaitExpression: ["await", { argument: "operand" }],
  YieldExpression: ["other", { argument: "value" }],
  ConditionalExpression: ["conditional", branches],
  CallExpression: call,
  NewExpression: call,
  MemberExpression: ["member", { object: "object", property: "property" }],
  ParenthesizedExpression: ["parens", { expression: "value" }],
  SpreadElement: ["spread", { argument: "value" }],
  TemplateLiteral: ["other", { expressions: "value" }],
  JSXExpressionContainer: ["other", { expression: "value" }],
};

/** Fields and types that hold no code that runs, or none that can be changed without changing what a name means. */
export const skippedFields = new Set([
  ...["typeAnnotation", "typeParameters", "typeArguments", "returnType", "superTypeArguments", "implements"],
  ...["label", "source", "imported", "exported", "quasis", "decorators", "meta"],
]);
export const skippedTypes = new Set([
  ...["TSInterfaceDeclaration", "TSTypeAliasDeclaration", "TSDeclareFunction", "TSEnumBody", "TSIndexSignature"],
  ...["TSEmptyBodyFunctionExpression", "EmptyStatement", "ExportSpecifier", "ImportAttribute", "JSXEmptyExpression"],
]);

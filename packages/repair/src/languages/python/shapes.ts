import type { Kind, Slot } from "../../syntax/node.js";

/** The kind of node that a construct becomes, the slots of its named fields, and the slot of its other children. */
export type Shape = readonly [kind: Kind, fields?: Readonly<Record<string, Slot>>, rest?: Slot];

const sides = { left: "left", right: "right" } as const;
const branch: Shape = ["if", { condition: "condition", consequence: "then", alternative: "else" }];
const list: Shape = ["list", {}, "element"];
const comprehension: Shape = ["other", { body: "element" }];
const parameter: Shape = ["other", { value: "value" }];
const holder: Shape = ["other", {}, "value"];

export const shapes: Readonly<Record<string, Shape>> = {
  module: ["module", {}, "statement"],
  block: ["block", {}, "statement"],
  function_definition: ["function", { name: "name", parameters: "parameter", body: "body" }],
  lambda: ["function", { parameters: "parameter", body: "body" }],
  class_definition: ["class", { name: "name" }],
  default_parameter: parameter,
  typed_default_parameter: parameter,
  import_statement: ["import"],
  import_from_statement: ["import"],
  future_import_statement: ["import"],
  if_statement: branch,
  elif_clause: branch,
  for_statement: ["loop", { left: "left", right: "value", body: "body" }],
  while_statement: ["loop", { condition: "condition", body: "body" }],
  try_statement: ["try"],
  match_statement: ["other", { subject: "value" }],
  return_statement: ["return", {}, "value"],
  raise_statement: ["throw", {}, "value"],
  assert_statement: ["throw", {}, "value"],
  break_statement: ["jump"],
  continue_statement: ["jump"],
  expression_statement: ["expression-statement", {}, "value"],
  assignment: ["assignment", sides],
  augmented_assignment: ["assignment", sides],
  named_expression: ["other", { name: "left", value: "value" }],
  identifier: ["name"],
  integer: ["number"],
  float: ["number"],
  string: ["string"],
  true: ["boolean"],
  false: ["boolean"],
  none: ["nothing"],
  list,
  tuple: list,
  set: list,
  expression_list: list,
  dictionary: ["object"],
  pair: ["entry", { key: "key", value: "value" }],
  keyword_argument: ["entry", { name: "key", value: "value" }],
  binary_operator: ["binary", sides],
  boolean_operator: ["logical", sides],
  comparison_operator: ["binary"],
  not_operator: ["unary", {}, "operand"],
  unary_operator: ["unary", {}, "operand"],
  await: ["await", {}, "operand"],
  yield: holder,
  conditional_expression: ["conditional"],
  call: ["call", { function: "callee", arguments: "argument" }],
  attribute: ["member", { object: "object", attribute: "property" }],
  subscript: ["index", { value: "object" }, "index"],
  slice: holder,
  parenthesized_expression: ["parens", {}, "value"],
  list_splat: ["spread", {}, "value"],
  dictionary_splat: ["spread", {}, "value"],
  list_comprehension: ["list", { body: "element" }],
  set_comprehension: comprehension,
  dictionary_comprehension: comprehension,
  generator_expression: comprehension,
  for_in_clause: ["other", { left: "left", right: "value" }],
  if_clause: ["other", {}, "condition"],
  with_item: holder,
  as_pattern: ["other", { alias: "left" }, "value"],
};

/** Constructs whose children take their place. */
export const TRANSPARENT = /^(parameters|lambda_parameters|argument_list|else_clause)$/;

/** Constructs that hold no code to change. */
export const SKIPPED = /^(comment|line_continuation|type|type_parameter|decorator|case_pattern)$/;

/** Constructs whose insides are left alone. Before Python 3.12, little may stand inside an f-string. */
export const OPAQUE = /^(string|concatenated_string|(global|nonlocal|delete|type_alias)_statement)$|import/;

/** Syntax that is no expression, though it stands among them. */
export const NOT_A_VALUE = /_(clause|item|pattern|argument|splat|definition|separator)$|^(block|pair|slice|yield)$/;

import { createRequire } from "node:module";
import type * as AstGrep from "@ast-grep/napi";
import type { Node } from "../../syntax/node.js";
import type { SyntaxProblem } from "../language.js";
import { toTree } from "./tree.js";

/** What the grammar lets through and Python does not. */
const REFUSED: readonly (readonly [message: string, rule: AstGrep.Rule])[] = [
  ["invalid syntax", { kind: "ERROR" }],
  [
    "illegal expression for augmented assignment",
    {
      kind: "augmented_assignment",
      has: { field: "left", any: [{ kind: "pattern_list" }, { kind: "list_pattern" }, { regex: "^\\(.*,.*\\)$" }] },
    },
  ],
  [
    "positional argument follows keyword argument",
    {
      kind: "keyword_argument",
      precedes: {
        stopBy: "end",
        regex: "^[^,)*#]",
        not: { kind: "keyword_argument" },
      },
    },
  ],
];
const TYPE_PARAMETERS = /^[ \t]*(?:async\s+)?(?:def|class|type)[ \t]+[\p{L}\p{N}_]+[ \t]*\[/gmu;
const LAZY_IMPORT = /^([ \t]*)lazy ([ \t]*(?:import|from))\b/gm;
const BRACKET_OR_TEXT = /[[\]]|#.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

let library: typeof AstGrep | undefined;

export function parse(_file: string, text: string): Node | null {
  const root = rootOf(text);
  return root.find({ rule: { kind: "ERROR" } }) ? null : toTree(root, text);
}

export function syntaxErrors(_file: string, text: string): SyntaxProblem[] {
  const root = rootOf(text);
  return REFUSED.flatMap(([message, rule]) =>
    root.findAll({ rule }).map((node) => ({ message, offset: node.range().start.index })),
  );
}

/** The parser is loaded on first use: most projects have no Python. */
function rootOf(text: string): AstGrep.SgNode {
  if (!library) {
    const require = createRequire(import.meta.url);
    library = require("@ast-grep/napi") as typeof AstGrep;
    type Grammar = Parameters<typeof AstGrep.registerDynamicLanguage>[0][string];
    library.registerDynamicLanguage({ python: require("@ast-grep/lang-python") as Grammar });
  }
  const root = library.parse("python", text).root();
  const older = inOlderSyntax(text);
  return older !== text && root.find({ rule: { kind: "ERROR" } }) ? library.parse("python", older).root() : root;
}

/**
 * The text without what the grammar does not know, and with all else in its place: lists of type parameters, which may
 * have defaults and hold no code to change, and the `lazy` of an import.
 */
function inOlderSyntax(text: string): string {
  let older = text.replace(LAZY_IMPORT, "$1$2     ");
  for (const { 0: head, index } of text.matchAll(TYPE_PARAMETERS)) {
    const start = index + head.length;
    const length = lengthInBrackets(text.slice(start));
    if (length > 0) older = older.slice(0, start) + "T".padEnd(length) + older.slice(start + length);
  }
  return older;
}

function lengthInBrackets(rest: string): number {
  let depth = 1;
  for (const { 0: token, index } of rest.matchAll(BRACKET_OR_TEXT)) {
    depth += Number(token === "[") - Number(token === "]");
    if (depth === 0) return index;
  }
  return 0;
}

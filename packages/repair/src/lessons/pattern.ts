import { cached } from "../collections.js";
import { languageOf } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import { contains, type Node } from "../syntax/node.js";
import { nameOf } from "../syntax/queries.js";
import { declarationOf, isVariable } from "./spelling.js";

/** An edit in the abstract. It is stored and exported, so a change here changes the format of lessons. */
export interface Pattern {
  readonly language: string;
  readonly unit: "expression" | "statements";
  /** Code in which `_1`, `_2` and so on stand for any code, each for the same throughout. */
  readonly before: string;
  readonly after: string;
  /** The holes that only `after` has: the variable that each was, and its position among those in scope. */
  readonly variables: readonly { readonly hole: string; readonly name: string; readonly position: number }[];
  readonly context: PatternContext;
}

/** What a place needs, besides fitting `before`, to count as the same mistake while no test says so. */
export interface PatternContext {
  /** A sketch of the code round the edit, so many nodes up. Null if `before` is a mistake wherever it stands. */
  readonly form: string | null;
  readonly levels: number;
  /** For a form that is right as often as not: a digest of the constants or names that a place must share. */
  readonly words: string | null;
  /** A digest of the function's shape. A copy under other names has the same mistake, whatever its words. */
  readonly home: string | null;
}

/** One side of a pattern, parsed. `start` is where its text begins in that of its nodes. */
export interface Template {
  readonly text: string;
  readonly start: number;
  readonly roots: readonly Node[];
}

export interface Templates {
  readonly before: Template;
  readonly after: Template;
}

const LONGEST_TEMPLATE = 600;

const FILES = new Map([
  ["javascript", "lesson.tsx"],
  ["python", "lesson.py"],
]);

/** Globals that only work out a value, beyond those in a language's tables. */
const HARMLESS =
  /^(\w*(Error|Exception)|Boolean|BigInt|NaN|structuredClone|(en|de)codeURI(Component)?|abs|all|any|bool|chr|dict|divmod|frozenset|int|len|map|max|min|next|ord|pow|repr|set|str|sum|zip|math|re|json|itertools|collections|functools|copy)$/;
const REACHES_OUT = /^(require|constructor|__\w+__)$/;

const parsed = new WeakMap<Pattern, Templates | null>();

/** Null for a pattern whose code does not parse, or would bring in more than a calculation. */
export function templatesOf(pattern: Pattern): Templates | null {
  return cached(parsed, pattern, () => {
    const before = templateOf(pattern.before, pattern);
    const after = templateOf(pattern.after, pattern);
    const isSound = before && after && before.roots.length > 0 && onlyCalculates({ before, after }, pattern);
    return isSound ? { before, after } : null;
  });
}

/** The hole that a node of a template is. One for statements is written `_1;` or `{ _1; }`. */
export function holeOf({ kind, text }: Node): string | undefined {
  if (kind !== "name" && kind !== "block" && kind !== "expression-statement") return undefined;
  return /^(?:\{\s*)?(_\d+);?(?:\s*\})?$/.exec(text)?.[1];
}

function languageFor({ language }: Pattern): Language | undefined {
  return languageOf(FILES.get(language) ?? "");
}

function templateOf(text: string, pattern: Pattern): Template | null {
  const language = languageFor(pattern);
  if (!language || text.length > LONGEST_TEMPLATE) return null;
  const isExpression = pattern.unit === "expression";
  const { hasBraces } = language.phrases;
  const head = hasBraces ? `async function* _() { for (;;) { ${isExpression ? "(" : ""}` : "";
  const tail = hasBraces ? `\n${isExpression ? ")" : ""} } }` : "\n";
  const tree = language.parse(FILES.get(pattern.language) ?? "", head + text + tail);
  if (!tree) return null;

  const span = { start: head.length, end: head.length + text.length };
  const fits = (node: Node): boolean => contains(span, node) && node.role === (isExpression ? "value" : "statement");
  const roots = tree.descendants().filter((node) => fits(node) && !node.parent?.closest(fits));
  const isWhole = text === "" || (roots[0]?.start === span.start && roots.at(-1)?.end === span.end);
  return isWhole && (!isExpression || roots.length === 1) ? { text, start: span.start, roots } : null;
}

/** A lesson may come from anyone, and its code is run. It may use what the old code used, and what only calculates. */
function onlyCalculates({ before, after }: Templates, pattern: Pattern): boolean {
  const nodesOf = ({ roots }: Template): Node[] => roots.flatMap((root) => root.descendants());
  const old = nodesOf(before).filter(({ kind }) => kind === "name");
  const known = new Set([...old.map(nameOf), ...pattern.variables.map(({ hole }) => hole)]);
  const language = languageFor(pattern);
  return nodesOf(after).every((node) => {
    if (node.kind === "import" || /^import\b/.test(node.text) || language?.judges.test(node.text)) return false;
    // The tree does not show what an f-string calls.
    if (/^r?fr?["'][^]*\{[^}]*\(/i.test(node.text) && node.children.length === 0) return false;
    const name = nameOf(node);
    if (node.kind !== "name" || known.has(name)) return true;
    if (REACHES_OUT.test(name) || holeOf(node)) return false;
    if (!isVariable(node) || declarationOf(node)) return true;
    return name === language?.tables.self || HARMLESS.test(name) || language?.tables.standardNames.has(name);
  });
}

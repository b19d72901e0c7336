/** Code that fits a lesson may already protect itself against the mistake in another way. */
import { escapeRegExp } from "es-toolkit";
import { leaves } from "../families/guesses.js";
import { contains, type Node } from "../syntax/node.js";
import { initialValueOf, isStatement, isTested, withoutParens } from "../syntax/queries.js";

/** A condition that is known to have held, or to have failed. */
type Fact = readonly [condition: Node, holds: boolean];

const MIRRORED: Record<string, string> = { "<": ">", ">": "<", "<=": ">=", ">=": "<=", "!=": "!=" };
const NEGATED: Record<string, string> = { "<": ">=", ">": "<=", "<=": ">", ">=": "<", "==": "!=", "!=": "==" };

/** Whether a node lies in the head of a loop whose reads past the ends of a list are all guarded. */
export function isInGuardedLoop(node: Node): boolean {
  const loop = node.closest(isStatement);
  const body = loop?.kind === "loop" ? loop.child("body") : undefined;
  if (!loop || !body) return false;
  const head = squeeze(loop.text.slice(0, body.start - loop.start));
  const range = loop.child("value")?.childrenIn("argument") ?? [];
  const stop = range[1] ?? range[0];
  const ofHead = [
    ...comparisonsIn(factsOf(loop.child("condition"), true)),
    ...(stop ? [[loop.child("left")?.text ?? "", "<", stop.text] as const] : []),
  ];
  const risky = body
    .descendants()
    .filter((read) => read.kind === "index" && lengthsOf(read).some((length) => head.includes(length)))
    .filter((read) => !isInBounds(read, ofHead));
  const isGuarded = (read: Node): boolean =>
    isInBounds(read, comparisonsIn(factsAt(read))) ||
    // In Python it is the read itself that throws.
    (stop ? /\bexcept.*(Index|Lookup)Error/.test(tryAround(read, loop)) : toleratesMissing(read, body));
  return risky.length > 0 && risky.every(isGuarded);
}

/** Whether an edit only adds a check for a missing value that is known to be there. */
export function repeatsGuard(node: Node, before: string, after: string): boolean {
  return presentAt(node).some((text) => {
    const value = `(?<![\\w$.])${escapeRegExp(text)}`;
    const check = new RegExp(`(!|not )${value}(?![\\w$.[(])|${value}(\\?| &&| and | is | [=!]=|\\):? [{r]|:)`, "g");
    return (after.match(check)?.length ?? 0) > (before.match(check)?.length ?? 0);
  });
}

/** What the branches around a node, and the early exits before it, have shown. */
function factsAt(node: Node): Fact[] {
  const { parent, slot } = node;
  if (!parent || node.kind === "function") return [];
  const facts = factsAt(parent);
  if (/^(then|else|body)$/.test(slot)) facts.push(...factsOf(parent.child("condition"), slot !== "else"));
  if (slot === "right" && parent.kind === "logical") facts.push(...factsOf(parent.child("left"), isAnd(parent)));
  for (const earlier of slot === "statement" ? parent.children.slice(0, parent.children.indexOf(node)) : []) {
    const then = earlier.kind === "if" ? earlier.child("then") : undefined;
    const last = then?.kind === "block" ? then.children.at(-1) : then;
    if (last && leaves(last)) facts.push(...factsOf(earlier.child("condition"), false));
  }
  return facts;
}

/** The terms that a condition's outcome settles, also through a constant that holds it. */
function factsOf(wrapped: Node | undefined, holds: boolean): Fact[] {
  if (!wrapped) return [];
  const node = withoutParens(wrapped);
  if (/^(!|not)$/.test(node.operator?.text ?? "")) return factsOf(node.child("operand"), !holds);
  if (node.kind === "logical") return isAnd(node) === holds ? node.children.flatMap((one) => factsOf(one, holds)) : [];
  const value = initialValueOf(node);
  return value?.kind === "binary" ? [[value, holds]] : [[node, holds]];
}

const isAnd = ({ operator }: Node): boolean => /^(&&|and)$/.test(operator?.text ?? "");

type Relation = readonly [left: string, operator: string, right: string];

/** Each comparison as it is known to hold, read from both sides. */
function comparisonsIn(facts: readonly Fact[]): Relation[] {
  return facts.flatMap(([node, holds]): Relation[] => {
    const written = (node.operator?.text ?? "").replace(/^(===|is)$/, "==").replace(/^(!==|is not)$/, "!=");
    const operator = (holds ? written : NEGATED[written]) ?? "";
    const left = node.child("left")?.text ?? "";
    const right = node.child("right")?.text ?? "";
    const mirrored = MIRRORED[operator];
    return mirrored
      ? [
          [left, operator, right],
          [right, mirrored, left],
        ]
      : [];
  });
}

/** `xs[i - 1]` needs a lower bound on `i`, and any other read an upper one. */
function isInBounds(read: Node, known: readonly Relation[]): boolean {
  const index = termOf(read.child("index")?.text ?? "");
  return known.some(([left, operator, right]) => {
    const subject = termOf(left);
    const bound = termOf(right);
    // How far the index lies from the bound where the two sides are equal.
    const gap = index.offset + bound.offset - subject.offset;
    if (subject.base !== index.base) return false;
    if (index.offset < 0)
      return bound.base === "" && (operator === ">=" ? gap >= 0 : /[>!]/.test(operator) && gap >= -1);
    return lengthsOf(read).includes(bound.base) && (operator === "<=" ? gap < 0 : /[<!]/.test(operator) && gap <= 0);
  });
}

/** `i + 1` as `i` and 1. */
function termOf(text: string): { base: string; offset: number } {
  const [, base = "", offset = "0"] = /^(.*?)((?:^|[+-])\d+)?$/.exec(squeeze(text)) ?? [];
  return { base, offset: Number(offset) };
}

function lengthsOf(read: Node): string[] {
  const list = squeeze(read.child("object")?.text ?? "");
  return [`${list}.length`, `len(${list})`];
}

/** Whether a value is only tested or given a fallback, or is used where it is known to be there. */
function toleratesMissing(value: Node, body: Node): boolean {
  const { parent, slot, text } = value;
  if (isTested(value) || presentAt(value).includes(text) || parent?.text.startsWith(`${text}?.`)) return true;
  if (slot === "left" && (parent?.kind === "logical" || parent?.child("right")?.kind === "nothing")) return true;
  const name = parent?.kind === "declarator" && value.kind === "index" ? parent.child("name")?.text : undefined;
  const uses = body.descendants().filter((use) => use.role === "value" && use.text === name);
  return uses.length > 0 && uses.every((use) => toleratesMissing(use, body));
}

/** The expressions that are known not to be missing at a node. */
function presentAt(node: Node): string[] {
  const facts = factsAt(node);
  return [
    ...facts.flatMap(([{ text }, holds]) => (holds ? text : [])),
    ...comparisonsIn(facts).flatMap(([left, operator, right]) =>
      operator === "!=" && /^(null|undefined|None)$/.test(right) ? left : [],
    ),
  ];
}

const tryAround = (read: Node, loop: Node): string =>
  read.closest((outer) => outer.kind === "try" && contains(loop, outer))?.text ?? "";

const squeeze = (text: string): string => text.replace(/\s/g, "");

import type { Language } from "../languages/language.js";
import type { SourceFile } from "../project/source-file.js";
import { contains, type Node } from "../syntax/node.js";
import { calleeName, functionAround, isStatement, nameOf } from "../syntax/queries.js";
import type { Difference } from "./difference.js";
import type { Match } from "./match.js";
import type { PatternContext } from "./pattern.js";
import { digestOf, isStandard, spell, tokensOf } from "./spelling.js";

/** A smaller function has the shape of too many others. */
const LEAST_HOME = 10;
const MOST_LEVELS = 3;

/** Literals that mean the same in every program. */
const PLAIN = /^([012]|""|true|false|True|False|null|undefined|None)$/;

/** Operators and calls that are a trap in themselves, with what is meant. */
const TRAPS = /^(\|\| \?\?|== ===|!= !==|is ==|is not !=|replace replaceAll|(parseInt|reduce) \2)$/;

/** Traps of the language that are a mistake wherever they stand. */
const ALWAYS_WRONG = /^(NaN|numeric sort|map parseInt|shared rows)$/;

/** The usual ways to go over a list and to take its last item. Where one was wrong, the reason lies elsewhere. */
const USUAL =
  /^(for\(leta=0;a<b\.length;a\+\+\)…|forainrange\((0,)?len\(b\)\):…)(,b\[a\])?$|^a\[(a\.length|len\(a\))-1\]$/;

/** Calls that give strings, for which the traps of lists of numbers are none. */
const GIVES_TEXT = /\b(keys|split|readdirSync)\(/;

/** What made the old code a mistake, as far as its syntax shows. */
export function contextOf({ before, after }: Difference, { language }: SourceFile): PatternContext {
  const [node] = before;
  const [mended] = after;
  const home = homeOf(node, language);
  const traps = [...language.tables.traps(node)];
  if (traps.some(([{ text }, trap]) => ALWAYS_WRONG.test(trap) && shapeOf(text) === shapeOf(mended?.text ?? "")))
    return { form: null, levels: 0, words: null, home };

  for (let levels = 0, outer: Node | null = node; outer && levels <= MOST_LEVELS; levels++, outer = outer.parent) {
    if (outer.kind === "block" || outer.kind === "function") break;
    const form = formOf(outer, node, language);
    if (isAboutBounds(form) && (outer.kind === "loop" || !isInLoopHead(outer)))
      return { form, levels, words: null, home };
    if (isStatement(outer)) break;
  }
  const signOf = (one?: Node): string => (one?.kind === "call" ? calleeName(one) : one?.operator)?.text ?? "";
  const isTrap = TRAPS.test(`${signOf(node)} ${signOf(mended)}`) && addsToCall(node, mended);
  return { form: formOf(node, node, language), levels: 0, words: isTrap ? null : wordsOf(before, language), home };
}

/** Why a match counts as the same mistake: it lies in a `copy` of the function, or has the `form`. Null if it does not. */
export function matchKind({ pattern: { context }, nodes }: Match, language: Language): "copy" | "form" | null {
  const [node] = nodes;
  if (context.home !== null && context.home === homeOf(node, language)) return "copy";
  if (context.form === null) return GIVES_TEXT.test(node.text) && !node.text.includes("Number") ? null : "form";
  let outer: Node | null = node;
  for (let level = 0; outer && level < context.levels; level++) outer = outer.parent;
  if (!outer || formOf(outer, node, language) !== context.form) return null;
  if (context.words === null) return "form";
  return context.words !== "" && context.words === wordsOf(nodes, language) ? "form" : null;
}

const shapeOf = (text: string): string => text.replace(/\s/g, "").replace(/\((\w+),(\w+)\)=>\1-\2/, "(a,b)=>a-b");

const addsToCall = (node: Node, mended?: Node): boolean =>
  node.kind !== "call" || calleeName(node)?.text === "replace" || node.children.length < (mended?.children.length ?? 0);

/** Whether a list's length bounds a loop, or a position in that same list. */
function isAboutBounds(form: string): boolean {
  const flat = form.replace(/[«»\s]/g, "");
  if (USUAL.test(flat)) return false;
  return /^(for|while).*(\.length|len\()/.test(flat) || /\b([a-z])\[[^\]]*(\b\1\.length|len\(\1\))/.test(flat);
}

function isInLoopHead(node: Node): boolean {
  return node.parent?.closest((outer) => isStatement(outer) || outer.kind === "function")?.kind === "loop";
}

/** The constants in some code, or else what it calls, or else its names. Empty if they are too common to tell by. */
function wordsOf(nodes: readonly Node[], language: Language): string {
  const all = nodes.flatMap((node) => node.descendants());
  const constants = all.filter((node) => /^(number|string|regex)$/.test(node.kind) && !PLAIN.test(spell(node)));
  const names = all.filter((node) => node.kind === "name" && !isStandard(node, language) && !endsChain(node));
  const called = names.filter((name) => nodes[0] && calleeName(nodes[0]) === name);
  const words = [constants, called, names].find((some) => some.length > 0)?.map(spell) ?? [];
  return constants.length > 0 || words.some((word) => word.length > 2) ? digestOf(words.join(" ")) : "";
}

/** Whether `user.address` can be missing does not depend on what is read from it. */
const endsChain = ({ slot, parent }: Node): boolean =>
  slot === "property" && parent?.child("object")?.kind === "member" && !/^(object|callee)$/.test(parent.slot);

function homeOf(node: Node, language: Language): string | null {
  const home = node.kind === "function" ? node : functionAround(node);
  if (!home || home.descendants().length < LEAST_HOME) return null;
  return digestOf(sketch(home, { edited: node, language, letters: new Map(), isWhole: true }));
}

/** A node without its bodies. For a loop, also how its body reads the lists that its head names. */
function formOf(node: Node, edited: Node, language: Language): string {
  const options = { edited, language, letters: new Map<string, string>(), isWhole: false };
  const head = sketch(node, options);
  const isInHead = (inner?: Node): boolean => inner !== undefined && options.letters.has(spell(inner));
  const reads = (node.kind === "loop" ? (node.child("body")?.descendants() ?? []) : []).filter((inner) => {
    const list = (inner.kind === "call" ? inner.child("callee") : inner.kind === "index" ? inner : undefined)?.child(
      "object",
    );
    return isInHead(list) && inner.children.slice(1).some((part) => part.descendants().some(isInHead));
  });
  const uses = reads.map((read) => sketch(read, { ...options, letters: new Map(options.letters) }));
  return [head, ...[...new Set(uses)].sort()].join(", ");
}

interface SketchOptions {
  edited: Node;
  language: Language;
  letters: Map<string, string>;
  isWhole: boolean;
}

/** Code with a letter for each of the project's names, no constant of its own, and the edited node in «». */
function sketch(node: Node, options: SketchOptions): string {
  const drawn = draw(node, options);
  return node === options.edited ? `«${drawn}»` : drawn;
}

function draw(node: Node, options: SketchOptions): string {
  const { edited, language, letters, isWhole } = options;
  const isAroundEdit = node !== edited && contains(node, edited);
  const isBody = node.role !== "value" && /^(body|then|else)$/.test(node.slot);
  if (isBody && !isWhole && !isAroundEdit) return "…";
  if (/^(number|string|regex)$/.test(node.kind) || /^\w{0,2}["'`]/.test(tokensOf(node)[0] ?? ""))
    return PLAIN.test(spell(node)) ? spell(node) : node.kind === "number" ? "#" : '"…"';
  if (isStandard(node, language)) return nameOf(node);
  if (isReference(node, language) && !isAroundEdit) {
    const letter = letters.get(spell(node)) ?? String.fromCharCode(97 + (letters.size % 26));
    letters.set(spell(node), letter);
    return letter;
  }
  const parts = tokensOf(node).map((token, index) => {
    const child = node.children[index];
    // Comments, type annotations and markup may hold anything.
    const own = node.kind === "function" ? "" : token.replace(/\/\/.+|\/\*.*|#.*/s, "");
    const gap = own === "" && index > 0 && child ? "; " : own.replace(/[a-z]$/, "$& ");
    return (index > 0 ? gap.replace(/^[a-z]/, " $&") : gap) + (child ? sketch(child, options) : "");
  });
  return parts.join("").replace(/\+=1$/, "++");
}

/** A variable, or a chain of the project's own properties such as `this.cart.items`. */
function isReference(node: Node, language: Language): boolean {
  if (node.kind === "name" || node.text === language.tables.self) return !isStandard(node, language);
  return node.kind === "member" && node.children.every((child) => isReference(child, language));
}

import { uniq } from "es-toolkit";
import { Binding, type Node } from "../syntax/node.js";
import { atom, type Code } from "../syntax/phrase.js";
import { bodyAround } from "../syntax/queries.js";
import type { Context, EditFamily, Guess, Traits } from "./family.js";
import { replace } from "./guesses.js";
import { similarityTrait, isTypo, similarity } from "./similarity.js";

const MOST_BORROWED = 12;

/** Mends a wrong literal: a count that starts at 1 for 0, a flag that is the wrong way round, a misspelt key. */
export const constant: EditFamily = {
  name: "constant",
  *propose(node, context) {
    if (node.role !== "value") return;
    const { booleans, nothings } = context.language.tables;
    if (node.kind === "number") yield* numbers(node, context);
    if (node.kind === "string") yield* strings(node, context);
    if (node.kind === "boolean")
      yield replace(node, atom(booleans[0] === node.text ? booleans[1] : booleans[0]), ["boolean"]);
    if (node.kind === "nothing") yield* nothings.map((text) => replace(node, atom(text), ["nothing"]));
  },
};

function* numbers(node: Node, { vocabulary }: Context): Iterable<Guess> {
  const value = Number(node.text.replaceAll("_", ""));
  const asCode = (number: number | string): Code => ({ text: String(number), binds: Binding.PREFIX });
  const near: Traits = ["one out", Math.abs(value) <= 3 && "small"];
  if (Number.isSafeInteger(value)) {
    const wouldVanish = (next: number): boolean => isNeutral(node, next);
    for (const next of [value + 1, value - 1]) if (!wouldVanish(next)) yield replace(node, asCode(next), near);
    for (const next of [0, 1, 2, -value]) if (!wouldVanish(next)) yield replace(node, asCode(next), ["plain number"]);
  }
  for (const text of borrowed(node)) yield replace(node, asCode(text), ["function's number"]);
  for (const text of [...vocabulary.expectedNumbers].slice(0, MOST_BORROWED))
    yield replace(node, asCode(text), ["expected number"]);
}

/** `x + 0` and `x * 1` would offset the mistake and leave it in; dropping the operand says the same. */
function isNeutral({ parent, slot }: Node, value: number): boolean {
  const operator = parent?.kind === "binary" ? parent.operator?.text : undefined;
  if (operator === "+" || (operator === "-" && slot === "right")) return value <= 0;
  return value === 1 && (operator === "*" || (operator === "/" && slot === "right"));
}

function* strings(node: Node, { vocabulary, language }: Context): Iterable<Guess> {
  const [, mark, content] = /^(["'])(.*)\1$/.exec(node.text) ?? [];
  if (mark === undefined || content === undefined) return;
  const become = (text: string, ...traits: Traits): Guess => replace(node, atom(mark + text + mark), traits);

  for (const text of ["", " "]) yield become(text, "blank", content.length <= 2 && "short");
  for (const text of [content.trim(), content.toLowerCase(), content.toUpperCase()])
    yield become(text, "case or space");
  if (!content.includes("\\")) {
    for (const text of [content.slice(1), content.slice(0, -1), `${content} `]) yield become(text, "one character");
  }
  for (const text of language.tables.relatedValues.filter((group) => group.includes(`"${content}"`)).flat())
    yield become(text.slice(1, -1), "related");
  for (const text of vocabulary.spellings) if (isTypo(text, content)) yield become(text, "spelling");
  for (const text of borrowed(node))
    yield replace(node, atom(text), ["function's text", similarityTrait(text, node.text)]);
  // Copying the expected text into the code is a fix only where that corrects a spelling.
  for (const text of [...vocabulary.expectedStrings, ...vocabulary.properties]) {
    if (similarity(text, content) >= 0.5) yield become(text, "known text", similarityTrait(text, content));
  }
}

/** Literals of the same kind, from the same function. */
function borrowed(node: Node): string[] {
  const all = bodyAround(node).descendants();
  const others = all.filter(({ kind }) => kind === node.kind);
  others.sort((a, b) => Math.abs(a.start - node.start) - Math.abs(b.start - node.start));
  return uniq(others.map(({ text }) => text)).slice(0, MOST_BORROWED);
}

import type { Node } from "../syntax/node.js";
import { atom, phrase } from "../syntax/phrase.js";
import { functionAround, isDiscarded, isTested, namesInScope } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { hasRoomBeside, insertion, quote, replace } from "./guesses.js";
import { borrowable } from "./material.js";
import { likeness } from "./vocabulary.js";

const MOST_EXPRESSIONS = 14;
const MOST_STATEMENTS = 6;
const MOST_NAMES = 4;

const COMPOUND = new Set(["member", "index", "call", "binary"]);

/** Mends with code that the file already has: `mean` for `xs.length`, or a statement that a like branch remembers. */
export const borrowed: EditFamily = {
  name: "borrowed",
  *propose(node, context) {
    if (hasRoomBeside(node, context) && functionAround(node)) yield* statements(node, context);
    if (node.role !== "value" || node.slot === "callee" || isDiscarded(node) || isTested(node)) return;
    if (!COMPOUND.has(node.kind) && node.kind !== "name" && node.kind !== "number") return;

    const isOffered = (other: Node): boolean =>
      other.role === "value" &&
      COMPOUND.has(other.kind) &&
      other.slot !== "callee" &&
      !isTested(other) &&
      !isDiscarded(other);
    for (const other of borrowable(node, isOffered, MOST_EXPRESSIONS)) {
      yield replace(node, other, 0.27 + 0.25 * likeness(other.text, node.text));
    }
    if (node.slot === "object") return;
    const parameters = namesInScope(node).filter((declared) =>
      declared.node.closest(({ slot }) => slot === "parameter"),
    );
    for (const { name } of parameters.slice(0, MOST_NAMES))
      yield replace(node, context.language.phrases.length(atom(name)), 0.33);
  },
};

function* statements(node: Node, context: Context): Iterable<Guess> {
  const { phrases } = context.language;
  const home = functionAround(node);
  const isOffered = (other: Node): boolean => other.kind === "expression-statement" && functionAround(other) === home;
  const counters = namesInScope(node).filter(
    ({ mutable, node: name }) => mutable && functionAround(name) === home && isCounter(name),
  );
  const texts = [
    ...borrowable(node, isOffered, MOST_STATEMENTS).map(({ text }) => text),
    ...counters
      .slice(0, MOST_NAMES)
      .flatMap(({ name }) =>
        ["+=", "-="].map((operator) =>
          phrases.statement(phrase(`$1 ${operator} 1`)(atom(name)).text, context.source.layoutAt(node)),
        ),
      ),
  ];
  const isLast = node.parent?.children.at(-1) === node && !["return", "throw", "jump"].includes(node.kind);
  for (const text of texts) {
    for (const at of isLast ? (["before", "after"] as const) : (["before"] as const)) {
      yield {
        edits: [insertion(node, at, text, context)],
        claim: `${quote(text)} is missing ${at} ${quote(node.text)}`,
        likelihood: 0.36,
      };
    }
  }
}

/** A variable that starts as a number. */
function isCounter({ parent }: Node): boolean {
  const start = parent?.child("value") ?? parent?.child("right");
  return start?.kind === "number" || start?.kind === "binary";
}

import { contains, type Node } from "../syntax/node.js";
import { atom } from "../syntax/phrase.js";
import { bodyAround, functionAround, isOperand, isParameter, namesInScope, siblingAt } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { hasRoomBeside, insertion, leaves, quote, replace } from "./guesses.js";
import { asWrittenAt, borrowable, makesSenseAt, movedTo } from "./reusable-code.js";
import { similarityTrait } from "./similarity.js";

const MOST_EXPRESSIONS = 14;
const MOST_STATEMENTS = 6;
const MOST_NAMES = 4;
const MOST_GUARDS = 4;
const MOST_READ = 200;

const COMPOUND = new Set(["member", "index", "call", "binary"]);

/** Mends with code that the file already has: `mean` for `xs.length`, or a statement that a like branch remembers. */
export const borrowed: EditFamily = {
  name: "borrowed",
  *propose(node, context) {
    if (hasRoomBeside(node, context) && functionAround(node)) {
      yield* statements(node, context);
      yield* fromOtherFunctions(node, context);
    }
    if (!isOperand(node)) return;
    if (!COMPOUND.has(node.kind) && node.kind !== "name" && node.kind !== "number") return;

    const isOffered = (other: Node): boolean => isOperand(other) && COMPOUND.has(other.kind);
    for (const other of borrowable(node, isOffered, MOST_EXPRESSIONS)) {
      yield replace(node, asWrittenAt(node, other), ["expression", similarityTrait(other.text, node.text)]);
    }
    if (node.slot === "object") return;
    for (const { name } of namesInScope(node).filter(isParameter).slice(0, MOST_NAMES))
      yield replace(node, context.language.phrases.length(atom(name)), ["length"]);
  },
};

function* statements(node: Node, context: Context): Iterable<Guess> {
  const { phrases } = context.language;
  const home = functionAround(node);
  const isOffered = (other: Node): boolean => other.kind === "expression-statement" && functionAround(other) === home;
  const counters = namesInScope(node).filter(
    ({ mutable, node: name }) => mutable && functionAround(name) === home && isCounter(name),
  );
  const layout = context.source.layoutAt(node);
  const steps = counters.slice(0, MOST_NAMES).flatMap(({ name }) => [`${name} += 1`, `${name} -= 1`]);
  const texts = [
    ...borrowable(node, isOffered, MOST_STATEMENTS).map(({ text }) => text),
    ...steps.map((step) => phrases.statement(step, layout)),
  ];
  const isLast = node.parent?.children.at(-1) === node && !leaves(node);
  for (const text of texts) {
    for (const at of isLast ? (["before", "after"] as const) : (["before"] as const)) {
      yield {
        edits: [insertion(node, at, text, context.source)],
        claim: `${quote(text)} is missing ${at} ${quote(node.text)}`,
        traits: ["statement"],
      };
    }
  }
}

/** What other functions do beside the same statement, and the guards that they have for the same variables. */
function* fromOtherFunctions(node: Node, context: Context): Iterable<Guess> {
  const home = bodyAround(node);
  const isNew = (other: Node): boolean => !home.text.includes(movedTo(node, other));
  const fits = makesSenseAt(node);
  const add = (other: Node, at: "before" | "after", rule: string): Guess => ({
    edits: [insertion(node, at, movedTo(node, other), context.source)],
    claim: `${quote(other.text)} is missing ${at} ${quote(node.text)}, and like code has it`,
    traits: [rule],
  });

  const used = variablesIn(node);
  const isFirst = home.child("body")?.children[0] === node;
  const guards = context.vocabulary
    .guards(context.source)
    .slice(0, MOST_READ)
    .filter((guard) => variablesIn(guard.child("condition") ?? guard).some((name) => isFirst || used.includes(name)))
    .filter((guard) => isNew(guard) && fits(guard));
  for (const guard of guards.slice(0, MOST_GUARDS)) yield add(guard, "before", isFirst ? "first guard" : "guard");

  const isBeside = (other: Node, offset: number): boolean =>
    other.kind === "expression-statement" &&
    other.parent !== node.parent &&
    siblingAt(other, offset)?.text === node.text;
  for (const other of borrowable(node, (one) => isBeside(one, 1), MOST_NAMES)) yield add(other, "before", "neighbour");
  for (const other of borrowable(node, (one) => isBeside(one, -1), MOST_NAMES)) yield add(other, "after", "neighbour");

  // State that other methods keep up: `this.size -= 1`, `self.cache.clear()`.
  const isUpkeep = (other: Node): boolean =>
    other.kind === "expression-statement" && /^(this|self)\./.test(other.text) && !contains(home, other);
  if (siblingAt(node, 1) || !/\b(this|self)\./.test(home.text)) return;
  const at = leaves(node) ? "before" : "after";
  for (const other of borrowable(node, isUpkeep, 2 * MOST_STATEMENTS)) yield add(other, at, "upkeep");
}

const variablesIn = (code: Node): string[] =>
  code
    .descendants()
    .slice(0, 40)
    .flatMap(({ kind, role, slot, text }) => (kind === "name" && role === "value" && slot !== "callee" ? text : []));

/** A variable that starts as a number. */
function isCounter({ parent }: Node): boolean {
  const start = parent?.child("value") ?? parent?.child("right");
  return start?.kind === "number" || start?.kind === "binary";
}

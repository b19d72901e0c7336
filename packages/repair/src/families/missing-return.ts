import type { Node } from "../syntax/node.js";
import { functionAround, namesInScope } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { hasRoomBeside, insertion, leaves, quote, within } from "./guesses.js";

const MOST_NAMES = 8;

/** Mends a result that is worked out but not returned, or a branch that should end the function, loop or case. */
export const missingReturn: EditFamily = {
  name: "missing-return",
  *propose(node, context) {
    if (node.role !== "statement" || !functionAround(node)) return;
    if (node.kind === "jump") yield* otherJumps(node);

    if (node.kind === "return") yield* outOfLoop(node, context);

    const isLast = node.parent?.children.at(-1) === node;
    if (node.kind === "expression-statement" && node.children[0]?.kind !== "assignment") {
      const edit = within(node, { start: node.start, end: node.start }, "return ");
      yield {
        edits: [edit],
        claim: `${quote(node.children[0]?.text ?? "")} is not returned`,
        traits: ["result", isLast && "last"],
      };
    }
    if (isLast && hasRoomBeside(node, context) && !leaves(node)) yield* endings(node, context);
  },
};

function* endings(last: Node, context: Context): Iterable<Guess> {
  const home = functionAround(last);
  const endsFunction = last.parent?.parent === home;
  const around = last.parent?.closest((node) => node === home || node.kind === "loop" || node.kind === "case");
  const locals = namesInScope(last).filter((declared) => !declared.callable && functionAround(declared.node) === home);
  const choices = [
    ...(endsFunction ? [] : ["return"]),
    ...(around === home ? [] : around?.kind === "loop" ? ["break", "continue"] : ["break"]),
    ...locals.slice(0, MOST_NAMES).map(({ name }) => `return ${name}`),
  ];
  for (const choice of choices) {
    const text = context.language.phrases.statement(choice, context.source.layoutAt(last));
    yield {
      edits: [insertion(last, "after", text, context.source)],
      claim: `${quote(choice)} is missing after ${quote(last.text)}`,
      traits: [choice.includes(" ") ? "variable" : choice, endsFunction && "at the end"],
    };
  }
}

/** A `return` that ends a loop's first turn, where only that turn was meant to end. */
function* outOfLoop(exit: Node, context: Context): Iterable<Guess> {
  const home = functionAround(exit);
  if (exit.child("value") || exit.closest((node) => node === home || node.kind === "loop") === home) return;
  for (const word of ["continue", "break"]) {
    const text = context.language.phrases.statement(word, context.source.layoutAt(exit));
    yield {
      edits: [within(exit, exit, text)],
      claim: `${quote("return")} should be ${quote(word)}`,
      traits: ["only the turn"],
    };
  }
}

function* otherJumps(jump: Node): Iterable<Guess> {
  const [word = ""] = /^\w+/.exec(jump.text) ?? [];
  if (!jump.closest(({ kind }) => kind === "loop")) return;
  const other = word === "break" ? "continue" : "break";
  const edit = within(jump, { start: jump.start, end: jump.start + word.length }, other);
  yield { edits: [edit], claim: `${quote(word)} should be ${quote(other)}`, traits: ["other jump"] };
}

import type { Node } from "../syntax/node.js";
import { functionAround, namesInScope, textsIn } from "../syntax/queries.js";
import type { Context, EditFamily, Guess } from "./family.js";
import { hasRoomBeside, insertion, leaves, quote } from "./guesses.js";
import { borrowable } from "./reusable-code.js";

const MOST_STEPS = 5;

/** Mends a loop that never ends, because a turn can leave what its condition reads as it was. */
export const missingStep: EditFamily = {
  name: "missing-step",
  *propose(node, context) {
    const home = functionAround(node);
    const loop = node.parent?.closest((outer) => outer === home || outer.kind === "loop");
    const condition = loop?.kind === "loop" ? loop.child("condition") : undefined;
    if (!loop || !condition || !hasRoomBeside(node, context)) return;
    const skips = /^continue\b/.test(node.text);
    const endsTurn = node.parent?.children.at(-1) === node && !leaves(node);
    if (!skips && !endsTurn) return;

    const read = textsIn(condition);
    const changes = loop.descendants().filter((inner) => inner.role === "target" && read.has(inner.text));
    const isAbove = (change: Node): boolean => {
      const list = change.closest(({ role }) => role === "statement")?.parent;
      return !list || (node.closest((outer) => outer === list) !== undefined && !(skips && change.start > node.start));
    };
    if (changes.some(isAbove)) return;
    // With no step anywhere, its place is the end of the loop. Else some branch lacks the one that the others have.
    if (changes.length === 0 && node.parent?.parent !== loop) return;
    const own = changes.flatMap((change) => change.closest(({ kind }) => kind === "expression-statement")?.text ?? []);
    for (const text of own.filter((step) => !step.includes("\n")))
      yield step(node, skips, text, "other branch's", context);
    if (changes.length === 0) {
      for (const [text, rule] of newSteps(node, read))
        yield step(node, skips, context.language.phrases.statement(text, context.source.layoutAt(node)), rule, context);
    }
  },
};

function* newSteps(last: Node, read: ReadonlySet<string>): Iterable<[string, string]> {
  const isOwn = (other: Node): boolean => functionAround(other) === functionAround(last) && other.role === "value";
  for (const { name } of namesInScope(last).filter((declared) => declared.mutable && read.has(declared.name))) {
    yield* [`${name} += 1`, `${name} -= 1`].map((text): [string, string] => [text, "count"]);
    const isNext = (other: Node): boolean => isOwn(other) && other.children[0]?.text === name;
    for (const { text } of borrowable(last, isNext, MOST_STEPS)) yield [`${name} = ${text}`, "next value"];
  }
}

function step(node: Node, skips: boolean, text: string, rule: string, context: Context): Guess {
  const at = skips ? "before" : "after";
  const claim = `the loop does not move on: ${quote(text)} is missing ${at} ${quote(node.text)}`;
  return { edits: [insertion(node, at, text, context.source)], claim, traits: [rule] };
}

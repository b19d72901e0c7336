import { contains } from "../syntax/node.js";
import type { EditFamily, Guess } from "./family.js";
import { quote, within } from "./guesses.js";

const MOST_PLACES = 4;

/** Mends the text of a string or a template by the small difference between what a test got and what it expected. */
export const wrongText: EditFamily = {
  name: "wrong-text",
  *propose(node, { vocabulary }) {
    const opening = /^(f?["']|`)/.exec(node.text)?.[0];
    if (node.role !== "value" || !opening || (node.kind !== "string" && node.kind !== "other")) return;
    const inside = { start: node.start + opening.length, end: node.end - 1 };
    const content = node.text.slice(opening.length, -1);
    for (const { before, wrong, right, after } of vocabulary.differences) {
      const fitting: Guess[] = [];
      for (let at = 0; at + wrong.length <= content.length; at++) {
        const head = content.slice(0, at);
        const tail = content.slice(at + wrong.length);
        const span = { start: inside.start + at, end: inside.start + at + wrong.length };
        if (!content.startsWith(wrong, at) || node.children.some((code) => contains(code, span))) continue;
        // What stands beside it must agree too, unless a value is filled in there.
        const agrees = [head.endsWith(before) && before !== "", tail.startsWith(after) && after !== ""];
        const isOpen = [/(^|\})$/.test(head), /^($|\$?\{)/.test(tail)];
        if (!agrees.every((side, index) => side || isOpen[index])) continue;
        const claim = `${quote(node.text)} should be ${quote(opening + head + right + tail + node.text.slice(-1))}`;
        fitting.push({
          edits: [within(node, span, right)],
          claim,
          traits: ["difference", agrees.includes(true) && "in its setting"],
        });
      }
      yield* fitting.slice(0, MOST_PLACES);
    }
  },
};

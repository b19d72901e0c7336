import type { Node } from "../syntax/node.js";
import { splice } from "../syntax/splice.js";
import type { EditFamily, Guess } from "./family.js";
import { quote, replace, within } from "./guesses.js";

/** Mends brackets that are missing or close in the wrong place: `a + b / 2` for `(a + b) / 2`, `f(a + b)` for `f(a) + b`. */
export const brackets: EditFamily = {
  name: "brackets",
  *propose(node) {
    if (node.role !== "value") return;
    if (isOperation(node)) yield* regroup(node);

    const last = node.kind === "call" || node.kind === "parens" ? node.children.at(-1) : undefined;
    if (!last || !isOperation(last) || last.slot === "callee") return;
    const left = last.child("left");
    if (left) {
      const closesEarly = [
        within(node, { start: left.end, end: left.end }, ")"),
        within(node, { start: last.end, end: node.end }, ""),
      ];
      yield replace(node, { text: splice(node.text, closesEarly, node.start), binds: node.needs }, ["closes late"]);
    }
    if (node.kind === "parens") yield replace(node, { text: last.text, binds: node.needs }, ["stray"]);
  },
};

const isOperation = ({ kind }: Node): boolean => kind === "binary" || kind === "logical";

function* regroup(node: Node): Iterable<Guess> {
  const left = node.child("left");
  const right = node.child("right");
  if (!left || !right) return;
  const spans = [
    ...(isOperation(left) ? [{ start: left.child("right")?.start ?? left.start, end: right.end }] : []),
    ...(isOperation(right) ? [{ start: left.start, end: right.child("left")?.end ?? right.end }] : []),
  ];
  for (const span of spans) {
    const text = node.text.slice(span.start - node.start, span.end - node.start);
    yield { edits: [within(node, span, `(${text})`)], claim: `${quote(text)} needs brackets`, traits: ["missing"] };
  }
  // `f(a) + b` for `f(a + b)`.
  const argument = left.kind === "call" ? left.childrenIn("argument").at(-1) : undefined;
  if (argument) {
    const text = `${node.text.slice(0, argument.end - node.start)}${node.text.slice(left.end - node.start)})`;
    yield replace(node, { text, binds: left.binds }, ["closes early"]);
  }
}

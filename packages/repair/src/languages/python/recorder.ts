import type { Node } from "../../syntax/node.js";
import { isStatement } from "../../syntax/queries.js";
import type { Recorder } from "../language.js";
import { before, indentOf, RUNTIME } from "./probes.js";

/** A function that looks at its own variables would see the frame's, and these cannot move into an inner lambda. */
const SEES_LOCALS = /\b(locals|vars|dir)\(\)/;
const BOUND_TO_LAMBDA = /\bsuper\(\)|\byield\b|:=/;

export const recorder: Recorder = {
  skips: ({ kind, text }) =>
    kind === "import" ||
    (kind === "function" && (SEES_LOCALS.test(text) || (text.startsWith("lambda") && BOUND_TO_LAMBDA.test(text)))),

  value(node, frame, site) {
    const isWhole = node.kind !== "assignment" && node.kind !== "function" && node.slot !== "callee";
    // The grammar reads `*f(x)` as a call of `*f`.
    if (node.role !== "value" || !isWhole || node.text.startsWith("*")) return null;
    const open = ` ${RUNTIME}.record(${frame}, ${site}, (`.slice(startsLine(node));
    return { start: node.start, end: node.end, open, close: "))" };
  },

  statement: (node, frame, site) => before(node, `${RUNTIME}.reach(${frame}, ${site})`),

  frameAt: (depth) => `_dbg_${depth}`,

  body(body, frame, { enter, leave, parameters }) {
    const recorded = parameters.map(([name, site]) => `${RUNTIME}.record(${frame}, ${site}, ${name})`);
    const entry = `${RUNTIME}.enter(${enter})`;
    if (body.kind !== "block") {
      const open = `(lambda ${frame}: (${recorded.map((call) => `${call}, `).join("")}`;
      return { start: body.start, end: body.end, open, close: `,)[-1])(${entry})` };
    }
    const first = body.children[0];
    const last = body.children.at(-1);
    if (!first || !last) return null;
    const line = `\n${indentOf(first)}`;
    const open = `${line}${[`${frame} = ${entry}`, ...recorded].join("; ")}${line}`;
    return { start: first.start, end: last.end, open, close: `${line}${RUNTIME}.reach(${frame}, ${leave})` };
  },
};

/** A space keeps the call apart from a keyword, as in `return[]`, but must not indent a statement. */
const startsLine = (node: Node): number => Number(node.closest(isStatement)?.start === node.start);

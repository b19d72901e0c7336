import { phrase } from "../syntax/phrase.js";
import { isDiscarded, isTested, namesInScope } from "../syntax/queries.js";
import type { EditFamily } from "./family.js";
import { replace } from "./guesses.js";

const WRAPPABLE = new Set(["name", "member", "index", "call", "binary", "list", "conditional"]);
const MOST_FUNCTIONS = 12;

/** Mends a value that should first go through a call: `a - b` for `Math.abs(a - b)`, `name` for `name.trim()`. */
export const missingCall: EditFamily = {
  name: "missing-call",
  *propose(node, { language: { tables } }) {
    if (node.role !== "value" || !WRAPPABLE.has(node.kind) || node.slot === "callee") return;
    if (isDiscarded(node) || tables.builtIns.has(node.text) || (isTested(node) && node.kind === "binary")) return;

    const isArithmetic =
      node.kind === "binary" && (node.operator?.text !== "+" || node.children.some(({ kind }) => kind === "number"));
    for (const [wrapper, frequency] of tables.wrappers) {
      const code = wrapper(node);
      // A number has none of the methods of strings and lists.
      if (!isArithmetic || !code.text.startsWith(`(${node.text})`)) yield replace(node, code, 0.15 + 0.4 * frequency);
    }
    for (const { name } of namesInScope(node)
      .filter(({ callable }) => callable)
      .slice(0, MOST_FUNCTIONS)) {
      yield replace(node, phrase(`${name}($1)`)(node), 0.4);
    }
  },
};

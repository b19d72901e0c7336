import type { Tables } from "../languages/language.js";
import { Binding, contains, type Node } from "../syntax/node.js";
import { atom, fitted, phrase } from "../syntax/phrase.js";
import { functionAround, isDiscarded, isLiteral, isTested, namesInScope } from "../syntax/queries.js";
import type { EditFamily, Guess } from "./family.js";
import { quote, replace, within } from "./guesses.js";
import { isNumeric, isSequence } from "./inferred-types.js";
import { asWrittenAt, borrowable, nearest } from "./reusable-code.js";

const WRAPPABLE = new Set(["name", "member", "index", "call", "binary", "list", "conditional", "logical"]);
const MOST_FUNCTIONS = 12;
const MOST_TREATMENTS = 6;
const MOST_CALLS_READ = 60;
const FOR_NUMBERS = /^(Math\.|abs\(|round\(|-)/;
const FOR_SEQUENCES = /^(x[.[(]|[[{]|(len|sum|list|dict|tuple|set|sorted)\()/;

/** Mends a value that should first go through a call: `a - b` for `Math.abs(a - b)`, `name` for `name.trim()`. */
export const missingCall: EditFamily = {
  name: "missing-call",
  *propose(node, { language: { tables } }) {
    if (node.role !== "value" || !WRAPPABLE.has(node.kind) || node.slot === "callee") return;
    yield* onBothSides(node, tables);
    if (isDiscarded(node) || tables.builtIns.has(node.text) || (isTested(node) && /binary|logical/.test(node.kind)))
      return;

    const isArithmetic =
      node.kind === "binary" && (node.operator?.text !== "+" || node.children.some(({ kind }) => kind === "number"));
    const isNumber = isNumeric(node);
    for (const wrapper of tables.wrappers) {
      const code = wrapper(node);
      // A number has none of the methods of strings and lists.
      if (isArithmetic && code.text.startsWith(`(${node.text})`)) continue;
      const form = wrapper(atom("x")).text;
      const isMisfit = isNumber !== isSequence(node) && (isNumber ? FOR_SEQUENCES : FOR_NUMBERS).test(form);
      yield replace(node, code, [form, isMisfit && "misfit", isNumber && FOR_NUMBERS.test(form) && "of a number"]);
    }
    const functions = namesInScope(node).filter(({ callable }) => callable);
    for (const { name } of functions.slice(0, MOST_FUNCTIONS))
      yield replace(node, phrase(`${name}($1)`)(node), ["own function"]);
    yield* withFileCalls(node);
    // Where the function treats the same value in some way, this place may have forgotten to.
    const treats = (other: Node): boolean =>
      other.role === "value" &&
      other.slot !== "callee" &&
      !contains(other, node) &&
      subjectsOf(other).includes(node.text);
    for (const other of borrowable(node, treats, MOST_TREATMENTS))
      yield replace(node, asWrittenAt(node, other), ["as elsewhere", other.kind]);
  },
};

/** The file's calls that take just one value: `util.escape(x)`, `x.getTime()`, `x.join("")`. */
function* withFileCalls(node: Node): Iterable<Guess> {
  const globals = new Set(
    namesInScope(node).flatMap(({ name, node: declared }) => (functionAround(declared) ? [] : name)),
  );
  const forms = new Set<string>();
  for (const call of nearest(node, ({ kind, role }) => kind === "call" && role === "value").slice(0, MOST_CALLS_READ)) {
    const callee = call.child("callee");
    const given = call.childrenIn("argument");
    const receiver = callee?.child("object");
    if (!callee || !receiver || isDiscarded(call) || call.text.startsWith("new ")) continue;
    const isLibrary = given.length === 1 && globals.has(receiver.text);
    if (isLibrary) forms.add(`${callee.text}(\0)`);
    else if (given.every(isLiteral)) forms.add(`\0${call.text.slice(receiver.end - call.start)}`);
    if (forms.size === MOST_FUNCTIONS) break;
  }
  for (const form of forms) {
    const isMethod = form.startsWith("\0");
    const text = form.replace("\0", () => (isMethod ? fitted(node, Binding.POSTFIX) : node.text));
    yield replace(node, atom(text), [isMethod ? "file's method" : "file's function"]);
  }
}

/** What an expression works on: `a` for `a.trim()`, `f(a, b)` and `a[i]`. */
const subjectsOf = (node: Node): (string | undefined)[] =>
  [node.child("object"), node.child("callee")?.child("object"), node.child("argument")].map((one) => one?.text);

/** Two values that are compared need the same treatment: `a.toLowerCase() === b.toLowerCase()`. */
function* onBothSides(node: Node, tables: Tables): Iterable<Guess> {
  let left = node.child("left");
  let right = node.child("right");
  if (!tables.opposites.has(node.operator?.text ?? "")) return;
  while (left && right && WRAPPABLE.has(left.kind) && WRAPPABLE.has(right.kind)) {
    for (const wrapper of tables.wrappers) {
      const one = wrapper(left);
      const other = wrapper(right);
      yield {
        edits: [within(node, left, fitted(one, left.needs)), within(node, right, fitted(other, right.needs))],
        claim: `${quote(one.text)} should be compared with ${quote(other.text)}`,
        traits: ["both sides", wrapper(atom("x")).text],
      };
    }
    if (left.kind !== "call" || left.child("callee")?.text !== right.child("callee")?.text) return;
    left = left.child("argument");
    right = right.child("argument");
  }
}

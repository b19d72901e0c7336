import { negated } from "../families/predicates.js";
import { borrowable } from "../families/reusable-code.js";
import type { Kind, Node } from "../syntax/node.js";
import { atom, type Code } from "../syntax/phrase.js";
import {
  bodyAround,
  calleeName,
  declaredAs,
  functionAround,
  isLiteral,
  isStatement,
  isTerm,
  namesInScope,
  textsIn,
} from "../syntax/queries.js";
import type { Decision } from "./decision.js";
import type { Check, Dialect, Path } from "./dialects/dialect.js";

const MOST = {
  locals: 10,
  globals: 5,
  paths: 20,
  owners: 3,
  properties: 8,
  predicates: 16,
  functions: 4,
  constants: 8,
};
const ACTIVE = new Set<Kind>(["assignment", "update", "await", "loop", "throw", "function", "class", "spread"]);
const DEEPEST_CALL = 2;

/** Something to read at a decision. Its weight, from 0 to 1, is how likely a condition there is to be about it. */
export interface Operand extends Path {
  readonly text: string;
  readonly weight: number;
}

export interface Predicate extends Check {
  readonly holds: Code;
  readonly fails: Code;
  readonly weight: number;
}

/** What a condition at a decision could be made of. All of it comes from the decision's file, and none from a test. */
export interface Terms {
  readonly operands: readonly Operand[];
  /** The project's own. */
  readonly predicates: readonly Predicate[];
  /** Literals, as the source spells them. */
  readonly numbers: readonly string[];
  readonly strings: readonly string[];
}

export function termsAt(decision: Decision): Terms {
  const operands = operandsAt(decision);
  const indexOf = (path: Path, text: string): number => {
    const known = operands.findIndex((operand) => operand.text === text);
    return known >= 0 ? known : operands.push({ ...path, text, weight: 0.75 }) - 1;
  };
  const predicates = [...testedNearby(decision, indexOf), ...callsOfPredicates(decision, operands)];
  const literals = (wanted: (node: Node) => boolean): string[] =>
    borrowable(decision.node, wanted, MOST.constants).map(({ text }) => text);
  return {
    operands,
    predicates,
    numbers: literals(({ kind, text }) => kind === "number" && Number.isFinite(Number(text))),
    strings: literals(isKeyword),
  };
}

/** A short string that the code tells values by or sets them to, which no message is. */
const isKeyword = ({ kind, text, slot, parent }: Node): boolean =>
  kind === "string" &&
  /^(["'])([!#-&(-[\]-~]{1,20}| )\1$/.test(text) &&
  (/^[!=]=/.test(parent?.operator?.text ?? "") || slot === "value" || parent?.kind === "assignment");

function operandsAt(decision: Decision): Operand[] {
  const { node } = decision;
  const near = (node.closest(isStatement) ?? node).descendants().slice(0, 60);
  const used = new Set(near.map(({ text }) => text));
  const inFunction = textsIn(bodyAround(node));
  const weightOf = (text: string): number => (used.has(text) ? 1 : inFunction.has(text) ? 0.92 : 0.84);
  const found = new Map<string, Operand>();
  const add = (text: string, path: Path, weight = weightOf(text)): void =>
    void (found.has(text) || found.set(text, { ...path, text, weight }));

  const names = namesInScope(node)
    .filter(({ callable }) => !callable)
    .sort((a, b) => weightOf(b.name) - weightOf(a.name) || b.node.start - a.node.start);
  const locals = names.filter((declared) => functionAround(declared.node)).slice(0, MOST.locals);
  const globals = names.filter((declared) => !functionAround(declared.node)).slice(0, MOST.globals);
  for (const { name } of [...locals, ...globals]) add(name, { root: name, steps: [] });

  const isAccess = (inner: Node): boolean => inner.kind === "member" || inner.kind === "index";
  const isData = (inner: Node): boolean => isAccess(inner) && inner.slot !== "callee" && !!pathOf(inner, decision);
  for (const access of borrowable(node, isData, MOST.paths)) {
    const path = pathOf(access, decision);
    if (path) add(access.text, path);
  }

  // The file may know a property only by another variable's name.
  const isProperty = ({ kind, slot, parent, text }: Node): boolean =>
    kind === "name" && /^\w+$/.test(text) && (slot === "key" || (slot === "property" && parent?.slot !== "callee"));
  const properties = borrowable(node, isProperty, MOST.properties);
  const owners = [...found.values()].filter(({ text }) => near.some((inner) => inner.text === text));
  for (const { text, root, steps } of owners.slice(0, MOST.owners)) {
    for (const { text: name } of properties) add(`${text}.${name}`, { root, steps: [...steps, { name }] }, 0.8);
  }
  return [...found.values()];
}

function pathOf(node: Node, decision: Decision): Path | null {
  if (node.kind === "name" || decision.dialect.isRoot(node, decision.source.text))
    return { root: node.text, steps: [] };
  const object = node.child("object");
  const property = node.child("property");
  const [index, ...more] = node.childrenIn("index");
  const outer = object && !/\?\.|#/.test(node.text.slice(object.text.length)) && pathOf(object, decision);
  if (!outer) return null;
  if (property) return { ...outer, steps: [...outer.steps, { name: property.text }] };
  const isPlainKey = (key: Node): boolean =>
    key
      .descendants()
      .every((part) => isLiteral(part) || part.kind === "name" || /^[+-]$/.test(part.operator?.text ?? ""));
  return index && more.length === 0 && isPlainKey(index)
    ? { ...outer, steps: [...outer.steps, { index: index.text }] }
    : null;
}

/** The terms of the file's conditions that mean something at the decision, those of its own condition first. */
function testedNearby(decision: Decision, indexOf: (path: Path, text: string) => number): Predicate[] {
  const { node, dialect, source } = decision;

  return borrowable(node, (term) => isTerm(term) && isHarmless(term, dialect), MOST.predicates).flatMap((term) => {
    const reads = readsOf(term, decision)?.map(([path, text]) => indexOf(path, text));
    if (!reads?.length) return [];
    const fails =
      term.childrenIn("right").length > 1 ? source.language.phrases.not(term) : negated(term, source.language);
    const weight = bodyAround(term) === bodyAround(node) ? 1 : 0.95;
    return { text: term.text, holds: term, fails, reads, needsPlainData: !dialect.typeTest.test(term.text), weight };
  });
}

/** The data that code reads, each with its text. Null if it reads some in a way that the recorder cannot follow. */
function readsOf(code: Node, decision: Decision): [Path, string][] | null {
  const path = code.slot === "callee" || code.role !== "value" ? null : pathOf(code, decision);
  if (path) {
    const isBuiltIn = code.kind === "name" && !declaredAs(code);
    return isBuiltIn || decision.source.language.tables.builtIns.has(code.text) ? [] : [[path, code.text]];
  }
  const object = code.slot === "callee" ? undefined : code.child("object");
  if (object && object.kind !== "call") return null;
  const inner = code.children.map((child) => readsOf(child, decision));
  return inner.includes(null) ? null : inner.flatMap((reads) => reads ?? []);
}

/** The file's functions that answer a question about one value, asked of the likeliest values. */
function callsOfPredicates({ node, dialect, source }: Decision, operands: readonly Operand[]): Predicate[] {
  const functions = namesInScope(node).filter(({ name, node: declared }) => {
    const found = functionNamed(declared);
    const asks = /^_?(is|has|can|should)[A-Z_]/.test(name) && found?.childrenIn("parameter").length === 1;
    return asks && found !== bodyAround(node) && isHarmlessFunction(declared, dialect);
  });
  const likeliest = [...operands.entries()].sort((a, b) => b[1].weight - a[1].weight).slice(0, 5);
  return functions.slice(0, MOST.functions).flatMap(({ name }) =>
    likeliest.map(([index, { text, weight }]) => {
      const holds = atom(`${name}(${text})`);
      const fails = source.language.phrases.not(holds);
      return { text: holds.text, holds, fails, reads: [index], needsPlainData: true, weight: 0.97 * weight };
    }),
  );
}

/** Whether working out the code on plain data changes nothing, as far as its text shows. */
function isHarmless(code: Node, dialect: Dialect, depth = 0): boolean {
  if (/\b(yield|delete|del|new|for|with|import)\b|:=|`/.test(code.text)) return false;
  return code.descendants().every((node) => {
    if (node.kind === "regex") return !/\/\w*[gy]\w*$/.test(node.text);
    if (node.kind !== "call") return !ACTIVE.has(node.kind);
    const callee = node.child("callee");
    const declared = callee?.kind === "name" ? declaredAs(callee) : undefined;
    if (declared) return isHarmlessFunction(declared.node, dialect, depth + 1);
    // The recorder vouches for the values that a predicate reads, and so for the parameters of a function that it calls.
    const receiver = callee?.child("object");
    const isVouchedFor = depth === 0 || !receiver || readsOnlyParameters(receiver);
    return isVouchedFor && dialect.harmless.test(calleeName(node)?.text ?? "");
  });
}

/** The function that a declared name stands for, if the file shows it. */
function functionNamed(name: Node): Node | undefined {
  const found = name.parent?.kind === "declarator" ? name.parent.child("value") : name.parent;
  return name.slot === "name" && found?.kind === "function" && !found.isAsync ? found : undefined;
}

function isHarmlessFunction(name: Node, dialect: Dialect, depth = 1): boolean {
  const found = functionNamed(name);
  // A decorator may put anything in the function's place.
  const body = found?.parent?.text.startsWith("@") ? undefined : found?.child("body");
  return body !== undefined && depth <= DEEPEST_CALL && isHarmless(body, dialect, depth);
}

const readsOnlyParameters = (code: Node): boolean =>
  code.descendants().every((node) => {
    const declared = node.role === "value" && declaredAs(node);
    return !declared || declared.node.slot === "parameter";
  });

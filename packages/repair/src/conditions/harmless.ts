import type { Kind, Node } from "../syntax/node.js";
import { calleeName, declaredAs } from "../syntax/queries.js";
import type { Dialect } from "./dialects/dialect.js";

const ACTIVE = new Set<Kind>(["assignment", "update", "await", "loop", "throw", "function", "class", "spread"]);
const DEEPEST_CALL = 2;

/** Whether working out the code on plain data changes nothing, as far as its text shows. */
export function isHarmless(code: Node, dialect: Dialect, depth = 0): boolean {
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
export function functionNamed(name: Node): Node | undefined {
  const found = name.parent?.kind === "declarator" ? name.parent.child("value") : name.parent;
  return name.slot === "name" && found?.kind === "function" && !found.isAsync ? found : undefined;
}

export function isHarmlessFunction(name: Node, dialect: Dialect, depth = 1): boolean {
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

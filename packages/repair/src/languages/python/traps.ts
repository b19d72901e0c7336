import type { Node } from "../../syntax/node.js";
import { atom, type Code } from "../../syntax/phrase.js";
import { calleeName } from "../../syntax/queries.js";

/** Options of built-in functions that people forget. */
const OPTIONS: readonly (readonly [callee: RegExp, option: string, likelihood: number])[] = [
  [/^(sorted|sort)$/, "reverse=True", 0.6],
  [/^(sorted|sort|min|max)$/, "key=len", 0.4],
  [/^(sorted|sort|min|max)$/, "key=abs", 0.35],
  [/^(sorted|sort|min|max)$/, "key=str.lower", 0.35],
  [/^(min|max)$/, "default=None", 0.4],
  [/^(min|max)$/, "default=0", 0.4],
  [/^(match|fullmatch|search|findall|sub|compile)$/, "flags=re.IGNORECASE", 0.5],
  [/^(match|fullmatch|search|findall|sub|compile)$/, "flags=re.MULTILINE", 0.35],
  [/^(match|fullmatch|search|findall|sub|compile)$/, "flags=re.DOTALL", 0.35],
];

/** What is likely meant where a node has the form of one of Python's traps, and how likely. */
export function* traps(node: Node): Iterable<[Code, number]> {
  const [left, right] = [node.child("left"), node.child("right")];
  const isRowOfLists =
    left?.kind === "list" && left.children.length === 1 && /^[[{]/.test(left.children[0]?.text ?? "");
  if (isRowOfLists && right && node.operator?.text === "*")
    yield [atom(`[${left.text.slice(1, -1)} for _ in range(${right.text})]`), 0.8];

  const last = node.kind === "call" ? node.childrenIn("argument").at(-1) : undefined;
  if (node.kind !== "call" || last?.end === node.end) return;
  const head = node.text.slice(0, (last?.end ?? node.end - 1) - node.start);
  for (const [callee, option, likelihood] of OPTIONS) {
    if (callee.test(nameOfCall(node)) && !node.text.includes(option.replace(/=.*/, "=")))
      yield [atom(head + (last ? ", " : "") + option + node.text.slice(head.length)), likelihood];
  }
}

const nameOfCall = (call: Node | null): string => (call && calleeName(call)?.text) ?? "";

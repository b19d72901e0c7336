import type { Node } from "../../syntax/node.js";
import { atom, type Code } from "../../syntax/phrase.js";

/** What is likely meant where a node has the form of one of Python's traps, and the trap's name. */
export function* traps(node: Node): Iterable<[Code, string]> {
  const left = node.child("left");
  const right = node.child("right");
  const isRowOfLists =
    left?.kind === "list" && left.children.length === 1 && /^[[{]/.test(left.children[0]?.text ?? "");
  if (isRowOfLists && right && node.operator?.text === "*")
    yield [atom(`[${left.text.slice(1, -1)} for _ in range(${right.text})]`), "shared rows"];
}

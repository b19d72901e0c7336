import type { Node } from "../syntax/node.js";
import { bodyAround, namesInScope } from "../syntax/queries.js";

const LONGEST = 70;

const nodesOf = new WeakMap<Node, Node[]>();

/** Code from around a node that would mean the same in its place: from its own function first, the nearest first. */
export function borrowable(place: Node, wanted: (node: Node) => boolean, most: number): Node[] {
  const home = bodyAround(place);
  const module = place.closest(({ parent }) => !parent) ?? home;
  const all = nodesOf.get(module) ?? module.descendants();
  nodesOf.set(module, all);

  const distance = (node: Node): number =>
    Math.abs(node.start - place.start) + (node.start >= home.start && node.end <= home.end ? 0 : module.end);
  const known = new Set(namesInScope(place).map(({ name }) => name));
  const found = new Map<string, Node>();
  const offered = all
    .filter((node) => node.end - node.start <= LONGEST && wanted(node))
    .sort((a, b) => distance(a) - distance(b));
  for (const node of offered) {
    if (found.size === most) break;
    const { text } = node;
    if (!found.has(text) && text !== place.text && !text.includes("\n") && usesOnly(known, node)) found.set(text, node);
  }
  return [...found.values()];
}

/** Whether each name in the code is one of `known`, or is declared nowhere in the file, as a built-in is. */
function usesOnly(known: ReadonlySet<string>, code: Node): boolean {
  const isDeclared = (name: Node): boolean =>
    name.closest(({ declared }) => declared.some((one) => one.name === name.text)) !== undefined;
  return code.descendants().every((node) => {
    if (node.kind === "function" || node.kind === "await" || node.kind === "jump" || /^yield\b/.test(node.text))
      return false;
    return node.kind !== "name" || node.role === "part" || known.has(node.text) || !isDeclared(node);
  });
}

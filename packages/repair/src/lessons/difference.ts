import { trimShared } from "../collections.js";
import type { Node } from "../syntax/node.js";
import { haveSameTokens, spell } from "./spelling.js";

/** An expression, or some statements in a row, and what took their place. */
export interface Difference {
  readonly before: readonly [Node, ...Node[]];
  readonly after: readonly Node[];
}

const MOST_STATEMENTS = 4;

/** The smallest stretches in which two trees differ. Null if the change lies in nothing that a pattern can hold. */
export function differences(before: Node, after: Node): Difference[] | null {
  if (before.text === after.text) return [];
  if (isList(before) && isList(after)) return inStatements(before.children, after.children);

  const pairs = haveSameTokens(before, after)
    ? before.children.map((child, index) => differences(child, after.children[index] as Node))
    : [null];
  const found = pairs.flatMap((pair) => pair ?? []);
  // Two changes in one expression are one edit, as when operands change places.
  const isOneEdit = found.length > 1 && found.every(({ before: [node] }) => node.role === "value") && isUnit(before);
  if (!pairs.includes(null) && !(isOneEdit && before.role === "value" && before.kind !== "function")) return found;
  return isUnit(before) && before.role === after.role ? [{ before: [before], after: [after] }] : null;
}

const isList = ({ kind }: Node): boolean => kind === "block" || kind === "module";

/** A lone name or number says nothing without what it stands in. */
const isUnit = ({ role, slot, kind, children }: Node): boolean =>
  role === "value"
    ? (children.length > 0 || kind === "regex") && slot !== "callee" && kind !== "parens"
    : role === "statement" && slot === "statement";

function inStatements(before: readonly Node[], after: readonly Node[]): Difference[] | null {
  const alike = (one?: Node, other?: Node): boolean =>
    one !== undefined && other !== undefined && (one.text === other.text || spell(one) === spell(other));
  const shared = trimShared(before, after, alike);
  if (shared.removed.length + shared.added.length === 0) return [];
  let head = shared.head.length;
  let tail = shared.tail.length;

  // A new statement is known by its neighbour.
  if (head + tail === before.length && tail > 0) tail--;
  else if (head + tail === before.length && head > 0) head--;
  const old = before.slice(head, before.length - tail);
  const fresh = after.slice(head, after.length - tail);
  const isMoved = old.length <= MOST_STATEMENTS && old.length > 1 && alike(old[0], fresh.at(-1));
  if (old.length === fresh.length && !isMoved) {
    const pairs = old.map((node, index) => differences(node, fresh[index] as Node));
    return pairs.includes(null) ? null : pairs.flatMap((pair) => pair ?? []);
  }
  const [first, ...others] = old;
  const isSmall = Math.max(old.length, fresh.length) <= MOST_STATEMENTS;
  return first && isSmall ? [{ before: [first, ...others], after: fresh }] : null;
}

import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";

/** The names and values that the code around a failure uses: what an edit may borrow. */
export class Vocabulary {
  /** Every property that is read, written or given in an object. */
  readonly properties = new Set<string>();
  /** The literals in what the failing assertions expected. */
  readonly expectedNumbers = new Set<string>();
  readonly expectedStrings = new Set<string>();
  private readonly byObject = new Map<string, Set<string>>();
  private readonly keyGroups: string[][] = [];

  constructor(files: readonly SourceFile[], expected: readonly string[]) {
    for (const node of files.flatMap((file) => file.tree?.descendants() ?? [])) this.learn(node);
    for (const text of expected) {
      for (const [number] of text.slice(0, 200).matchAll(/-?\d+(\.\d+)?/g)) this.expectedNumbers.add(number);
      for (const match of text.slice(0, 200).matchAll(/(["'])([^"'\\\n]*)\1/g))
        this.expectedStrings.add(match[2] ?? "");
    }
  }

  /** The properties that are used on an object of this text, or that stand beside `property` in some object. */
  propertiesBeside(object: string, property: string): Set<string> {
    const siblings = this.keyGroups.filter((keys) => keys.includes(property)).flat();
    return new Set([...(this.byObject.get(object) ?? []), ...siblings]);
  }

  private learn(node: Node): void {
    if (node.kind === "member") {
      const [object = "", property = ""] = [node.child("object")?.text, node.child("property")?.text];
      this.properties.add(property);
      this.byObject.set(object, (this.byObject.get(object) ?? new Set<string>()).add(property));
    } else if (node.kind === "object") {
      const keys = node.children
        .map((entry) => (entry.child("key") ?? entry).text)
        .filter((key) => /^[a-z_$][\w$]*$/i.test(key));
      for (const key of keys) this.properties.add(key);
      this.keyGroups.push(keys);
    }
  }
}

/** How alike two names are, from 0 to 1: by the slips of the hand between them, or the pairs of letters that they share. */
export function likeness(one: string, other: string): number {
  const [ours, theirs] = [pairsOf(one), pairsOf(other)];
  const shared = (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
  return isSlip(one, other) ? Math.max(shared, 0.85) : shared;
}

/** Whether one name is the other in another case, or with one letter added, dropped, changed or swapped with the next. */
export function isSlip(one: string, other: string): boolean {
  if (Math.min(one.length, other.length) < 4 || Math.abs(one.length - other.length) > 1) return false;
  const [a, b] = [one.toLowerCase(), other.toLowerCase()];
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [restA, restB] = [a.slice(at), b.slice(at)];
  const swapped = restA.charAt(1) + restA.charAt(0) + restA.slice(2);
  return restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1) || swapped === restB;
}

function pairsOf(name: string): Set<string> {
  const padded = ` ${name.toLowerCase()} `;
  return new Set(Array.from(padded.slice(1), (_letter, at) => padded.slice(at, at + 2)));
}

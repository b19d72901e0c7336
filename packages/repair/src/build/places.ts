import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { wrap, type Wrap } from "../syntax/splice.js";
import { stepCounters } from "./steps.js";

/** The files of a sandbox that a build replaces. */
export type Build = ReadonlyMap<string, Buffer>;

/** Numbers the places of a project's code that may run or not by themselves, and builds code that counts them. */
export class Places {
  readonly build: Build;
  private readonly numbers = new Map<Node, number>();
  private readonly owners: SourceFile[] = [];

  constructor(sources: readonly SourceFile[]) {
    this.build = new Map(
      sources.flatMap((source) => (source.tree ? [[source.path, this.count(source, source.tree)]] : [])),
    );
  }

  /** The innermost place that a node is part of. */
  placeOf(node: Node): number | undefined {
    // A function's parameters and name run when its body does, not when it is defined.
    const start = node.closest((outer) => this.numbers.has(outer) || outer.slot === "parameter");
    const body = start?.slot === "parameter" ? start.parent?.child("body") : undefined;
    const first = body?.descendants().find((inner) => this.numbers.has(inner)) ?? start;
    return first && this.numbers.get(first);
  }

  sourceOf(place: number): SourceFile | undefined {
    return this.owners[place];
  }

  private count(source: SourceFile, tree: Node): Buffer {
    const { probes } = source.language;
    const wraps: Wrap[] = stepCounters(tree, probes);
    for (const node of tree.descendants().filter(isPlace)) {
      const counter = probes.hit(node, this.owners.length);
      if (!counter) continue;
      this.numbers.set(node, this.owners.length);
      this.owners.push(source);
      wraps.push(counter);
    }
    return source.encode(probes.finish(wrap(source.text, wraps), source.path));
  }
}

function isPlace({ role, slot, parent }: Node): boolean {
  if (role !== "value") return role === "statement";
  return slot === "then" || slot === "else" || slot === "body" || (slot === "right" && parent?.kind === "logical");
}

import { cached } from "../collections.js";
import type { Probes } from "../languages/language.js";
import type { SourceFile } from "../project/source-file.js";
import { contains, type Node } from "../syntax/node.js";
import { wrap, type Wrap } from "../syntax/splice.js";

/** The files of a sandbox that a build replaces. */
export type Build = ReadonlyMap<string, Buffer>;

/** Numbers the places of a project's code that may run or not by themselves, and builds code that counts them. */
export class Places {
  private readonly numbers = new Map<Node, number>();
  private readonly all: { source: SourceFile; node: Node }[] = [];
  private readonly bySource = new Map<SourceFile, number[]>();
  private readonly counters = new Map<SourceFile, Wrap[]>();
  private readonly built = new Map<SourceFile, Buffer>();

  constructor(sources: readonly SourceFile[]) {
    for (const source of sources) if (source.tree) this.number(source, source.tree);
  }

  /** Files that count their places and their steps. */
  build(sources: Iterable<SourceFile> = this.counters.keys()): Build {
    const count = (source: SourceFile): Buffer => instrumented(source, this.countersIn(source));
    return new Map(Array.from(sources, (source) => [source.path, cached(this.built, source, () => count(source))]));
  }

  /** What counts the steps and places of a file. */
  countersIn(source: SourceFile): readonly Wrap[] {
    return this.counters.get(source) ?? [];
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
    return this.all[place]?.source;
  }

  numbersIn(source: SourceFile): readonly number[] {
    return this.bySource.get(source) ?? [];
  }

  /** Whether a place lies inside a node of a file, and is not that node itself. */
  isInside(place: number, source: SourceFile, outer: Node): boolean {
    const found = this.all[place];
    return found?.source === source && found.node !== outer && contains(outer, found.node);
  }

  private number(source: SourceFile, tree: Node): void {
    const counters = stepCounters(tree, source.language.probes);
    const own: number[] = [];
    for (const node of tree.descendants().filter(isPlace)) {
      const counter = source.language.probes.hit(node, this.all.length);
      if (!counter) continue;
      this.numbers.set(node, this.all.length);
      own.push(this.all.length);
      this.all.push({ source, node });
      counters.push(counter);
    }
    this.counters.set(source, counters);
    this.bySource.set(source, own);
  }
}

/** The bytes of a file with some probes in it. */
export const instrumented = (source: SourceFile, wraps: readonly Wrap[], text = source.text): Buffer =>
  source.encode(source.language.probes.finish(wrap(text, wraps), source.path));

function isPlace({ role, slot, parent }: Node): boolean {
  if (role !== "value") return role === "statement";
  return slot === "then" || slot === "else" || slot === "body" || (slot === "right" && parent?.kind === "logical");
}

/** Counts every call and loop turn, so that an endless one is cut by a count and not by a clock. */
function stepCounters(tree: Node, probes: Probes): Wrap[] {
  const repeats = ({ kind }: Node): boolean => kind === "function" || kind === "loop";
  return tree.descendants().flatMap((node) => (repeats(node) ? (probes.step(node) ?? []) : []));
}

/** The bytes of a version of the file that counts its steps. */
export function withSteps(source: SourceFile, text: string): Buffer {
  const tree = source.language.parse(source.path, text);
  return tree ? instrumented(source, stepCounters(tree, source.language.probes), text) : source.encode(text);
}

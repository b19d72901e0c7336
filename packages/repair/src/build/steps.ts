import type { Probes } from "../languages/language.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { wrap, type Wrap } from "../syntax/splice.js";

/** Counts every call and loop turn, so that an endless one is cut by a count and not by a clock. */
export function stepCounters(tree: Node, probes: Probes): Wrap[] {
  const repeats = ({ kind }: Node): boolean => kind === "function" || kind === "loop";
  return tree.descendants().flatMap((node) => (repeats(node) ? (probes.step(node) ?? []) : []));
}

/** The bytes of a version of the file that counts its steps. */
export function withSteps(source: SourceFile, text: string): Buffer {
  const { language, path } = source;
  const tree = language.parse(path, text);
  const counted = tree ? language.probes.finish(wrap(text, stepCounters(tree, language.probes)), path) : text;
  return source.encode(counted);
}

import { maxBy } from "es-toolkit";
import type { Codebase } from "../project/codebase.js";
import type { SourceFile } from "../project/source-file.js";
import { functionAround, nameOfFunction } from "../syntax/queries.js";
import { editableNodes, lineOf, nodesOnLine } from "./covered-lines.js";
import type { SuspectLine } from "./rank.js";

/** Evidence from outside a run's coverage that a line holds the bug. */
export interface Pointer {
  readonly file: string;
  readonly line: number;
  /** From 0 to 1: the share of the way to certainty by which it raises the line. */
  readonly weight: number;
  readonly reason: string;
  /** Whether it only raises a line that is suspect already. */
  readonly onlyRaises?: boolean;
}

/** How much a hint counts, by how exactly it names a line. */
const NAMED = { line: 0.95, identifier: 0.6, function: 0.55, file: 0.45, word: 0.3 };

/** What is kept of every score, so that a line which is pointed at can rise above the best of the rest. */
const KEPT = 0.6;

const PLACE =
  /((?:[\w@.-]+[/\\])*[\w@.-]+\.[a-z]{1,4})\b(?:(?::|#L|\(|,? (?:at |on |around |near )?lines? )(\d+)(?:-L?(\d+))?)?/gi;
const LINE_OF = /\blines? (\d+(?:-\d+)?) (?:of|in) `?(\S+\.[a-z]{1,4})\b/gi;
const LONGEST_RANGE = 50;

/** Ranks again, with the lines that are pointed at before the rest. Those that were not suspect become so. */
export function pointedAt(
  suspects: readonly SuspectLine[],
  pointers: readonly Pointer[],
  codebase: Codebase,
): SuspectLine[] {
  const lines = new Map(suspects.map((one) => [`${one.source.path}:${one.line}`, { ...one, score: KEPT * one.score }]));
  let hasMoved = false;
  for (const { file, line, weight, reason, onlyRaises } of pointers) {
    const known = lines.get(`${file}:${line}`);
    const source = codebase.open(file);
    if (!source || (!known && (onlyRaises || line > source.lineCount || codebase.whyProtected(file)))) continue;
    const { nodes = nodesOnLine(source, line, codebase), score = 0, reasons = [] } = known ?? {};
    const raised = { score: score + (1 - score) * weight, reasons: [...new Set([...reasons, reason])] };
    lines.set(`${file}:${line}`, { ...known, source, line, nodes, ...raised });
    hasMoved = true;
  }
  return hasMoved ? [...lines.values()].sort((a, b) => b.score - a.score) : [...suspects];
}

/** The lines that a person's words name: by their place, their file, their function or a name on them. */
export function namedIn(hint: string, codebase: Codebase): Pointer[] {
  const text = hint.replace(LINE_OF, "$2:$1");
  const pointers: Pointer[] = [];
  const point = ({ path: file }: SourceFile, line: number, weight: number): void =>
    void pointers.push({ file, line, weight, reason: "named in the hint", onlyRaises: weight < NAMED.line });

  const prose = text.replace(PLACE, (whole, name: string, first?: string, last?: string) => {
    const sources = sourcesCalled(name.replaceAll("\\", "/").replace(/^(\.\/)+/, ""), codebase);
    for (const source of sources) {
      for (let line = 1; line <= source.lineCount; line++) {
        const isNamed = line >= Number(first) && line <= Math.min(Number(last ?? first), Number(first) + LONGEST_RANGE);
        if (isNamed || first === undefined) point(source, line, isNamed ? NAMED.line : NAMED.file);
      }
    }
    return sources.length > 0 ? " " : whole;
  });

  const words = wordsOf(prose);
  for (const source of codebase.sources.filter((one) => [...words.keys()].some((word) => one.text.includes(word)))) {
    const weights = new Map<number, number>();
    for (const node of editableNodes(source, codebase)) {
      const name = node.child("property") ?? node.child("name") ?? node;
      let weight = name.kind === "name" ? (words.get(name.text) ?? 0) : 0;
      for (let home = functionAround(node); home; home = functionAround(home))
        if (words.has(nameOfFunction(home) ?? "")) weight = Math.max(weight, NAMED.function);
      const line = lineOf(node, source);
      if (weight > (weights.get(line) ?? 0)) weights.set(line, weight);
    }
    for (const [line, weight] of weights) point(source, line, weight);
  }
  return pointers;
}

/** A path may be short of its folders, or have another machine's before it. */
function sourcesCalled(name: string, { sources }: Codebase): SourceFile[] {
  const whole = sources.filter(({ path }) => `/${name}`.endsWith(`/${path}`));
  const longest = maxBy(whole, ({ path }) => path.length);
  return longest ? [longest] : sources.filter(({ path }) => path.endsWith(`/${name}`));
}

/** Each word with its weight. One that is written as code counts for more than one that may be plain English. */
function wordsOf(prose: string): Map<string, number> {
  const quoted = (prose.match(/`[^`]+`/g) ?? []).join(" ").split(/[^\w$]+/);
  const words = new Map<string, number>();
  for (const { 0: word, index } of prose.matchAll(/[A-Za-z_$][\w$]*/g)) {
    const around = prose.slice(Math.max(0, index - 2), index + word.length + 2);
    const isCode = quoted.includes(word) || /[_$]|[a-z][A-Z]/.test(word) || /\w\.\w|\w\(/.test(around);
    if (isCode) words.set(word, NAMED.identifier);
    else if (word.length > 2 && !words.has(word)) words.set(word, NAMED.word);
  }
  return words;
}

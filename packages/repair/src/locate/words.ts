import type { TestResult } from "@dbg/runner";
import { sumBy } from "es-toolkit";
import type { Codebase } from "../project/codebase.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { isStatement } from "../syntax/queries.js";
import type { Reach } from "./reach.js";

/** Of the passing tests, the most that may share a word that still counts as the failure's. */
const MOST_SHARED = 0.25;

const FILLER =
  /^(the|and|not|for|with|when|that|thi|should|test|assert|expect|equal|const|var|let|return|function|def|self|new)$/;

/** The words in the failing tests' names and code that few passing tests have: what the failure is about. */
export function wordsOfFailure(reach: Reach, codebase: Codebase): Set<string> {
  if (reach.passing.length === 0) return new Set();
  const wordsOfTest = (test: TestResult): Set<string> => new Set(wordsIn(textOfTest(test, codebase)));
  const passing = reach.passing.slice(0, 200).map(wordsOfTest);
  const isRare = (word: string): boolean =>
    passing.filter((words) => words.has(word)).length <= MOST_SHARED * passing.length;
  const words = reach.failing.slice(0, 20).flatMap((test) => [...wordsOfTest(test)]);
  return new Set(words.filter(isRare));
}

export function sharedWords(nodes: readonly Node[], words: ReadonlySet<string>): string[] {
  const named = nodes.flatMap((node) =>
    node.kind === "name" || node.kind === "string" ? node : (node.child("property") ?? []),
  );
  return named
    .flatMap(({ text }) => text.match(/[A-Z]?[a-z]{4,}/g) ?? [])
    .filter((word) => words.has(stemOf(word)))
    .map((word) => word.toLowerCase());
}

/** A test's name and code. */
export function textOfTest(test: TestResult, codebase: Codebase): string {
  const source = test.file === null ? null : codebase.open(test.file);
  return `${test.name} ${(source && declarationOf(test, source)?.text) ?? ""}`;
}

/** The statement that declares a test, found by the last part of the test's name. */
export function declarationOf({ name }: TestResult, { text, tree }: SourceFile): Node | undefined {
  const at = text.indexOf(name.split(" > ").at(-1) ?? name);
  const innermost = (node: Node): Node => {
    const inner = node.children.find(({ start, end }) => start <= at && at < end);
    return inner ? innermost(inner) : node;
  };
  return tree && at >= 0 ? innermost(tree).closest(isStatement) : undefined;
}

export const wordsIn = (text: string): string[] =>
  (text.match(/[A-Z]{3,}(?![a-z])|[A-Z][a-z]{2,}|[a-z]{3,}/g) ?? []).map(stemOf).filter((word) => !FILLER.test(word));

const stemOf = (word: string): string => word.toLowerCase().replace(/(?<=...)(ing|ed|e?s|e)$/, "");

/** Weighs the words that a text shares with others: one that many lines have singles out none. */
export class WordWeights {
  private readonly counts = new Map<string, number>();

  constructor(private readonly lines: readonly string[]) {
    for (const word of lines.flatMap((line) => [...new Set(wordsIn(line))]))
      this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
  }

  shared(text: string, words: ReadonlySet<string>): number {
    const shared = [...new Set(wordsIn(text))].filter((word) => words.has(word));
    return Math.log1p(
      sumBy(shared, (word) => Math.log((1 + this.lines.length) / (this.counts.get(word) ?? 1)) ** 2 / 10),
    );
  }
}

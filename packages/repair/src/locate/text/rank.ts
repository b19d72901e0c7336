import path from "node:path/posix";
import type { RecentChange, TestResult } from "@dbg/runner";
import { range } from "es-toolkit";
import { groupBy } from "../../collections.js";
import { scoresOf } from "../../fitted.js";
import type { Codebase } from "../../project/codebase.js";
import type { Location } from "../../project/source-file.js";
import { changeAt, oddsOfChanges, whenChanged, type SuspectLine } from "../rank.js";
import { WordWeights, wordsIn } from "../words.js";
import { blocksOf, isCode, namesIn, textOf, type Block } from "./blocks.js";

type Lines = ReadonlyMap<string, ReadonlySet<number>>;

export interface TextClues {
  codebase: Codebase;
  failing: readonly TestResult[];
  /** The project's frames of the errors, innermost first. */
  frames: readonly Location[];
  changes: readonly RecentChange[];
  /** What the failing tests run, and what some passing ones beside them do, where the toolchain tells. */
  coverage: { failing: Lines; passing: Lines };
}

/** The logs of the odds that each sign adds. They are set by hand. */
const ODDS = {
  thrown: 2.5,
  framed: 1.5,
  onlyFailing: 1.5,
  file: 1.2,
  title: 0.9,
  function: 0.9,
  text: 0.4,
  branch: 0.6,
  head: -1,
};

/** What is left of a function's weight to those that it names, how many calls are followed, and the least weight of all. */
const CALLS = { decay: 0.6, deepest: 5, least: 0.002 };

const MOST_LINES = 200;

/** Ranks the lines of code that dbg cannot parse: by the calls that lead to them from the failing tests, and by words. */
export function rankText({ codebase, failing, frames, changes, coverage }: TextClues): SuspectLine[] {
  const testFiles = [...new Set(failing.flatMap(({ file }) => file ?? []))];
  const sources = codebase.otherSources;
  const all = sources.flatMap(blocksOf);
  const helpers = testFiles
    .flatMap((file) => codebase.openOther(file) ?? [])
    .filter((one) => !sources.includes(one))
    .flatMap(blocksOf);
  const titles = failing.map(({ name }) => name).join(" ");
  const named = namesIn(titles);
  const isFramed = (block: Block): boolean =>
    frames.some(({ file, line }) => file === block.source.path && line >= block.first && line <= block.last);
  const tests = [...helpers, ...all.filter(({ isTest }) => isTest)].filter(({ source }) =>
    testFiles.includes(source.path),
  );
  const own = tests.filter((block) => named.has(block.name) || isFramed(block));
  const weights = weightsFrom([...own, ...all.filter(isFramed)], named, [...all, ...helpers], tests);

  const isRun = (lines: Lines, file: string, line: number): boolean => lines.get(file)?.has(line) ?? false;
  const lines = all
    .filter(({ isTest }) => !isTest)
    .flatMap((block) => range(block.first, block.last + 1).map((line) => ({ block, source: block.source, line })))
    .filter(
      ({ source, line }) =>
        isCode(source.lineText(line)) && (coverage.failing.size === 0 || isRun(coverage.failing, source.path, line)),
    );
  const wordWeights = new WordWeights(lines.map(({ source, line }) => source.lineText(line)));
  const ofTitles = new Set(wordsIn(titles));
  const ofTexts = new Set(
    wordsIn([...own.map(textOf), ...failing.map(({ error }) => error?.message.slice(0, 500))].join(" ")),
  );
  const stems = new Set(testFiles.map(stemOf));
  const ofChange = oddsOfChanges(changes, failing);

  const signed = lines.map(({ block, source, line }) => {
    const text = source.lineText(line);
    const depth = frames.findIndex((frame) => frame.file === source.path && frame.line === line);
    const isOnlyFailing = coverage.passing.size > 0 && !isRun(coverage.passing, source.path, line);
    const change = changeAt({ source, line }, changes);
    const odds =
      Math.log((weights.get(block) ?? 0) + (coverage.failing.size > 0 ? 0.1 : CALLS.least)) +
      (depth === 0 ? ODDS.thrown : depth > 0 ? ODDS.framed : 0) +
      ODDS.onlyFailing * Number(isOnlyFailing) +
      ODDS.file * Number(stems.has(stemOf(source.path))) +
      ODDS.title * wordWeights.shared(text, ofTitles) +
      ODDS.function * wordWeights.shared(block.name, ofTitles) +
      ODDS.text * wordWeights.shared(text, ofTexts) +
      ODDS.branch * Number(/\b(if|while|for|match|case|unless)\b/.test(text)) +
      ODDS.head * Number(line === block.first && block.last > line) +
      ofChange(change);
    const reasons = [
      depth >= 0 && (depth === 0 ? "the error is thrown here" : "on the error's stack"),
      coverage.failing.size > 0 &&
        `run by the failing tests${isOnlyFailing ? ", and by no passing test beside them" : ""}`,
      weights.has(block) && `the failing test's code leads to ${block.name} by name`,
      change && whenChanged(change),
    ].filter((reason) => typeof reason === "string");
    return { source, line, nodes: [], odds, reasons };
  });
  const kept = signed
    .filter(({ reasons }) => reasons.length > 0)
    .sort((a, b) => b.odds - a.odds)
    .slice(0, MOST_LINES);
  const scores = scoresOf(kept.map(({ odds }) => odds));
  return kept.map(({ odds, ...suspect }, index) => ({ ...suspect, score: scores[index] ?? 0 }));
}

/** Follows names from some blocks. A name counts for less the more blocks have it, and the more of the `tests` use it. */
function weightsFrom(
  starts: readonly Block[],
  titles: ReadonlySet<string>,
  all: readonly Block[],
  tests: readonly Block[],
): Map<Block, number> {
  const byName = groupBy(all, ({ name }) => name);
  const used = tests.map((test) => namesIn(textOf(test)));
  const rarityOf = (name: string): number =>
    1 - (0.7 * used.filter((names) => names.has(name)).length) / (used.length + 1);

  const weights = new Map(starts.map((block) => [block, 1]));
  let frontier: { names: ReadonlySet<string>; weight: number; from?: Block }[] = [
    { names: titles, weight: 1 },
    ...starts.map((from) => ({ names: namesIn(textOf(from)), weight: 1, from })),
  ];
  for (let depth = 0; depth < CALLS.deepest; depth++) {
    const reached = new Set<Block>();
    for (const { names, weight, from } of frontier) {
      for (const name of names) {
        const blocks = byName.get(name) ?? [];
        for (const block of blocks) {
          const namesakes = block.source === from?.source ? 1 : blocks.length;
          const next = (weight * (depth === 0 ? rarityOf(name) : CALLS.decay)) / Math.sqrt(namesakes);
          if (next <= Math.max(CALLS.least, weights.get(block) ?? 0)) continue;
          weights.set(block, next);
          reached.add(block);
        }
      }
    }
    frontier = Array.from(reached, (from) => ({ names: namesIn(textOf(from)), weight: weights.get(from) ?? 0, from }));
  }
  return weights;
}

/** `shipping_test.go` and `ShippingTest.java` are about `shipping`. */
const stemOf = (file: string): string =>
  path
    .parse(file)
    .name.toLowerCase()
    .replace(/^test_?|_?(tests?|spec)$/g, "");

import path from "node:path/posix";
import { groupBy } from "../collections.js";
import type { Signs } from "../fitted.js";
import type { Codebase } from "../project/codebase.js";
import type { Location } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { bodyAround, isLiteral, isTruth, nameOfFunctionAround } from "../syntax/queries.js";
import { coveredLines, OUTSIDE, type CoveredLine } from "./covered-lines.js";
import type { Reach } from "./reach.js";
import { sharedWords, textOfTest, WordWeights, wordsIn, wordsOfFailure } from "./words.js";

const TELLING_KINDS = ["regex", "call", "return", "throw", "loop", "logical", "index", "number", "string", "list"];

export interface Clues {
  codebase: Codebase;
  reach: Reach;
  /** The project's own frames of each error, innermost first. */
  stacks: readonly (readonly { file: string; line: number }[])[];
}

export interface SignedLine extends Pick<CoveredLine, "source" | "line" | "nodes"> {
  signs: Signs;
  reasons: string[];
}

/** Each line that the failure runs or depends on, with what speaks for and against it. */
export function signedLines({ codebase, reach, stacks }: Clues): SignedLine[] {
  const lines = coveredLines(codebase, reach, stacks.flat());
  const own = stacks.map((frames) => frames.filter(({ file }) => !codebase.whyProtected(file)));
  const failing = reach.failing.slice(0, 10);
  const rare = wordsOfFailure(reach, codebase);
  const titles = new Set(failing.flatMap(({ name }) => wordsIn(name)));
  const code = new Set(failing.flatMap((test) => textOfTest(test, codebase).match(/[\w$]+/g) ?? []));
  const testFiles = new Set(failing.flatMap(({ file }) => wordsIn(path.basename(file ?? ""))));
  const output = failing
    .map(({ error }) => `${error?.message} ${error?.actual} ${error?.expected}`.slice(0, 2000))
    .join();

  const homeOf = ({ nodes: [node], source }: CoveredLine): unknown => (node ? bodyAround(node) : source);
  const homes = groupBy(lines, homeOf);
  const best = lines.reduce((most, { ochiai }) => Math.max(most, ochiai), 0);

  const textOf = ({ source, line }: CoveredLine): string =>
    `${/^\s*(\/\/|#)/.test(source.lineText(line - 1)) ? source.lineText(line - 1) : ""} ${source.lineText(line)}`;
  const wordWeights = new WordWeights(lines.map(textOf));
  const ofHomes = new Map(
    Array.from(homes, ([home, some]) => [home, wordWeights.shared(some.map(textOf).join(" "), titles)]),
  );
  const outputWords = new Set(wordsIn(output));

  return lines.map((covered) => {
    const { source, line, nodes, ochiai, reason } = covered;
    const neighbours = homes.get(homeOf(covered))?.filter((other) => Math.abs(other.line - line) <= 30) ?? [];
    const bestWithin = (distance: number): number =>
      Math.max(...neighbours.map((other) => (Math.abs(other.line - line) <= distance ? other.ochiai : 0))) / best;
    const depths = own.map((frames) => frames.findIndex((one) => one.file === source.path && one.line === line));
    const depth = Math.min(...depths.filter((at) => at >= 0));
    const isInFunction = (frame: Location): boolean =>
      frame.file === source.path && neighbours.some((other) => other.line === frame.line);
    const isNearThrow = own.some(([top]) => top && isInFunction(top) && top.line > line && top.line - line <= 6);
    const words = sharedWords(nodes, rare);
    const home = (nodes[0] && nameOfFunctionAround(nodes[0])) ?? "";
    const runs = ofRuns(nodes, reach);
    const signs = {
      coverage: Math.log(ochiai / best),
      "best coverage": Number(ochiai === best),
      "best coverage beside it": bestWithin(2),
      "best coverage in its function": bestWithin(30),
      ...runs,
      "thrown here": Number(depth === 0),
      "on the stack": depth === Infinity ? 0 : 1 / Math.sqrt(1 + depth),
      "just before the throw": Number(isNearThrow),
      "function on the stack": Number(own.some((frames) => frames.slice(0, 3).some(isInFunction))),
      "rare words of the test": wordWeights.shared(textOf(covered), rare),
      "words of its name": wordWeights.shared(textOf(covered), titles),
      "words of its name in the function": runs["outside the tests"] ? 0 : (ofHomes.get(homeOf(covered)) ?? 0),
      "words of the error": wordWeights.shared(textOf(covered), outputWords),
      "pattern made at load time": Number(
        runs["outside the tests"] === 1 &&
          /\bRegExp\b|\bre\.compile\b|\\[dsw]|\[[^\]]*\][*+]|\(\?/.test(source.lineText(line)),
      ),
      "not read by the failure": Number(reason === OUTSIDE),
      "turns the failure's way": Number(/^(true|false) in/.test(reason)),
      "words in the function's name": Number(wordsIn(home).some((word) => titles.has(word) || rare.has(word))),
      "function that it calls": Number(code.has(home)),
      "file of its name": Number(
        wordsIn(path.basename(source.path)).some((word) => testFiles.has(word) || titles.has(word)),
      ),
      "text in the output": Number(
        nodes.some(({ kind, text }) => kind === "string" && text.length > 5 && output.includes(text.slice(1, -1))),
      ),
      "lines in its function": Math.log(neighbours.length),
      ...ofForm(nodes),
    };
    const reasons = [
      reason,
      ...(depth === Infinity ? [] : [depth === 0 ? "the error is thrown here" : "on the error's stack"]),
      ...words.slice(0, 1).map((word) => `the failing test is about "${word}"`),
    ];
    return { source, line, nodes, signs, reasons };
  });
}

function ofRuns(nodes: readonly Node[], reach: Reach): Signs {
  const node = nodes.find((one) => reach.of(one).failing.length > 0);
  if (!node) return { "outside the tests": 1 };
  const { failing, passing } = reach.of(node);
  const place = reach.places.placeOf(node) ?? -1;
  const passes = Math.min(...failing.slice(0, 10).map(({ hits }) => hits.get(place) ?? 1));
  const counts = new Set(passing.slice(0, 50).map(({ hits }) => hits.get(place)));
  return {
    "share of failing tests": failing.length / reach.failing.length,
    "share of passing tests": passing.length / (1 + reach.passing.length),
    "in no passing test": Number(passing.length === 0),
    "an unusual count of passes": Number(passing.length > 0 && !counts.has(passes)),
    passes: Math.log(passes),
  };
}

/** A line with more logic on it has more ways to be wrong. */
function ofForm(nodes: readonly Node[]): Signs {
  const has = (test: (node: Node) => boolean): number => Number(nodes.some(test));
  return {
    size: Math.log1p(nodes.length),
    condition: has(({ slot }) => slot === "condition"),
    comparison: has((node) => node.kind === "binary" && isTruth(node)),
    arithmetic: has((node) => node.kind === "binary" && !isTruth(node)),
    length: Math.log1p(
      Math.min(120, Math.max(0, ...nodes.filter(({ role }) => role === "value").map(({ start, end }) => end - start))),
    ),
    "text method": has(
      ({ kind, text }) =>
        kind === "member" &&
        /\.(replace|split|slice|substr(ing)?|match|test|sub|indexOf|trim|strip|join|exec)$/.test(text),
    ),
    "test of a type": has(({ kind, text }) => kind !== "if" && /^(typeof |isinstance\(|Array\.isArray)/.test(text)),
    "in a loop": has((node) => node.closest(({ kind }) => kind === "loop" || kind === "function")?.kind === "loop"),
    "first in its function": has((node) => bodyAround(node).child("body")?.children[0] === node),
    "only a plain value": Number(
      nodes.every((node) => isLiteral(node) || node.role !== "value" || node.kind === "name"),
    ),
    ...Object.fromEntries(TELLING_KINDS.map((kind) => [kind, has((node) => node.kind === kind)])),
  };
}

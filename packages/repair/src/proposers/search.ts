import { linesEdited, type Candidate, type Edit } from "../candidate.js";
import { cached } from "../collections.js";
import { CodeContext } from "../families/code-context.js";
import { families } from "../families/index.js";
import { atCopies, atLikePlaces } from "../families/like-places.js";
import { Vocabulary } from "../families/vocabulary.js";
import { likelihoodOf } from "../fitted.js";
import type { SuspectLine } from "../locate/rank.js";
import { textOfTest } from "../locate/words.js";
import type { SourceFile } from "../project/source-file.js";
import { claimAt } from "../syntax/queries.js";
import type { Evidence, Proposer } from "./proposer.js";

/** How many suspect lines the first call opens. Each later one opens twice as many, up to the most. */
const FIRST_LINES = 24;
const MOST_LINES = 400;

export const SLIPS = families.filter(({ name }) =>
  /^(boundary|operator|negation|constant|off-by-one|related-call|missing-await)$/.test(name),
);
const OTHERS = families.filter((family) => !SLIPS.includes(family));

const BLUNT = /^(operator|negation|boundary|constant|off-by-one|related-call|stray-\w+)$/;

const MOST_TESTS = 10;

const materials = new WeakMap<Evidence, [Vocabulary, CodeContext]>();

/**
 * Proposes small edits from the syntax tree, for ever less suspect lines. A line has only a few slips of one token, and
 * each is likely, so the first call gives those for many more lines.
 */
export function search(evidence: Evidence): Proposer {
  const waiting = evidence.suspects.filter(({ nodes }) => nodes.length > 0);
  const early = new Set(waiting.slice(FIRST_LINES, MOST_LINES));
  let count = FIRST_LINES / 2;
  return () => {
    let candidates = count < FIRST_LINES ? editsFor([...early], evidence, SLIPS) : [];
    do {
      count = Math.min(2 * count, MOST_LINES);
      const lines = waiting.splice(0, count);
      candidates = candidates.concat(
        lines.flatMap((line) => editsFor([line], evidence, early.has(line) ? OTHERS : families)),
      );
    } while (candidates.length === 0 && waiting.length > 0);
    return [...candidates, ...atLikePlaces(candidates), ...atCopies(candidates, evidence)];
  };
}

/** The guesses for some lines. Where two make the same text, the likelier stays. */
export function editsFor(suspects: readonly SuspectLine[], evidence: Evidence, among = families): Candidate[] {
  return suspects.flatMap((suspect) => {
    const { source, line, score: suspicion, freshness = 0.5 } = suspect;
    const byResult = new Map<string, Candidate>();
    for (const { result, traits, ...guess } of guessesFor(suspect, evidence, among)) {
      const likelihood = likelihoodOf(traits, freshness);
      const bluntness = BLUNT.test(guess.family) ? 1 - freshness : 0;
      if (likelihood > (byResult.get(result)?.likelihood ?? 0))
        byResult.set(result, { ...guess, source, proposer: "search", likelihood, bluntness, line, suspicion });
    }
    return plainFirst(byResult);
  });
}

/** A comparison with a sum that ends in 1. */
const SHIFTED_BOUND = /([<>])(=?)( [^<>=&|;,?:]+?) ([-+]) 1(?= *([;,:)?&|]|$|and\b|or\b))/gm;

/** Of `i <= n - 1` and `i < n`, which do the same, a person writes the second. */
function plainFirst(byResult: Map<string, Candidate>): Candidate[] {
  for (const [result, roundabout] of byResult) {
    const text = result.replace(SHIFTED_BOUND, (all, sign: string, equals: string, bound: string, step: string) =>
      (step === "-") === ((sign === "<") === (equals === "=")) ? `${sign}${equals ? "" : "="}${bound}` : all,
    );
    const plain = text === result ? undefined : byResult.get(text);
    if (!plain) continue;
    byResult.set(text, { ...plain, likelihood: Math.max(plain.likelihood, roundabout.likelihood) });
    byResult.set(result, { ...roundabout, likelihood: roundabout.likelihood / 2 });
  }
  return [...byResult.values()];
}

/** A guess before it is weighed. `result` is the same for those that make the same text. */
export interface Unweighed extends Pick<Candidate, "edits" | "family" | "claim"> {
  readonly result: string;
  readonly traits: readonly string[];
}

export function* guessesFor({ source, nodes }: SuspectLine, evidence: Evidence, among = families): Iterable<Unweighed> {
  const [vocabulary, codeContext] = cached(materials, evidence, () => materialOf(evidence));
  const context = { source, language: source.language, vocabulary };
  for (const node of nodes) {
    for (const family of among) {
      for (const guess of family.propose(node, context)) {
        const edits = [safely(guess.edits[0], source), ...guess.edits.slice(1)] as const;
        const rewrite = linesEdited({ source, edits });
        if (rewrite.after === rewrite.before) continue;
        yield {
          edits,
          family: family.name,
          claim: claimAt(node, guess.claim),
          result: `${rewrite.start} ${rewrite.after}`,
          traits: codeContext.traitsOf(guess.traits, family.name, node, rewrite, source.language),
        };
      }
    }
  }
}

function materialOf({ suspects, reach, codebase }: Evidence): [Vocabulary, CodeContext] {
  const sources = [...new Set(suspects.map(({ source }) => source))];
  const tests = [...new Set(reach.failing.flatMap(({ file }) => (file && codebase.open(file)) || []))];
  const testCode = reach.failing
    .slice(0, MOST_TESTS)
    .map((test) => textOfTest(test, codebase))
    .join("\n");
  const errors = reach.failing.flatMap(({ error }) => error ?? []);
  const vocabulary = new Vocabulary({ sources, tests, testCode, errors });
  return [vocabulary, new CodeContext(sources, vocabulary.testWords)];
}

function safely(edit: Edit, { language, text }: SourceFile): Edit {
  const node = edit.anchor?.node;
  if (node?.role !== "value" || node.start !== edit.start) return edit;
  return { ...edit, text: language.phrases.opening(edit.text, node, text) };
}

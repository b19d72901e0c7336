import { partsOf, patchedText, priorOf, resultOf, withEditsOf, type Candidate, type Edit } from "../../candidate.js";
import { nodesOnLine } from "../../locate/covered-lines.js";
import type { SuspectLine } from "../../locate/rank.js";
import { fromError } from "../from-error.js";
import type { Evidence, Proposer } from "../proposer.js";
import { editsFor } from "../search.js";
import { adviceFor, plainQuotes } from "./advice.js";
import { offsetOf, type Diagnostic } from "./diagnostic.js";
import { silencingIn } from "./silencing.js";

/** Each candidate costs a run of the checker. */
const MOST_GUESSES = 40;
const MOST_VARIATIONS = 12;
const MOST_FINDINGS_GUESSED_AT = 10;

/**
 * Almost any edit quiets a checker, also one that changes what the code means. So search keeps to the mistakes that a
 * checker can see: for a type checker, those that give a wrong type, and for a linter, the language's known traps.
 */
const SEEN_BY_LINTERS = new Set(["idiom"]);
const SEEN_BY_TYPES = new Set([
  ...SEEN_BY_LINTERS,
  ...["missing-await", "missing-return", "missing-call", "stray-call", "related-call", "lost-result"],
  ...["argument-order", "argument-count", "null-guard", "property", "variable", "brackets"],
]);

/** Proposes what a checker advises or points to, and only after that guesses of its own. */
export function fromChecker(evidence: Evidence): Proposer {
  const { diagnostics = [], suspects, codebase } = evidence;
  const places = diagnostics.flatMap((diagnostic) => {
    const found = suspects.find(({ source, line }) => source.path === diagnostic.file && line === diagnostic.line);
    return found ? [{ diagnostic, suspect: { ...found, nodes: nodesOnLine(found.source, found.line, codebase) } }] : [];
  });
  const seen = new Set<string>();
  const isWorthARun = (candidate: Candidate): boolean => {
    const changes = partsOf(candidate).map((part) => {
      const { source } = part;
      return { file: source.path, before: source.bytes, after: source.encode(patchedText(part)) };
    });
    const result = resultOf(candidate);
    if (changes.every(({ before, after }) => before.equals(after)) || seen.has(result)) return false;
    seen.add(result);
    return !silencingIn(changes, diagnostics);
  };

  const rounds = [false, true];
  return () => {
    for (let mayGuess = rounds.shift(); mayGuess !== undefined; mayGuess = rounds.shift()) {
      const options = places.map(({ diagnostic, suspect }, index) => {
        const leads = leadsFor(diagnostic, suspect, evidence);
        const wantsGuesses = mayGuess && index < MOST_FINDINGS_GUESSED_AT;
        return [...leads, ...(wantsGuesses ? guessesFor(diagnostic, suspect, evidence) : [])];
      });
      // One mistake may cause many findings, but a checker's fix is for its own finding alone.
      const singles = options.flat().filter(({ family }) => diagnostics.length === 1 || family !== "checker-fix");
      const ranked = singles.sort((a, b) => priorOf(b) - priorOf(a)).slice(0, 3 * MOST_GUESSES);
      const candidates = [...combinations(options), ...ranked].filter(isWorthARun).slice(0, MOST_GUESSES);
      if (candidates.length > 0) return candidates;
    }
    return [];
  };
}

function leadsFor(diagnostic: Diagnostic, suspect: SuspectLine, evidence: Evidence): Candidate[] {
  const { source, line, score: suspicion } = suspect;
  const errors = [{ type: "Finding", message: plainQuotes(diagnostic.message) }];
  return [
    ...adviceFor(diagnostic, source).map((advice) => ({ ...advice, source, line, suspicion, proposer: "checker" })),
    ...fromError({ ...evidence, suspects: [suspect], errors })(),
  ];
}

function guessesFor({ line, column, isTypeError }: Diagnostic, suspect: SuspectLine, evidence: Evidence): Candidate[] {
  const at = column === undefined ? undefined : offsetOf({ line, column }, suspect.source);
  const isAtColumn = ({ start, end }: Edit): boolean => at === undefined || (start <= at && at <= end);
  return editsFor([suspect], evidence)
    .filter(({ family }) => (isTypeError ? SEEN_BY_TYPES : SEEN_BY_LINTERS).has(family))
    .map((guess) => ({ ...guess, likelihood: guess.likelihood * (guess.edits.some(isAtColumn) ? 0.9 : 0.75) }))
    .sort((a, b) => b.likelihood - a.likelihood);
}

/** For several findings: the best option for each, and then the same with one of them exchanged. */
function combinations(options: readonly (readonly Candidate[])[]): Candidate[] {
  const best = options.flatMap(([first]) => first ?? []);
  if (options.length < 2) return [];
  const exchanges = options
    .flatMap(([first, ...others]) => others.map((other) => ({ first, other })))
    .filter(({ first, other }) => other.source === first?.source)
    .sort((a, b) => b.other.likelihood - a.other.likelihood)
    .slice(0, MOST_VARIATIONS);
  const choices = [best, ...exchanges.map(({ first, other }) => best.map((one) => (one === first ? other : one)))];
  return choices.flatMap(([first, ...others]) => (first ? [joined(first, others)] : []));
}

/** An edit that overlaps an earlier one is left out: often it is the same, offered for two findings. */
function joined(first: Candidate, others: readonly Candidate[]): Candidate {
  let all = first;
  let count = 0;
  for (const other of others) {
    const made = partsOf(all).flatMap(({ source, edits }) => (source === other.source ? edits : []));
    const isRepeated = other.edits.some((edit) =>
      made.some(({ start, text }) => start === edit.start && text === edit.text),
    );
    const both = isRepeated ? null : withEditsOf(all, other);
    if (!both) continue;
    all = { ...both, likelihood: Math.min(all.likelihood, other.likelihood) };
    count++;
  }
  return count === 0
    ? all
    : { ...all, claim: `${first.claim}, and ${count} more ${count === 1 ? "finding" : "findings"}` };
}

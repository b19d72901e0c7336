import type { Candidate, Edit } from "../candidate.js";
import type { Context } from "../families/family.js";
import { families } from "../families/index.js";
import { atCopies } from "../families/copies.js";
import { atLikePlaces } from "../families/like-places.js";
import { Vocabulary } from "../families/vocabulary.js";
import type { SuspectLine } from "../locate/rank.js";
import type { SourceFile } from "../project/source-file.js";
import { nameOfFunctionAround } from "../syntax/queries.js";
import { splice } from "../syntax/splice.js";
import type { Evidence, Proposer } from "./proposer.js";

/** How many suspect lines the first call opens. Each later one opens twice as many, up to the most. */
const FIRST_LINES = 24;
const MOST_LINES = 400;

const vocabularies = new WeakMap<Evidence, Vocabulary>();

/** Proposes small edits from the syntax tree, for ever less suspect lines. */
export function search(evidence: Evidence): Proposer {
  const waiting = evidence.suspects.filter(({ nodes }) => nodes.length > 0);
  let count = FIRST_LINES / 2;
  return () => {
    let candidates: Candidate[] = [];
    while (candidates.length === 0 && waiting.length > 0) {
      count = Math.min(2 * count, MOST_LINES);
      candidates = editsFor(waiting.splice(0, count), evidence);
    }
    return [...candidates, ...atLikePlaces(candidates), ...atCopies(candidates, evidence)];
  };
}

export function editsFor(suspects: readonly SuspectLine[], evidence: Evidence): Candidate[] {
  const vocabulary = vocabularies.get(evidence) ?? vocabularyOf(evidence);
  vocabularies.set(evidence, vocabulary);
  return suspects.flatMap((suspect) => [
    ...editsOf(suspect, { source: suspect.source, language: suspect.source.language, vocabulary }),
  ]);
}

function vocabularyOf({ suspects, reach, codebase }: Evidence): Vocabulary {
  const testFiles = reach.failing.flatMap(({ file }) => (file && codebase.open(file)) || []);
  return new Vocabulary({
    sources: [...new Set(suspects.map(({ source }) => source))],
    tests: [...new Set(testFiles)],
    errors: reach.failing.flatMap(({ error }) => error ?? []),
  });
}

/** Every family's guesses for a line. Where two make the same text, the likelier stays. */
function editsOf({ source, line, nodes, score }: SuspectLine, context: Context): Iterable<Candidate> {
  const byResult = new Map<string, Candidate>();

  for (const node of nodes) {
    const home = nameOfFunctionAround(node);
    for (const family of families) {
      for (const { edits: guessed, claim, likelihood } of family.propose(node, context)) {
        const edits = [safely(guessed[0], source), ...guessed.slice(1)] as const;
        const after = effectOf(edits, source);
        if (after === null || likelihood <= (byResult.get(after)?.likelihood ?? 0)) continue;
        const sentence = home === undefined ? claim : `in ${home}(), ${claim}`;
        byResult.set(after, {
          source,
          edits,
          proposer: "search",
          family: family.name,
          claim: sentence,
          likelihood,
          line,
          suspicion: score,
        });
      }
    }
  }
  return byResult.values();
}

/** The lines that edits touch, as they would then read. Null if they would read as they do. */
function effectOf(edits: readonly Edit[], source: SourceFile): string | null {
  const start = source.lineStart(source.lineAt(Math.min(...edits.map((edit) => edit.start))));
  const before = source.text.slice(
    start,
    source.lineStart(source.lineAt(Math.max(...edits.map((edit) => edit.end))) + 1),
  );
  const after = splice(before, edits, start);
  return after === before ? null : `${start} ${after}`;
}

function safely(edit: Edit, { language, text }: SourceFile): Edit {
  const node = edit.anchor?.node;
  if (node?.role !== "value" || node.start !== edit.start) return edit;
  return { ...edit, text: language.phrases.opening(edit.text, node, text) };
}

import type { Candidate, Edit } from "../candidate.js";
import { quote } from "../families/guesses.js";
import type { SuspectLine } from "../locate/rank.js";
import type { Evidence, Proposer } from "./proposer.js";

const MOST_SUSPECTS = 10;
const MOST_IMPORTS = 4;

/** As tsc and Python word it. */
const SUGGESTION = /'([\w$]+)'(?:(?!'[\w$]+'\.? Did).)*?Did you mean:? '([\w$]+)'\?/;
const UNDEFINED_NAME = /(?:^|name ')([\w$]+)'? is not defined|Cannot find name '([\w$]+)'/;

/** Proposes what the error itself points to: the name that a compiler suggests, or the import of a name that is not defined. */
export function fromError(evidence: Evidence): Proposer {
  const messages = new Set(evidence.errors.map(({ message }) => message.slice(0, 500)));
  const suspects = evidence.suspects.slice(0, MOST_SUSPECTS);
  const waiting = [...messages].flatMap((message) => [
    ...suggested(message, suspects),
    ...imports(message, suspects, evidence),
  ]);
  return () => waiting.splice(0);
}

function suggested(message: string, suspects: readonly SuspectLine[]): Candidate[] {
  const meant = SUGGESTION.exec(message)?.[2];
  const quoted = Array.from(message.matchAll(/'([\w$]+)'/g), ([, name = ""]) => name).filter((name) => name !== meant);
  return suspects.flatMap((suspect) => {
    const node = suspect.nodes
      .map((found) => found.child("property") ?? found)
      .find(({ kind, text }) => kind === "name" && quoted.includes(text));
    if (!node || meant === undefined) return [];
    const edit = { start: node.start, end: node.end, text: meant, anchor: null };
    return [
      candidateOf(suspect, edit, "suggestion", `${quote(node.text)} should be ${quote(meant)}, as the error suggests`),
    ];
  });
}

function imports(message: string, suspects: readonly SuspectLine[], { codebase }: Evidence): Candidate[] {
  const match = UNDEFINED_NAME.exec(message);
  const name = match?.[1] ?? match?.[2];
  const suspect = suspects.find(({ nodes }) => nodes.some(({ text }) => text === name));
  if (name === undefined || !suspect?.source.tree) return [];

  const { source } = suspect;
  const declares = ({ text, tree }: typeof source): boolean =>
    text.includes(name) &&
    (tree?.declared.some((one) => one.name === name && one.node.closest(isImport) === undefined) ?? false);
  const isImport = ({ kind }: { kind: string }): boolean => kind === "import";
  const origins = codebase.sources.filter(
    (other) => other !== source && other.language === source.language && other.text.includes(name) && declares(other),
  );
  const statements = suspect.source.tree.children;
  const start = source.lineStart(
    source.lineAt((statements.find((one) => !one.text.startsWith("from __future__")) ?? suspect.source.tree).start),
  );
  const first = statements[0] ?? suspect.source.tree;
  return source.language.phrases
    .importsOf(
      name,
      source.path,
      origins.slice(0, MOST_IMPORTS).map(({ path }) => path),
      source.layoutAt(first),
    )
    .map((text) =>
      candidateOf(
        suspect,
        { start, end: start, text: text + source.newline, anchor: null },
        "missing-import",
        `${quote(name)} is not imported`,
      ),
    );
}

const candidateOf = ({ source, line, score }: SuspectLine, edit: Edit, family: string, claim: string): Candidate => ({
  ...{ source, edits: [edit], proposer: "error", family },
  ...{ claim, likelihood: 1, line, suspicion: score },
});

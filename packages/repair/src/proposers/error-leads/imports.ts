import { insert } from "../../candidate.js";
import { quote } from "../../families/guesses.js";
import type { SuspectLine } from "../../locate/rank.js";
import type { Codebase } from "../../project/codebase.js";
import type { SourceFile } from "../../project/source-file.js";
import { captured, UNDEFINED_NAME, type ErrorReader, type Lead } from "./lead.js";

const MOST_ORIGINS = 4;
const NOT_EXPORTED =
  /does not provide an export named '([\w$]+)'|declares '([\w$]+)' locally|([\w$]+)\)? is not a (?:function|constructor)/;

/** A name that is not imported where it is used, or not exported where it is declared. */
export const imports: ErrorReader = function* (message, suspects, codebase) {
  const undefinedName = captured(UNDEFINED_NAME, message);
  const unexported = captured(NOT_EXPORTED, message);
  if (undefinedName !== undefined) yield* imported(undefinedName, suspects, codebase);
  if (unexported !== undefined && suspects[0]) yield* exported(unexported, suspects[0], codebase);
};

function* imported(name: string, suspects: readonly SuspectLine[], codebase: Codebase): Iterable<Lead> {
  const suspect = suspects.find(({ nodes }) => nodes.some(({ text }) => text === name));
  const tree = suspect?.source.tree;
  if (!suspect || !tree) return;
  const { source } = suspect;
  const origins = originsOf(name, codebase).filter((other) => other !== source && other.language === source.language);
  const first = tree.children.find((one) => !one.text.startsWith("from __future__")) ?? tree;
  const texts = source.language.phrases.importsOf(
    name,
    source.path,
    origins.map(({ path }) => path),
    source.layoutAt(first),
  );
  // A comment above a declaration belongs to it.
  let line = source.lineAt(first.start);
  while (first.kind === "function" && line > 1 && /^\s*(\/\/|\/?\*|# )/.test(source.lineText(line - 1))) line--;
  for (const text of texts) {
    const edits = [insert(source.lineStart(line), text + source.newline)] as const;
    yield { suspect, edits, family: "missing-import", claim: `${quote(name)} is not imported`, likelihood: 1 };
  }
}

function* exported(name: string, suspect: SuspectLine, codebase: Codebase): Iterable<Lead> {
  for (const source of originsOf(name, codebase)) {
    const splice = source.tree && source.language.phrases.exportOf(name, source.tree);
    if (!splice) continue;
    const claim = `${quote(name)} is not exported`;
    yield { suspect, source, edits: [{ ...splice, anchor: null }], family: "missing-import", claim, likelihood: 0.95 };
  }
}

function originsOf(name: string, { sources }: Codebase): SourceFile[] {
  const declares = ({ text, tree }: SourceFile): boolean =>
    text.includes(name) &&
    (tree?.declared.some((one) => one.name === name && !one.node.closest(({ kind }) => kind === "import")) ?? false);
  return sources.filter(declares).slice(0, MOST_ORIGINS);
}

import { createPatch, lineEdits, type FileChange, type LineEdit } from "@dbg/proposal";

/** Lines of a pull request's head, and what should stand in their place. */
export interface Suggestion {
  file: string;
  first: number;
  last: number;
  text: string;
}

/** A suggestion passes through a comment, which keeps neither carriage returns nor other controls, nor a missing end of line. */
// eslint-disable-next-line no-control-regex
const SURVIVES = /^[^\0-\x08\x0a-\x1f\x7f\uFEFF]*\n$/;

/**
 * A change as suggestions, which GitHub takes only on lines within one hunk of the pull request's `diff` of the file.
 * Null unless they would make exactly the change.
 */
export function suggestionsFor(change: FileChange, diff: string): Suggestion[] | null {
  const [patch] = createPatch([change]).files;
  if (patch?.change !== "modify" || patch.encoding !== "utf8") return null;
  const lines = String(change.before).split(/(?<=\n)/);
  const hunks = [...diff.matchAll(/(?:^|\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, length = "1"]) => ({
    start: Number(start),
    end: Number(start) + Number(length),
  }));

  const suggestions: Suggestion[] = [];
  for (const edit of lineEdits(patch)) {
    const taken = suggestions.at(-1)?.last ?? 0;
    const fitting = formsOf(edit, lines).find(
      ({ line, removed, added }) =>
        line > taken &&
        removed.length > 0 &&
        // A block with one empty line reads as an empty block, which deletes.
        added.join("") !== "\n" &&
        [...removed, ...added].every((text) => SURVIVES.test(text)) &&
        hunks.some(({ start, end }) => line >= start && line + removed.length <= end),
    );
    if (!fitting) return null;
    const { line, removed, added } = fitting;
    suggestions.push({ file: change.file, first: line, last: line + removed.length - 1, text: added.join("") });
  }
  return suggestions;
}

/** The edit itself, then with the line above or below, as an insertion needs a line to hang on. */
function formsOf(edit: LineEdit, lines: string[]): LineEdit[] {
  const { line, removed, added } = edit;
  const above = lines[line - 2];
  const below = lines[line - 1 + removed.length];
  return [
    edit,
    ...(above ? [{ line: line - 1, removed: [above, ...removed], added: [above, ...added] }] : []),
    ...(below ? [{ line, removed: [...removed, below], added: [...added, below] }] : []),
  ];
}

export function suggestionBlock({ text }: Suggestion): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}suggestion\n${text}${fence}`;
}

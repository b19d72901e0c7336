import { createPatch, lineEdits, type FileChange, type LineEdit } from "@dbg/proposal";
import { GitHubError } from "../github/client.js";
import { markerOf, ownComments } from "../github/comments.js";
import { COMMENT_LIMIT, digestOf, headlineOf } from "../text.js";
import type { Delivery, Job } from "./deliver.js";

/** More parts than this are easier to take as a pull request. */
const MOST_PARTS = 10;

/** Posts the whole patch as one review of suggested changes. Null if any part of it cannot be one. */
export async function suggest(job: Job, pull: number, changes: FileChange[]): Promise<Delivery | null> {
  const { github, target, proposal } = job;
  const files = await github.list<{ filename: string; patch?: string }>(`/pulls/${pull}/files`);
  const diffOf = (file: string): string => files.find(({ filename }) => filename === file)?.patch ?? "";
  const parts = changes.flatMap(
    (change): (Suggestion | null)[] => suggestionsFor(change, diffOf(change.file)) ?? [null],
  );
  if (parts.length > MOST_PARTS || !parts.every((part) => part !== null)) return null;

  // Line numbers are left out: when a later push moves the lines, GitHub moves the comment with them.
  const name = digestOf(parts.map(({ file, text }) => [file, text]));
  const drafts = parts.map((part, index) => {
    const marker = markerOf(`suggestion:${name}:${index}`);
    const which = parts.length > 1 ? [`Part ${index + 1} of ${parts.length}. They were verified only together.`] : [];
    return { part, marker, body: marker + [headlineOf(proposal), ...which, suggestionBlock(part)].join("\n\n") };
  });
  if (drafts.some(({ body }) => body.length > COMMENT_LIMIT)) return null;

  const standing = await ownComments(github, `/pulls/${pull}/comments`);
  const comments = drafts
    .filter(({ marker, part }) => !standing.some(({ body, line }) => line === part.last && body?.startsWith(marker)))
    .map(({ part: { file, first, last }, body }) => ({
      ...{ path: file, body, line: last, side: "RIGHT" },
      ...(first < last ? { start_line: first, start_side: "RIGHT" } : {}),
    }));
  const review = { commit_id: target.head, event: "COMMENT", body: "dbg has a verified patch.", comments };
  try {
    if (comments.length > 0) await github.send("POST", `/pulls/${pull}/reviews`, review);
  } catch (error) {
    // GitHub has the last word on which lines take a comment.
    if (error instanceof GitHubError && error.status === 422) return null;
    throw error;
  }
  const what = parts.length > 1 ? `${parts.length} suggested changes. Commit them as one batch` : "a suggested change";
  return { said: [`The patch is on the pull request as ${what}.`] };
}

/** Lines of a pull request's head, and what should stand in their place. */
interface Suggestion {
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

function suggestionBlock({ text }: Suggestion): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}suggestion\n${text}${fence}`;
}

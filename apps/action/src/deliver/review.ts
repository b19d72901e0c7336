import type { FileChange } from "@dbg/proposal";
import { digestOf } from "../digest.js";
import { GitHubError } from "../github/client.js";
import { markerOf, ownComments } from "../github/comments.js";
import { COMMENT_LIMIT, headlineOf } from "../text.js";
import type { Delivery, Job } from "./job.js";
import { suggestionBlock, suggestionsFor, type Suggestion } from "./suggestions.js";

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

import type { GitHub } from "./client.js";

export interface Comment {
  id: number;
  body?: string;
  user: { login: string } | null;
  /** A review comment's last line, in the present head. It is null or absent once the lines have changed. */
  line?: number | null;
}

/** The invisible first line by which a later run knows a comment. */
export const markerOf = (name: string): string => `<!-- dbg:${name} -->\n`;

/** Anyone can write a marker, so only the token's own comments count. */
export async function ownComments(github: GitHub, path: string): Promise<Comment[]> {
  const login = await github.login();
  return (await github.list<Comment>(path)).filter(({ user }) => user?.login === login);
}

export interface Note {
  pull: number;
  name: string;
  text: string;
  /** Whether it is worth a new comment, where there is none to update. */
  isNews: boolean;
}

/** Keeps one comment of each name on a pull request. */
export async function keepComment(github: GitHub, { pull, name, text, isNews }: Note): Promise<void> {
  const path = `/issues/${pull}/comments`;
  const marker = markerOf(name);
  const body = marker + text;
  const own = (await ownComments(github, path)).find((comment) => comment.body?.startsWith(marker));
  if (own && own.body !== body) await github.send("PATCH", `/issues/comments/${own.id}`, { body });
  if (!own && isNews) await github.send("POST", path, { body });
}

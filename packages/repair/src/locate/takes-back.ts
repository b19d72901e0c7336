import type { RecentChange } from "@dbg/runner";
import { tokensOf } from "../audit/tokens.js";
import { trimShared } from "../collections.js";

/** Neighbouring lines that a patch replaces, from `line` on. */
export interface ChangedLines {
  file: string;
  line: number;
  removed: readonly string[];
  added: readonly string[];
}

/** So many tokens beside an edit tell its place. */
const CONTEXT = 2;

/** Whether an edit only puts back what an uncommitted change took away, or takes away what it put in: a hunk or a value. */
export function takesBack({ file, line, removed, added }: ChangedLines, changes: readonly RecentChange[]): boolean {
  const hunks = changes.filter(
    (change) =>
      !change.commit &&
      change.file === file &&
      change.line <= line + removed.length &&
      line <= change.line + change.count,
  );
  const now = tokensOf(removed.join("\n"), file);
  const next = tokensOf(added.join("\n"), file);
  const { head, added: put, tail } = trimShared(now, next);
  const before = head.slice(-CONTEXT);
  const after = tail.slice(0, CONTEXT);
  if (next.length === 0)
    return hunks.some((hunk) => hunk.before.length === 0 && hunk.count <= removed.length + 1 && now.length > 0);

  const old = spaced(tokensOf(hunks.flatMap((hunk) => hunk.before).join("\n"), file));
  const sides = [
    [...before, ...put],
    [...put, ...after],
  ].filter(({ length }) => length > put.length);
  const forms = put.length > 0 && sides.length > 0 ? sides : [[...before, ...put, ...after]];
  return forms.some((form) => old.includes(spaced(form)));
}

const spaced = (tokens: readonly string[]): string => `\0${tokens.join("\0")}\0`;

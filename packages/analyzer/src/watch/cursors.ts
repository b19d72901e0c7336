import fs from "node:fs";
import { asUtf8, chunksOf, peek, storageOf } from "../read/bytes.js";
import type { Source } from "../read/sources.js";
import type { Task } from "../read/task.js";
import { hash } from "../tally/tally.js";

/** How far one file has been read. Rotation renames, copies or packs a file, and none of these changes how it begins. */
export interface Cursor {
  inode: string;
  /** Of its first line. */
  head: number;
  offset: number;
  lines: number;
  /** The size and time at which it was last looked at. */
  stamp: string;
}

const LONGEST_HEAD = 4096;

/** What is new in each file, with the cursor to move once that is read. Files that have no whole line yet have neither. */
export async function whatIsNew(
  sources: readonly Source[],
  cursors: readonly Cursor[],
): Promise<{ cursor: Cursor; task: Task | null }[]> {
  const files = [];
  for (const source of sources) {
    const stats = fs.statSync(source.path, { throwIfNoEntry: false });
    const inode = `${stats?.dev} ${stats?.ino}`;
    const stamp = `${source.bytes} ${source.modifiedAt}`;
    const unchanged = cursors.find((cursor) => cursor.inode === inode && cursor.stamp === stamp);
    const head = unchanged?.head ?? (await headOf(source.path));
    if (head !== null) files.push({ source, inode, stamp, head, unchanged });
  }

  const own = files.map(({ inode, head }) => cursors.find((cursor) => cursor.inode === inode && cursor.head === head));
  const free = cursors.filter((cursor) => !own.includes(cursor));
  return files.flatMap(({ source, inode, stamp, head, unchanged }, index) => {
    if (unchanged) return { cursor: unchanged, task: null };
    const isPlain = storageOf(peek(source.path, 0)) === "utf8";
    const inherited = own[index] ?? free.find((cursor) => cursor.head === head);
    // A copy that rotation is making, while the original is still there, is read once the original has gone.
    if (!inherited && /\.(\d+|gz)$|-\d{8}$/.test(source.path) && own.some((cursor) => cursor?.head === head)) return [];
    if (inherited && free.includes(inherited)) free.splice(free.indexOf(inherited), 1);
    const isCut = inherited !== undefined && isPlain && source.bytes < inherited.offset;
    const { offset = 0, lines = 0 } = (!isCut && inherited) || {};
    // A file is another side than its namesake before the rotation, and the same as it was before its renaming.
    const task: Task = {
      source: { ...source, side: hash(`${head} ${own[index] || !inherited ? inode : inherited.inode}`) },
      start: offset,
      end: isPlain ? source.bytes : undefined,
      isPlain,
      isGrowing: true,
      linesBefore: lines,
    };
    return { cursor: { inode, head, offset, lines, stamp }, task };
  });
}

async function headOf(file: string): Promise<number | null> {
  let text = "";
  try {
    for await (const chunk of asUtf8(chunksOf(file))) {
      text += chunk.toString("latin1");
      const [line] = /\S[^\n]*\n/.exec(text.slice(0, LONGEST_HEAD)) ?? [];
      if (line !== undefined || text.length >= LONGEST_HEAD) return hash(line ?? text.slice(0, LONGEST_HEAD));
    }
  } catch {
    // It has just gone, or is still being packed.
  }
  return null;
}

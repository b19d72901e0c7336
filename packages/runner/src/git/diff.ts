import { isUtf8 } from "node:buffer";

/** A hunk of a diff made without context. A side with no lines starts at the line that follows the gap. */
export interface Hunk {
  oldStart: number;
  oldCount: number;
  newStart: number;
  newCount: number;
  removed: string[];
}

export interface FileDiff {
  /** Null for a file that the diff creates. */
  from: string | null;
  /** Null for a file that the diff deletes. */
  to: string | null;
  hunks: Hunk[];
}

/** Reads git's patch format, made with `-U0` and the prefixes `a/` and `b/`. Binary files and modes are left out. */
export function parseDiff(bytes: Buffer): FileDiff[] {
  // One character for each byte until a line stands alone: the files in one diff may differ in their encodings.
  const sections = `\n${bytes.toString("latin1")}`.split("\ndiff --git ").slice(1);
  return sections.flatMap((section) => {
    const [header = "", ...hunks] = section.split("\n@@ ");
    const field = (name: string): string | undefined => new RegExp(`\n${name} ([^\t\n]*)`).exec(header)?.[1];
    const from = pathIn(field("rename from"), "") ?? pathIn(field("---"), "a/");
    const to = pathIn(field("rename to"), "") ?? pathIn(field("\\+\\+\\+"), "b/");
    return from === null && to === null ? [] : [{ from, to, hunks: hunks.flatMap(parseHunk) }];
  });
}

function parseHunk(text: string): Hunk[] {
  const numbers = /^-(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(text);
  if (!numbers) return [];
  const [oldStart = 0, oldCount = 0, newStart = 0, newCount = 0] = numbers
    .slice(1)
    .map((digits) => Number(digits ?? 1));
  const removed = text
    .split("\n")
    .slice(1)
    .filter((line) => line.startsWith("-"));
  return [
    {
      oldStart: oldCount === 0 ? oldStart + 1 : oldStart,
      oldCount,
      newStart: newCount === 0 ? newStart + 1 : newStart,
      newCount,
      removed: removed.map((line) => decode(line.slice(1).replace(/\r$/, ""))),
    },
  ];
}

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

function pathIn(field: string | undefined, prefix: string): string | null {
  if (field === undefined || field === "/dev/null") return null;
  const unescape = (_: string, code: string): string =>
    code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code);
  const name = field.startsWith('"') ? field.slice(1, -1).replace(/\\([0-7]{3}|.)/g, unescape) : field;
  return decode(name.slice(prefix.length));
}

function decode(latin1: string): string {
  const bytes = Buffer.from(latin1, "latin1");
  return isUtf8(bytes) ? bytes.toString() : latin1;
}

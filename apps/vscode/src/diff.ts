export interface Hunk {
  /** Its first line in the old file, from 0. */
  start: number;
  /** Each line keeps its ending. */
  before: string[];
  after: string[];
}

export interface FileDiff {
  file: string;
  /** As in `git apply`, the path in a `diff --git` starts at the repository's top, and any other at the project. */
  fromTop: boolean;
  /** dbg writes a change to a file that is not UTF-8 in git's binary form. */
  isBinary: boolean;
  hunks: Hunk[];
}

/** Reads the diffs that dbg writes, which never rename a file. */
export function parseDiff(diff: string): FileDiff[] {
  const files: FileDiff[] = [];
  const lines = splitLines(diff);
  let afterGitHeader = false;
  for (let line = lines.shift(); line !== undefined; line = lines.shift()) {
    const current = files.at(-1);
    if (line.startsWith("diff --git ")) {
      const both = line.slice("diff --git ".length, -1);
      files.push({ file: fileName(both.slice(0, (both.length - 1) / 2)), fromTop: true, isBinary: false, hunks: [] });
      afterGitHeader = true;
    } else if (line.startsWith("--- ")) {
      const next = lines.shift() ?? "";
      const name = (line === "--- /dev/null\n" ? next : line).slice(4).replace(/\t?\n$/, "");
      if (!afterGitHeader) files.push({ file: fileName(name), fromTop: false, isBinary: false, hunks: [] });
      afterGitHeader = false;
    } else if (line.startsWith("@@ ")) current?.hunks.push(takeHunk(line, lines));
    else if (line === "GIT binary patch\n" && current) current.isBinary = true;
    else if (line === "\n") afterGitHeader = false;
  }
  return files;
}

/** The text with the hunks applied, for display only. Null if their lines are no longer there. */
export function patched(text: string, hunks: Hunk[]): string | null {
  const lines = splitLines(text);
  for (const { start, before, after } of hunks.toReversed()) {
    const fits = (at: number): boolean => before.every((line, index) => lines[at + index] === line);
    const places = fits(start) ? [start] : [...lines.keys()].filter(fits);
    if (places[0] === undefined || places.length > 1) return null;
    lines.splice(places[0], before.length, ...after);
  }
  return lines.join("");
}

/** Goes by the header's counts, since a removed line may itself start with `-- `. */
function takeHunk(header: string, lines: string[]): Hunk {
  const [, first = "1", removed = "1", added = "1"] = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?/.exec(header) ?? [];
  const hunk: Hunk = { start: Number(first) - (removed === "0" ? 0 : 1), before: [], after: [] };
  while (lines.length > 0 && (hunk.before.length < Number(removed) || hunk.after.length < Number(added))) {
    let line = lines.shift() ?? "";
    if (lines[0]?.startsWith("\\")) {
      lines.shift();
      line = line.slice(0, -1);
    }
    if (!line.startsWith("+")) hunk.before.push(line.slice(1));
    if (!line.startsWith("-")) hunk.after.push(line.slice(1));
  }
  return hunk;
}

function fileName(name: string): string {
  if (!name.startsWith('"')) return name.slice("a/".length);
  return name
    .slice('"a/'.length, -1)
    .replace(/\\(\d{3}|.)/g, (_, code: string) => (code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : code));
}

function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

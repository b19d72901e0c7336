import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { sideOf } from "./lines.js";
import type { FileChange, FilePatch, Hunk } from "./types.js";

/** Writes one file's part of a diff. `prefix` is the project's path in its repository: empty, or ending in a slash. */
export function formatDiff(change: FileChange, patch: FilePatch, prefix: string): string {
  const fromTop = prefix + patch.file;
  // The diff travels as a JSON string, which can carry only UTF-8 text.
  if (patch.encoding !== "utf8" || change.before?.includes(0) || change.after?.includes(0)) {
    return gitHeader(fromTop, patch) + formatBinary(change);
  }
  // An empty file has only a header. The blank line ends it, or a plain diff after it would be read as its rest.
  if (patch.hunks.length === 0) return `${gitHeader(fromTop, patch)}\n`;

  // git reads the paths of a `diff --git` from the repository's top, and those of a plain diff from where it runs.
  // So a plain diff suits a project in a subfolder, and a copy of that project too.
  if (prefix !== "" && !looksPrefixed(patch.file, prefix)) return formatText(patch.file, patch);
  return gitHeader(fromTop, patch) + formatText(fromTop, patch);
}

/** git strips the prefix from a plain diff's path that happens to start with it, as `app/app/main.js` would. */
function looksPrefixed(file: string, prefix: string): boolean {
  return [file, `a/${file}`, `b/${file}`].some((name) => name.startsWith(prefix));
}

function gitHeader(file: string, { change }: FilePatch): string {
  const mode = { create: "new file mode 100644\n", delete: "deleted file mode 100644\n", modify: "" }[change];
  return `diff --git ${quote(`a/${file}`)} ${quote(`b/${file}`)}\n${mode}`;
}

function formatText(file: string, { change, hunks }: FilePatch): string {
  // The tab tells where a name with spaces ends.
  const end = file.includes(" ") ? "\t" : "";
  const oldName = change === "create" ? "/dev/null" : quote(`a/${file}`) + end;
  const newName = change === "delete" ? "/dev/null" : quote(`b/${file}`) + end;
  return `--- ${oldName}\n+++ ${newName}\n${hunks.map(formatHunk).join("")}`;
}

export function formatHunk({ oldStart, newStart, lines }: Hunk): string {
  const ranges = `-${range(oldStart, sideOf(lines, "old").length)} +${range(newStart, sideOf(lines, "new").length)}`;
  const body = lines.map((line) => (line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`));
  return `@@ ${ranges} @@\n${body.join("")}`;
}

function range(start: number, length: number): string {
  if (length === 1) return `${start}`;
  // An empty range is named by the line before it.
  return `${length === 0 ? start - 1 : start},${length}`;
}

/** Quotes as git does with `core.quotePath` off: accents stay readable. */
function quote(name: string): string {
  // eslint-disable-next-line no-control-regex
  const escaped = name.replace(/["\\\u0000-\u001f\u007f]/g, (character) =>
    '"\\'.includes(character) ? `\\${character}` : `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  return escaped === name ? name : `"${escaped}"`;
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE85 = `0123456789${LETTERS}!#$%&()*+-;<=>?@^_\`{|}~`;

/** git's binary form: both blobs' full ids, the new bytes, and the old ones for `git apply --reverse`. */
function formatBinary({ before, after }: FileChange): string {
  return `index ${blobId(before)}..${blobId(after)}\nGIT binary patch\n${literal(after)}${literal(before)}`;
}

function blobId(bytes: Buffer | null): string {
  return bytes ? createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex") : "0".repeat(40);
}

function literal(bytes: Buffer | null): string {
  const packed = deflateSync(bytes ?? "");
  let text = `literal ${bytes?.length ?? 0}\n`;
  for (let start = 0; start < packed.length; start += LETTERS.length) {
    // A line's first letter says how many bytes it holds.
    const line = packed.subarray(start, start + LETTERS.length);
    text += `${LETTERS.charAt(line.length - 1)}${base85(line)}\n`;
  }
  return `${text}\n`;
}

function base85(bytes: Buffer): string {
  const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  let text = "";
  for (let start = 0; start < padded.length; start += 4) {
    const word = padded.readUInt32BE(start);
    for (let power = 4; power >= 0; power--) text += BASE85.charAt(Math.floor(word / 85 ** power) % 85);
  }
  return text;
}

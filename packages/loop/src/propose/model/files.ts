/** The project's files, as a model may see them: its own files but for those of secrets, and redacted. */
import path from "node:path/posix";
import { DbgError, REDACTED } from "@dbg/core";
import { decodeText, isSecretFile, type Snapshot } from "@dbg/runner";
import { truncated } from "../../wording.js";

const MOST = { lines: 200, columns: 300, matches: 40, matchesInFile: 8, names: 100, bytes: 2 ** 20 };

/** Gives what hides the secrets in a text that quotes some files. */
export type Redactor = (files: readonly string[]) => (text: string) => string;

interface Line {
  number: number;
  text: string;
}

/** A file's lines from one on, or what a folder holds. */
export function read(name: string, from: number, snapshot: Snapshot, redactor: Redactor): string {
  const file = path.normalize(name).replace(/\/$/, "");
  const files = shownFiles(snapshot);
  if (!files.includes(file)) {
    const folder = file === "." ? "" : `${file}/`;
    const within = files.filter((one) => one.startsWith(folder));
    const names = new Set(within.map((one) => folder + one.slice(folder.length).replace(/\/.*/, "/")));
    if (names.size > 0) return listed([...names], MOST.names);
    throw new DbgError("no_such_file", `${name} is not among the project's files, or is ignored or holds secrets.`, {
      hint: 'Name it from the project\'s root, which "." lists.',
    });
  }
  const text = textOf(file, snapshot);
  if (text === null) return `${file} is not text, or is too large.`;
  const lines = linesOf(text, redactor([file])).filter(({ number }) => number >= from);
  return listed(lines.map(shown), MOST.lines) || `${file} has no line ${from}.`;
}

/** The names of files and the lines that hold a text, whatever its case. */
export function search(wanted: string, under: string, snapshot: Snapshot, redactor: Redactor): string {
  const holds = (text: string): boolean => text.toLowerCase().includes(wanted.toLowerCase());
  const start = path.normalize(under).replace(/^\.(\/|$)/, "");
  const files = shownFiles(snapshot).filter((file) => file.startsWith(start));
  const found = files.filter(holds).slice(0, MOST.matchesInFile);
  for (const file of files) {
    if (found.length > MOST.matches) return `${found.join("\n")}\n… There may be more. Search in one folder.`;
    const text = textOf(file, snapshot);
    if (text === null || !holds(text)) continue;
    // Among the redacted lines, or a secret could be guessed letter by letter.
    const lines = linesOf(text, redactor([file])).filter((line) => holds(line.text));
    const matches = lines.map((line) => `${file}:${shown(line)}`);
    if (matches.length > 0) found.push(...listed(matches, MOST.matchesInFile).split("\n"));
  }
  return found.join("\n") || "Nothing holds that text.";
}

const shownFiles = ({ files }: Snapshot): string[] => files.filter((file) => !isSecretFile(file));

const shown = ({ number, text }: Line): string => `${number}: ${truncated(text, MOST.columns)}`;

const listed = (lines: readonly string[], most: number): string =>
  [...lines.slice(0, most), ...(lines.length > most ? [`… and ${lines.length - most} more`] : [])].join("\n");

function textOf(file: string, snapshot: Snapshot): string | null {
  const bytes = snapshot.read(file);
  const text = bytes && bytes.length <= MOST.bytes ? decodeText(bytes).text : null;
  return text === null || text.includes("\0") ? null : text.replaceAll("\r\n", "\n").replace(/\n$/, "");
}

/** The text is redacted whole, since a secret may span lines. Those after it keep their numbers. */
function linesOf(whole: string, hide: (text: string) => string): Line[] {
  const original = whole.split("\n");
  let number = 0;
  return hide(whole)
    .split("\n")
    .map((text) => {
      number = Math.max(number, text.includes(REDACTED) ? -1 : original.indexOf(text, number)) + 1;
      return { number, text };
    });
}

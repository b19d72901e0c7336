import path from "node:path/posix";
import { REDACTED } from "@dbg/core";
import { decodeText, encodeText, type Snapshot } from "@dbg/runner";
import { uniq } from "es-toolkit";
import type { Build } from "../build/places.js";
import type { Evidence } from "../proposers/proposer.js";
import { withDefinitions } from "../syntax/definitions.js";
import { replaced } from "./replace.js";

export const REPLY_FORMAT = `Answer with a line that starts with "CAUSE:" and gives the cause in a sentence, a line that starts with "STRATEGY:" and
names yours, and then one block like this for each edit. Copy the old lines exactly. To make a file, leave them out.

path/of/the/file
<<<<<<< SEARCH
the old lines
=======
the new lines
>>>>>>> REPLACE`;

/** `old` is null for code that stands alone, whose definitions take the place of those with the same names. */
interface Edit {
  /** The text just before it, which may name its file. */
  lead: string;
  file?: string;
  old: string | null;
  text: string;
}

const BLOCK = /^<{5,9} ?SEARCH[^\n]*\n([^]*?)^={5,9}[ \t]*\n([^]*?)^>{5,9} ?REPLACE/gm;
const FENCE = /^[ \t]*(`{3,})([^\n`]*)\n([^]*?)^[ \t]*\1[ \t]*$/gm;

/**
 * The files as a model's reply would leave them, or why it cannot be used. Models depart from the format that they are
 * asked for, so a unified diff and whole functions are read too.
 */
export function changesInReply(reply: string, evidence: Evidence, snapshot: Snapshot): Build | string {
  const said = reply.replace(/<think>[^]*?<\/think>/g, "").replaceAll("\r\n", "\n");
  const edits = [blocksIn, hunksIn, fencesIn].map((read) => read(said)).find(({ length }) => length > 0) ?? [];
  const changes = changesBy(edits, evidence, snapshot);
  if (typeof changes === "string" || changes.size > 0) return changes;
  return `the reply changes no file: ${said.trim().slice(0, 200) || "it is empty"}`;
}

/** The files as some replacements would leave them, or why those cannot be made. An empty `old` makes a file. */
export function changesInEdits(
  edits: readonly { file: string; old: string; text: string }[],
  evidence: Evidence,
  snapshot: Snapshot,
): Build | string {
  const asLines = (text: string): string => text.replaceAll("\r\n", "\n").replace(/(?<=[^\n])$/, "\n");
  const named = edits.map(({ file, old, text }) => ({
    lead: "",
    file: path.normalize(file),
    old: asLines(old),
    text: asLines(text),
  }));
  // An ignored file is in the snapshot, but is no part of the project.
  const foreign = named.find(({ file }) => !snapshot.files.includes(file) && snapshot.read(file));
  return foreign ? `no patch can change ${foreign.file}` : changesBy(named, evidence, snapshot);
}

function changesBy(edits: readonly Edit[], { codebase, suspects }: Evidence, snapshot: Snapshot): Build | string {
  const likely = uniq(
    [...suspects.map(({ source }) => source), ...codebase.sources.slice(0, 50)].map((one) => one.path),
  );
  const changes = new Map<string, Buffer>();
  let last: string | undefined;

  for (const { lead, file: given, old, text } of edits) {
    const named = given ?? fileIn(lead, old === "", snapshot) ?? (old === null ? undefined : last);
    if (named !== undefined && !canBeFile(named, [...snapshot.files, ...changes.keys()]))
      return `no patch can make a file at ${named}`;
    const attempts = (named === undefined ? likely : [named]).map((file) => () => {
      const bytes = changes.get(file) ?? snapshot.read(file);
      const { text: before, encoding } = decodeText(bytes ?? Buffer.alloc(0));
      const after =
        old === null
          ? withDefinitions(file, before, text)
          : replaced(before, revealed(old, before), revealed(text, before));
      if (after !== null) changes.set((last = file), encodeText({ text: after, encoding }));
      return after !== null;
    });
    // Code that stands alone may be only an illustration.
    if (attempts.some((attempt) => attempt()) || old === null) continue;
    return `these old lines are not in ${named ?? "the source"}, or are there more than once: ${old.slice(0, 400)}`;
  }
  for (const [file, bytes] of changes) if (snapshot.read(file)?.equals(bytes)) changes.delete(file);
  return changes;
}

/** A model copies a line as the brief shows it. Where only one line of the file fits that, it gets its secret back. */
function revealed(copy: string, original: string): string {
  if (!copy.includes(REDACTED)) return copy;
  const lines = original.split("\n").map((line) => line.trim());
  return copy.replace(/\S.*/g, (line) => {
    const [head = "", ...rest] = line.trimEnd().split(REDACTED);
    const tail = rest.at(-1);
    const fitting = tail === undefined ? [] : lines.filter((own) => own.startsWith(head) && own.endsWith(tail));
    return fitting.length === 1 && rest.every((part) => fitting[0]?.includes(part)) ? fitting.join("") : line;
  });
}

const canBeFile = (file: string, others: readonly string[]): boolean =>
  !/(^|\/)\.(git|\.)?(\/|$)|^\/|\/$/i.test(file) &&
  !others.some((other) => file.startsWith(`${other}/`) || other.startsWith(`${file}/`));

function blocksIn(reply: string): Edit[] {
  let end = 0;
  return Array.from(reply.matchAll(BLOCK), (match) => {
    const lead = reply.slice(end, match.index);
    end = match.index + match[0].length;
    return { lead, old: match[1] ?? "", text: match[2] ?? "" };
  });
}

/** A model's line numbers are seldom right, so each hunk is found by its text. */
function hunksIn(reply: string): Edit[] {
  return [
    ...reply.matchAll(/^\+\+\+ (?:b\/)?(\S+).*\n((?:(?!--- \S.*\n\+\+\+ )(?:[-+ @\\].*)?\n|[-+ ].*$(?![^]))+)/gm),
  ].flatMap(([, lead = "", body = ""]) =>
    body
      .split(/^@@.*\n/m)
      .map((hunk) => hunk.replace(/\n+$/, "").split("\n"))
      .filter((lines) => lines.some((line) => /^[-+]/.test(line)))
      .map((lines) => {
        const side = (mark: string): string =>
          lines
            .flatMap((line) => (line === "" || line[0] === " " || line[0] === mark ? `${line.slice(1)}\n` : []))
            .join("");
        return { lead, old: side("-"), text: side("+") };
      }),
  );
}

function fencesIn(reply: string): Edit[] {
  return Array.from(reply.matchAll(FENCE), (match) => ({
    lead: `${reply.slice(0, match.index).slice(-200)}${match[2] ?? ""}`,
    old: null,
    text: match[3] ?? "",
  }));
}

/** The last file of the project that the last lines of a text name. One that `mayBeNew` need not exist. */
function fileIn(lead: string, mayBeNew: boolean, { files }: Snapshot): string | undefined {
  const line = lead.split("\n").findLast((one) => !/^\s*(`{3,}\w*)?\s*$/.test(one)) ?? "";
  const names = (line.match(/[\w@$./[\]-]+\.\w+/g) ?? []).map((name) => path.normalize(name)).reverse();
  const whole = files.find((file) => file.includes(" ") && line.includes(file));
  const known = names.flatMap(
    (name) => files.find((file) => file === name) ?? files.filter((file) => file.endsWith(`/${name}`)).slice(0, 1),
  );
  return whole ?? (mayBeNew ? names.find((name) => !/^(\/|\.\.\/)/.test(name)) : known[0]);
}

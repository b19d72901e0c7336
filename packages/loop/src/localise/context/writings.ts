import path from "node:path/posix";
import type { Visit } from "@dbg/repair";
import { decodeText, isSecretFile, type Snapshot } from "@dbg/runner";
import { escapeRegExp } from "es-toolkit";
import { linesOf, type Piece } from "./fit.js";

const DOCS = { most: 200, largestBytes: 300_000 };
const LONGEST_SECTION = 30;
const LONGEST_NOTE = 8;

/** A note so many lines from a function is still about it. */
const NEAR_LINES = 10;

/** Docs are searched for this many of the weightiest units. */
const UNITS_LOOKED_UP = 8;

/** A part of a document, from one heading to the next. */
export interface Section {
  file: string;
  line: number;
  heading: string;
  lines: string[];
}

/** The `AIDEV-*` comments in the files that a walk came to. One in or near a unit weighs as that does. */
export function notesNear(visits: readonly Visit[]): Piece[] {
  const sources = new Set(visits.map(({ unit }) => unit.source).filter(({ text }) => text.includes("AIDEV-")));
  return [...sources].flatMap((source) => {
    const lines = linesOf(source.text);
    const own = visits.filter(({ unit }) => unit.source === source);
    return lines.flatMap((text, index): Piece[] => {
      const title = /\bAIDEV-[A-Z]+\b.*/.exec(text)?.[0].replace(/\s*\*\/.*/, "");
      const near = own.find(
        ({ unit }) => unit.firstLine - NEAR_LINES <= index + 1 && index < unit.lastLine + NEAR_LINES,
      );
      const visit = near ?? own[0];
      if (title === undefined || !visit) return [];
      const following = lines.slice(index + 1, index + LONGEST_NOTE);
      const end = following.findIndex((next) => !/^\s*(\/\/|#|\*)/.test(next) || next.includes("AIDEV-"));
      const note = [text, ...(end < 0 ? following : following.slice(0, end))];
      const weight = visit.weight * (near ? 0.9 : 0.35);
      return [{ kind: "note", title, file: source.path, line: index + 1, depth: visit.depth, weight, lines: note }];
    });
  });
}

export function sectionsIn(snapshot: Snapshot): Section[] {
  const docs = snapshot.files.filter((file) => /\.(mdx?|rst|adoc)$|(^|\/)README(\.txt)?$/i.test(file));
  return docs
    .filter((file) => !isSecretFile(file))
    .sort((a, b) => a.split("/").length - b.split("/").length)
    .slice(0, DOCS.most)
    .flatMap((file) => {
      const bytes = snapshot.read(file);
      return bytes && bytes.length <= DOCS.largestBytes ? sectionsOf(file, linesOf(decodeText(bytes).text)) : [];
    });
}

function sectionsOf(file: string, lines: readonly string[]): Section[] {
  const sections: Section[] = [];
  let isFenced = false;
  for (const [index, text] of lines.entries()) {
    if (text.startsWith("```")) isFenced = !isFenced;
    const isUnderlined = /^(={3,}|-{3,}|~{3,})\s*$/.test(lines[index + 1] ?? "") && text.trim() !== "";
    const heading = isFenced ? undefined : isUnderlined ? text.trim() : /^(?:#+|=+) +(.*\S)/.exec(text)?.[1];
    const last = sections.at(-1);
    if (last && heading === undefined && last.lines.length < LONGEST_SECTION) last.lines.push(text);
    else sections.push({ file, line: index + 1, heading: heading ?? last?.heading ?? file, lines: [text] });
  }
  return sections;
}

/** The sections that name some code or its file. */
export function docsAbout(visits: readonly Visit[], sections: readonly Section[]): Piece[] {
  const topics = visits.slice(0, UNITS_LOOKED_UP).map((visit) => ({ visit, pattern: mentionOf(visit) }));
  return sections.flatMap(({ file, line, heading, lines }): Piece[] => {
    const text = lines.join("");
    const topic = topics.find(({ pattern }) => pattern.test(text));
    if (!topic) return [];
    const { weight, depth } = topic.visit;
    const share = /change(log|s)|history/i.test(file) ? 0.2 : topic.pattern.test(lines[0] ?? "") ? 0.65 : 0.5;
    return [{ kind: "doc", title: heading, file, line, depth, weight: share * weight, lines }];
  });
}

/** A name that is also a plain word counts only where it is written as code, or in a heading. */
function mentionOf({ unit: { names, source } }: Visit): RegExp {
  const forms = names
    .filter((name) => name !== "default")
    .map(escapeRegExp)
    .map((name) =>
      /[a-z][A-Z]|\w_\w/.test(name) ? `\\b${name}\\b` : `\`${name}\\b|\\b${name}\\(|^#+ .*\\b${name}\\b`,
    );
  const file = /^(index|__init__|main)\./.test(path.basename(source.path)) ? source.path : path.basename(source.path);
  return new RegExp([...forms, `\\b${escapeRegExp(file)}\\b`].join("|"), "m");
}

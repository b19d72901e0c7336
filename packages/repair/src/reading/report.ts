import { frameLocator, readTraces, type ProjectFrame, type Snapshot } from "@dbg/runner";
import { minBy, range, uniqBy } from "es-toolkit";
import type { Codebase } from "../project/codebase.js";
import { namedFunctions } from "../written-tests/seam.js";
import { mentionsIn, piecesOf, type Mention } from "./mentions.js";

/** A pasted trace or a person's report, read against the project. */
export interface Report {
  readonly text: string;
  /** Null if it names no class of error. */
  readonly type: string | null;
  /** Empty if it quotes none. */
  readonly message: string;
  /** Those of the project, innermost first, at today's lines. */
  readonly frames: readonly ProjectFrame[];
  /** Without frames: the places that its words point to, the likeliest first. */
  readonly mentions: readonly Mention[];
}

export function readReport(text: string, codebase: Codebase, snapshot: Snapshot): Report {
  const locate = frameLocator(snapshot);
  const traces = readTraces(text).map((trace) => ({
    ...trace,
    frames: trace.frames.flatMap((frame) => locate(frame) ?? []),
  }));
  const { type = null, message = "", frames = [] } = traces.find(({ frames }) => frames.length > 0) ?? traces[0] ?? {};
  if (frames.length > 0) {
    const moved = frames.map((frame, depth) =>
      atTodaysLine(frame, depth === 0 ? message : "", frames[depth - 1]?.function ?? null, codebase),
    );
    return { text, type, message, frames: uniqBy(moved, ({ file, line }) => `${file}:${line}`), mentions: [] };
  }
  const mentions = mentionsIn(text, message, codebase);
  return { text, type, message: message || (mentions[0]?.message ?? ""), frames: [], mentions };
}

/**
 * The trace may be of another version, or of a build. If its line cannot be the one, take that line of its function
 * which fits: by the `message` for the innermost frame, or else by the function that it called.
 */
function atTodaysLine(frame: ProjectFrame, message: string, called: string | null, codebase: Codebase): ProjectFrame {
  const source = codebase.open(frame.file);
  const namesakes = source ? namedFunctions(source).filter(({ name }) => name === frame.function) : [];
  const distance = ({ first, last }: { first: number; last: number }): number =>
    Math.max(0, first - frame.line, frame.line - last);
  const span = minBy(namesakes, distance);
  if (!source || !span) return frame;

  const clue =
    called ??
    /\((?:reading|setting) '(.*)'\)/.exec(message)?.[1] ??
    /([\w$]+) is not (?:a function|defined)/.exec(message)?.[1];
  const fits = (line: number): boolean => {
    const text = source.lineText(line).replace(line === span.first ? span.name : "", "");
    const throwsIt = /\b(throw|raise)\b/.test(text) && piecesOf(text).some((piece) => message.includes(piece));
    return throwsIt || (clue !== undefined && text.split(/[^\w$]+/).includes(clue));
  };
  const text = source.lineText(frame.line);
  const isCode = distance(span) === 0 && /^\s*[^\s/#*}]/.test(text);
  // A key in brackets, or a function under another name, need not be spelt out.
  const mayHide = called !== null || /\[|\b(throw|raise)\b/.test(text);
  if (isCode && (fits(frame.line) || (mayHide && frame.line > span.first))) return frame;
  const nearest = minBy(range(span.first + 1, span.last + 1).filter(fits), (line) => Math.abs(line - frame.line));
  return { ...frame, line: nearest ?? (isCode ? frame.line : Math.min(span.first + 1, span.last)) };
}

import { namedFunctions, type Codebase } from "@dbg/repair";
import { frameLocator, readTraces, type ProjectFrame, type Snapshot } from "@dbg/runner";
import { mentionsIn, type Mention } from "./mentions.js";
import { quotedIn } from "./same-error.js";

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
      atTodaysLine(frame, depth === 0 ? quotedIn(message) : [frames[depth - 1]?.function ?? ""], codebase),
    );
    return {
      text,
      type,
      message,
      frames: [...new Map(moved.map((frame) => [`${frame.file}:${frame.line}`, frame])).values()],
      mentions: [],
    };
  }
  const mentions = mentionsIn(text, message, codebase);
  return { text, type, message: message || (mentions[0]?.message ?? ""), frames: [], mentions };
}

/**
 * The trace may be of another version, or of a build. If its line is no longer code of the function that it names, take
 * that function's line with one of the `clues`: a name that the message quotes, or the function that it called.
 */
function atTodaysLine(frame: ProjectFrame, clues: readonly string[], codebase: Codebase): ProjectFrame {
  const source = codebase.open(frame.file);
  const namesakes = source ? namedFunctions(source).filter(({ name }) => name === frame.function) : [];
  const distance = ({ first, last }: { first: number; last: number }): number =>
    Math.max(0, first - frame.line, frame.line - last);
  const [span] = namesakes.sort((a, b) => distance(a) - distance(b));
  if (!source || !span) return frame;

  const lines = Array.from({ length: span.last - span.first + 1 }, (_, index) => span.first + index);
  const hasClue = (line: number): boolean =>
    source
      .lineText(line)
      .split(/[^\w$]+/)
      .some((word) => word !== "" && clues.includes(word));
  const isInside =
    frame.line > span.first && frame.line <= span.last && /^\s*[^\s/#*}]/.test(source.lineText(frame.line));
  const clued = lines.filter((line) => hasClue(line) && (line > span.first || lines.length === 1));
  if (isInside || (frame.line === span.first && (hasClue(frame.line) || clued.length === 0))) return frame;
  const throwing = lines.filter((line) => /\b(throw|raise)\b/.test(source.lineText(line)));
  return { ...frame, line: clued[0] ?? throwing[0] ?? Math.min(span.first + 1, span.last) };
}

import { stripVTControlCharacters } from "node:util";
import { parseStack, type StackFrame } from "@dbg/core";

export interface TraceFrame extends StackFrame {
  /** The line of code, where the trace quotes it. */
  code: string | null;
}

/** One error, as a text tells it. */
export interface Trace {
  /** Its class, without a module's name. Null if the text names none. */
  type: string | null;
  /** The first line. */
  message: string;
  /** Innermost first. */
  frames: TraceFrame[];
}

type Headline = Pick<Trace, "type" | "message">;

const LONGEST_LINE = 4000;

const HEADLINE = /(?<![\w./-])(?:\w+\.)*((?:[A-Z]\w*)?(?:Error|Exception))(?: \[\w+\])?(?:: *(.*)|$)/;
/** Beside a trace's frames, a class of any name will do. */
const ANY_HEADLINE = /^(?:\w+\.)*([A-Z]\w*)(?:: *(.*))?$/;
const CHAINED = /During handling of the above exception|was the direct cause of the following/;

/**
 * Finds the errors of Node and Python in a text, such as a log or a message from a person. Of a chain, the one that
 * surfaced comes before its causes. An error that is only mentioned has no frames.
 */
export function readTraces(text: string): Trace[] {
  const lines = stripVTControlCharacters(text)
    .replace(/^\uFEFF/, "")
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/)
    .flatMap(unescaped)
    .map((line) => line.slice(0, LONGEST_LINE).trimEnd());
  const traces = [...pythonTraces(lines), ...nodeTraces(lines)];
  return traces.length > 0 ? traces : looseTraces(lines);
}

/** A trace inside a JSON string is one line. */
function unescaped(line: string): string[] {
  if (!/\\n\s+(at |File )/.test(line)) return [line];
  return line
    .split(/(?<!\\)"/)
    .flatMap((part) =>
      part
        .replace(/\\(.)/g, (whole, char: string) => ({ n: "\n", r: "", '"': '"', "\\": "\\" })[char] ?? whole)
        .split("\n"),
    );
}

function headlineIn(line: string, pattern = HEADLINE): Headline | null {
  const [, type, message = ""] = pattern.exec(line) ?? [];
  if (type === undefined) return null;
  // A logger's own "Error:" may stand before the error's.
  return (type === "Error" && message.match(HEADLINE)?.index === 0 && headlineIn(message)) || { type, message };
}

function pythonTraces(lines: readonly string[]): Trace[] {
  const chains: Trace[][] = [];
  let open: Trace | null = null;
  let margin = 0;
  let isChained = false;
  for (const line of lines) {
    const at = line.indexOf('File "');
    if (CHAINED.test(line)) isChained = true;
    if (line.includes("Traceback (most recent")) open = null;
    if (at >= 0 && /", line \d/.test(line)) {
      if (!open) {
        open = { type: null, message: "", frames: [] };
        if (isChained && chains.length > 0) chains.at(-1)?.unshift(open);
        else chains.push([open]);
      }
      // What a log puts before each line is as wide as what stands before the frame's own indent.
      margin = Math.max(0, at - 2);
      isChained = false;
      const [frame = { location: "<unknown>", line: 0, column: null, function: null }] = parseStack(line.slice(at));
      open.frames.unshift({ ...frame, code: null });
    } else if (open) {
      const own: string = line.slice(margin);
      const innermost = open.frames[0];
      const headline: Headline | null = /^\s/.test(own) ? null : (headlineIn(own, ANY_HEADLINE) ?? headlineIn(line));
      if (headline) {
        Object.assign(open, headline);
        open = null;
      } else if (innermost && /\w/.test(own)) innermost.code ??= own.trim();
    }
  }
  return chains.flat().map((trace) => ({ ...trace, frames: trace.frames.filter(({ line }) => line > 0) }));
}

function nodeTraces(lines: readonly string[]): Trace[] {
  const traces: Trace[] = [];
  let open: Trace | null = null;
  let headline: Headline | null = null;
  let header: TraceFrame | null = null;
  for (const [index, line] of lines.entries()) {
    const [frame] = parseStack(line).filter(({ location }) => !location.endsWith(".py"));
    if (!frame) {
      if (line !== "" && !/^\s*\.\.\. /.test(line)) open = null;
      headline = headlineIn(line) ?? headline;
    } else if (frame.column === null && !/(^|\s)(at|❯) |\.(go|rb|php)\b/.test(line)) {
      // Node heads an uncaught error with its place and its line of code.
      header = { ...frame, code: /^\s*\^/.test(lines[index + 2] ?? "") ? (lines[index + 1]?.trim() ?? null) : null };
    } else if (open) open.frames.push({ ...frame, code: null });
    else {
      const told = headline ?? headlineIn(lines[index - 1]?.trim() ?? "", ANY_HEADLINE) ?? { type: null, message: "" };
      const isHeaded = header?.location === frame.location && header.line === frame.line;
      const frames = [{ ...frame, code: isHeaded ? (header?.code ?? null) : null }];
      if (header && !isHeaded && told.type === "SyntaxError") frames.unshift(header);
      traces.push((open = { ...told, frames }));
      headline = header = null;
    }
  }
  return traces;
}

/** What pytest and TAP print, and what people write: "a TypeError in src/cart.js, line 12". */
function looseTraces(lines: readonly string[]): Trace[] {
  const text = lines.join("\n");
  const mentions = Array.from(
    text.matchAll(
      /(?<![\w./\\@-])([\w./\\@-]{1,300}\.(?:[cm]?[jt]sx?|vue|svelte|py))`?(?::|,? \(?(?:at |on )?line )(\d+)/g,
    ),
    ([, location = "", line]) => ({ location, line: Number(line), column: null, function: null }),
  );
  const parsed = parseStack(text);
  const frames = (parsed.length > 0 ? parsed : mentions).map((frame) => ({ ...frame, code: null }));
  const headline = lines.map((line) => headlineIn(line)).find((found) => found?.message);
  const type = headline?.type ?? /\b[A-Z]\w+(?:Error|Exception)\b/.exec(text)?.[0] ?? null;
  return type === null && frames.length === 0 ? [] : [{ type, message: headline?.message ?? "", frames }];
}

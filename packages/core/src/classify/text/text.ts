import { byClassName, engineMessages } from "../families/javascript.js";
import type { Finding } from "../kinds.js";
import { byQuotedCode, byQuotedStatus } from "./codes.js";
import { byProgram } from "./programs.js";
import { byPythonClass, lastException } from "./python.js";
import { byWords } from "./words.js";

/** Alone, "Failed to fetch" is a browser's network error. Applications use the same words before a reason of their own. */
const FETCH_REASON = /(?:failed to fetch|fetch failed).{0,200}?: (.+)/i;

/** Judges a message, a traceback or a program's output. */
export function byText(raw: string): Finding | undefined {
  if (raw === "") return undefined;
  // eslint-disable-next-line no-control-regex
  const plain = raw.replace(/\x1b\[[\d;]{0,20}m/g, "").replace(/\r\n?/g, "\n");
  const exception = lastException(plain);
  const text = withoutSource(exception ?? plain);
  const className = /^(?:Uncaught )?(?:\w{1,40}\.){0,8}([A-Z]\w{1,60})(?::|$)/m.exec(text)?.[1] ?? "";
  const prose = withoutNames(text);
  return (
    byPythonClass(className, text, exception !== undefined) ??
    engineMessages(text) ??
    byProgram(text) ??
    byQuotedCode(text, prose) ??
    byQuotedStatus(text) ??
    byWords(FETCH_REASON.exec(prose)?.[1] ?? "") ??
    byWords(prose) ??
    byClassName(className)
  );
}

/** Drops stack frames, the echo of a failed command, and the line of source above a caret. */
function withoutSource(text: string): string {
  const isCaret = (line = ""): boolean => /^[\^~]+$/.test(line.trim());
  const isFrame = (line: string): boolean => /^\s+at |^(?:Error: )?Command failed: /.test(line);
  const lines = text.split("\n");
  return lines.filter((line, at) => !isFrame(line) && !isCaret(line) && !isCaret(lines[at + 1])).join("\n");
}

/** Blanks what the user named: a file called `timeout.log` is no timeout. Quoted sentences stay. */
function withoutNames(text: string): string {
  return text
    .replace(/\S+/g, (word) => (/[/\\]|\w\.[a-z]{1,4}\b/.test(word) && !/^i\/o$/i.test(word) ? blank(word) : word))
    .replace(/(?<!\w)(['"`])[^\s'"`]{1,100}\1|‘[^\s‘’]{1,100}’/g, "_");
}

const blank = (word: string): string => (word.endsWith(":") ? "_:" : "_");

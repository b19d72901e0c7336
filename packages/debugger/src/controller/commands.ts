import { DbgError, isDbgError } from "@dbg/core";
import { nearest } from "./nearest.js";

/** A line without a file is in the current one. */
export type Where = { file?: string; line: number } | { function: string };

export type Command =
  | { name: "break"; where: Where; condition?: string; temporary: boolean }
  | { name: "trace"; where: Where; expression: string }
  | { name: "clear"; ids: number[] }
  | { name: "print"; expression: string; pretty: boolean }
  | { name: "list"; first?: number; last?: number; again: boolean }
  | { name: "up" | "down"; count: number }
  | { name: Plain };

type Plain = "breakpoints" | "continue" | "next" | "step" | "return" | "args" | "locals" | "where" | "quit";

interface Syntax {
  /** Separated by spaces. */
  names: string;
  example: string;
  /** Whether nothing may follow the name. */
  bare?: boolean;
  /** Takes what follows the name, and gives nothing if that makes no sense. */
  parse(rest: string): Command | undefined;
}

const SYNTAX: readonly Syntax[] = [
  {
    names: "b break",
    example: "b src/cart.js:12 if total > 3",
    parse: (rest) => (rest ? parseBreak(rest, false) : { name: "breakpoints" }),
  },
  { names: "tbreak", example: "tbreak total", parse: (rest) => parseBreak(rest, true) },
  { names: "t trace", example: "t src/cart.js:12 total", parse: parseTrace },
  { names: "cl clear", example: "cl 1", parse: parseClear },
  { names: "p print", example: "p total", parse: (rest) => parsePrint(rest, false) },
  { names: "pp", example: "pp locals()", parse: (rest) => parsePrint(rest, true) },
  { names: "l list", example: "l 10,20", parse: parseList },
  { names: "u up", example: "u 2", parse: (rest) => parseMove("up", rest) },
  { names: "d down", example: "d 2", parse: (rest) => parseMove("down", rest) },
  plain("continue", "c cont continue"),
  plain("next", "n next"),
  plain("step", "s step"),
  plain("return", "r return"),
  plain("args", "a args"),
  plain("where", "w where bt"),
  plain("quit", "q quit exit"),
];

const NUMBER = /^[1-9]\d{0,8}$/;
const FUNCTION = /^[\p{ID_Start}_$#][\p{ID_Continue}$#]*(\.[\p{ID_Start}_$#][\p{ID_Continue}$#]*)*$/u;
const SOURCE_FILE = /\.(py|[cm]?[jt]sx?)$/;

export interface Line {
  text: string;
  command: Command;
}

export function parseScript(texts: readonly string[]): Line[] {
  return texts.map((text, at) => {
    try {
      return { text, command: parseCommand(text) };
    } catch (error) {
      const meant = rejoined(texts, at);
      if (meant === undefined || !isDbgError(error)) throw error;
      throw new DbgError("usage", error.message, { hint: `Quote a command with its arguments: "${meant}".` });
    }
  });
}

/** The command that the shell split, if the word at `at` is a piece of one. */
function rejoined(texts: readonly string[], at: number): string | undefined {
  const spans = [texts.slice(at - 1, at + 1), texts.slice(at, at + 2), texts.slice(at, at + 3)];
  return spans
    .filter((words) => words.length > 1 && syntaxOf(words[0] ?? ""))
    .map((words) => words.join(" "))
    .find((text) => {
      const { word, rest } = wordsOf(text);
      return syntaxOf(word)?.parse(rest);
    });
}

function wordsOf(text: string): { word: string; rest: string } {
  const [, word = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(text.trim()) ?? [];
  return { word, rest };
}

function syntaxOf(word: string): Syntax | undefined {
  return SYNTAX.find(({ names }) => names.split(" ").includes(word));
}

export function parseCommand(text: string): Command {
  const { word, rest } = wordsOf(text);
  const syntax = syntaxOf(word);
  if (!syntax) throw unknownCommand(word);
  const command = syntax.parse(rest);
  if (command) return command;
  const extra = NUMBER.test(rest) ? `count. Repeat it instead: ${word} ${word}` : "argument.";
  throw new DbgError("usage", `Cannot read the debugger command \`${text}\`.`, {
    hint: syntax.bare
      ? `\`${word}\` takes no ${extra}`
      : `Give each command as one quoted word, such as "${syntax.example}".`,
  });
}

function unknownCommand(word: string): DbgError {
  const names = SYNTAX.flatMap((syntax) => syntax.names.split(" "));
  const [meant] = word.length > 2 ? nearest(word, names, String) : [];
  const all = SYNTAX.map((syntax) => syntax.names.split(" ")[0]).join(", ");
  return new DbgError("usage", `\`${word}\` is not a debugger command.`, {
    hint: `${meant ? `Did you mean \`${meant}\`? ` : ""}The commands are ${all}. The program's arguments go after \`--\`.`,
  });
}

function plain(name: Plain, names: string): Syntax {
  return { names, example: name, bare: true, parse: (rest) => (rest ? undefined : { name }) };
}

/** pdb puts a comma before the condition, and gdb an `if`. */
function parseBreak(rest: string, temporary: boolean): Command | undefined {
  const [, target = rest, condition] = /^(.*?)(?:,|\sif\b)(.*)$/s.exec(rest) ?? [];
  const where = parseWhere(target.trim());
  if (!where || condition?.trim() === "") return undefined;
  return { name: "break", where, condition: condition?.trim(), temporary };
}

function parseTrace(rest: string): Command | undefined {
  // The second form is for a file with spaces in its name.
  const splits = [/^(\S+?),?\s+(.+)$/s.exec(rest), /^(.+?\.\w+:\d+),?\s+(.+)$/s.exec(rest)];
  for (const split of splits) {
    const [, target = "", expression = ""] = split ?? [];
    const where = parseWhere(target);
    if (where && !/^[\w./ -]+\.\w+:\d+\s/.test(expression)) return { name: "trace", where, expression };
  }
  return undefined;
}

function parseWhere(text: string): Where | undefined {
  const [, file, line = text] = /^(.+):(\d+)$/.exec(text) ?? [];
  if (NUMBER.test(line)) return { file, line: Number(line) };
  const name = text.replace(/\(\)$/, "");
  return FUNCTION.test(name) && !SOURCE_FILE.test(name) ? { function: name } : undefined;
}

function parseClear(rest: string): Command | undefined {
  const words = rest.split(/\s+/).filter(Boolean);
  return words.every((word) => NUMBER.test(word)) ? { name: "clear", ids: words.map(Number) } : undefined;
}

function parsePrint(expression: string, pretty: boolean): Command | undefined {
  if (expression === "locals()") return { name: "locals" };
  return expression ? { name: "print", expression, pretty } : undefined;
}

function parseList(rest: string): Command | undefined {
  if (rest === "" || rest === ".") return { name: "list", again: rest === "" };
  const words = rest.split(/\s*,\s*/);
  if (words.length > 2 || !words.every((word) => NUMBER.test(word))) return undefined;
  const [first, last] = words.map(Number);
  return { name: "list", first, last, again: false };
}

function parseMove(name: "up" | "down", rest: string): Command | undefined {
  return rest === "" || NUMBER.test(rest) ? { name, count: Number(rest || 1) } : undefined;
}

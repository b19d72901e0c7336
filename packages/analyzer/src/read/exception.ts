import { stripVTControlCharacters } from "node:util";
import type { Picked } from "./fields.js";

/** What a failure says of itself. `stack` is a trace as its runtime prints it, or empty. */
export interface Thrown {
  type: string;
  message: string;
  stack: string;
}

const TRACEBACK = "Traceback (most recent call last)";
const HEADLINE = /^((?:\w+\.)*\w*(?:Error|Exception|Timeout|Exit|Interrupt))(?: \[\w+\])?(?:: *|$)/;
const ANY_HEADLINE = /^([\w.$]+)(?: \[\w+\])?(?:: *|$)/;

/** Of Node, Java or .NET, of Python, of Go, of Ruby, of PHP, of Rust, and of Firefox or Safari. */
const FRAME =
  /\n\s+at .*:(?:line )?\d|^\s*File ".*", line \d|\n\t\S+\.go:\d|^\s*(?:from )?\S+\.rb:\d+:in |\n#\d+ \S+\.php\(\d|panicked at \S+\.rs:\d|\n\S*@\S+\.\w+:\d+:\d+$/m;

/** The exception that a record holds, in whichever of its fields. Null if it has none. */
export function exceptionIn({ error, type, stack, message }: Picked): Thrown | null {
  const fields = typeof error === "object" && error !== null ? fieldsOf(error) : {};
  const text = textOf(error);
  const trace = [fields.stack, textOf(stack), text, textOf(message)].find((one) => one && isTrace(one)) ?? "";
  const named = textOf(type) || fields.type;
  const told = headlineOf(trace);
  const above = trace !== "" && !told.type && HEADLINE.test(textOf(message)) ? textOf(message) : "";
  const said = fields.message ?? ((text === trace ? "" : text) || above);
  const [prefix = "", prefixed] = HEADLINE.exec(said) ?? [];
  if (!named && trace === "" && !fields.message && !prefixed) return null;
  // pino names an error by its class, which is `Error` or `Object` where only its `name` was set.
  const best = named && !/^(Error|Object)$/.test(named) ? named : (told.type ?? prefixed ?? named ?? "Error");
  return {
    type: best.slice(best.lastIndexOf(".") + 1),
    message: said.slice(prefix.length) || told.message || textOf(message),
    stack: trace,
  };
}

const isTrace = (text: string): boolean => text.includes(TRACEBACK) || FRAME.test(text);

/** Without colours, and without the frame that Python draws round an exception group, whose last member then counts. */
function textOf(value: unknown): string {
  const given = Array.isArray(value) && value.every((line) => typeof line === "string") ? value.join("\n") : value;
  if (typeof given !== "string") return "";
  const text = given.includes("\u001b") ? stripVTControlCharacters(given) : given;
  return text.includes(`Exception Group ${TRACEBACK}`) ? text.replace(/^ *(?:\+-.*\n?|[|+] ?)/gm, "") : text;
}

function fieldsOf(error: object): Partial<Thrown> {
  // structlog lists a chain, the outermost first.
  const own = ((Array.isArray(error) ? error[0] : error) ?? {}) as Record<string, unknown>;
  const first = (...names: string[]): string | undefined => names.map((name) => textOf(own[name])).find(Boolean);
  const type = first("type", "exc_type", "name", "kind");
  const message = first("message", "exc_value", "msg");
  if (!Array.isArray(own.frames))
    return {
      type: type === "Error" ? (first("name") ?? type) : type,
      message,
      stack: first("stack", "stacktrace", "stack_trace", "traceback"),
    };
  const frames = (own.frames as (Record<string, unknown> | null)[]).map(
    (frame) => `  File "${String(frame?.filename)}", line ${String(frame?.lineno)}, in ${String(frame?.name)}\n`,
  );
  return { type, message, stack: `${TRACEBACK}:\n${frames.join("")}${type}: ${message ?? ""}` };
}

/** The part of a trace that belongs to its outermost exception: Python prints that last, and Node first. */
export function outermost(stack: string): string {
  const python = stack.lastIndexOf(`\n${TRACEBACK}`);
  if (python >= 0) return stack.slice(python + 1);
  const cause = stack.search(/\n\s*(?:caused by:|\[cause\]:)/i);
  return cause < 0 ? stack : stack.slice(0, cause);
}

function headlineOf(stack: string): { type?: string; message?: string } {
  if (stack === "") return {};
  const own = outermost(stack);
  const [, said, inRuby] = /\.rb:\d+:in [`'].*?': (.*) \(([\w:]+)\)$/m.exec(own) ?? [];
  const [, inRails, told] = /^(?!Traceback )([A-Z][\w:]+) \((.*)\):$/m.exec(own) ?? [];
  if (inRuby ?? inRails) return { type: inRuby ?? inRails, message: said ?? told };
  const [, inRust] = /panicked at \S+\.rs:[\d:]+\n(.*)/.exec(own) ?? [];
  if (inRust) return { type: "panic", message: inRust };
  const frames = own.search(/\n\s+at /);
  const lines = (frames < 0 ? own : own.slice(0, frames))
    .replace(/^(Exception in thread "[^"]*"|Uncaught) /m, "")
    .split("\n");
  const line = own.includes(TRACEBACK)
    ? lines.slice(lines.findLastIndex((one) => one.startsWith('  File "')) + 1).find((one) => /^\S/.test(one))
    : (lines.find((one) => HEADLINE.test(one) || one.startsWith("panic: ")) ?? lines[0]);
  const [prefix = "", type] = ANY_HEADLINE.exec(line ?? "") ?? [];
  // Go's and Ruby's frames may come with no headline above them.
  return type || frames >= 0 || own.includes(TRACEBACK) ? { type, message: line?.slice(prefix.length) } : {};
}

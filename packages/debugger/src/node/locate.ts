/** Finds where in compiled code a breakpoint belongs. */
import type { Debugger } from "node:inspector";
import type { Breakpoint } from "../protocol.js";
import type { Inspector } from "./inspector.js";
import { compare, functionAt, outlineOf, type OutlinedFunction, type Position, type Range } from "./outline.js";
import type { Script } from "./script.js";

/** A compiler may copy a statement's position to code of its own, so the first match can be wrong. */
const ATTEMPTS = 8;

export interface Spot {
  location: Debugger.Location;
  /** The line to report, which is the one asked for even if V8 stops further on in its statement. */
  line: number;
  /** For a function that begins with a loop: where a call ends, by which its next pass is told from a new call. */
  exits?: Debugger.Location[];
}

interface Wanted extends Range {
  loops?: boolean;
  /** Where its function ends. Asked about a function that it has dropped, V8 offers the code that follows. */
  limit?: Position;
}

export function locate(inspector: Inspector, script: Script, file: string, target: Breakpoint["target"]): Spot[] {
  return rangesOf(file, target).flatMap((range) => {
    for (const start of script.fromSource(file, range).slice(0, ATTEMPTS)) {
      const locations = breakLocations(inspector, start);
      const [location] = locations;
      const source = location && script.toSource(location, location.type === "return");
      if (!location || source?.file !== file || source.line < range.start.line || source.line > range.end.line)
        continue;
      if (range.limit && compare(script.toSource(location) ?? source, range.limit) >= 0) continue;
      if (range.limit && compare(range.start, source) < 0 && isModuleEnd(script, location)) continue;
      const exits = range.loops && { exits: locations.filter(({ type }) => type === "return") };
      const { scriptId, lineNumber, columnNumber = 0 } = location;
      return [{ location: { scriptId, lineNumber, columnNumber }, line: range.start.line, ...exits }];
    }
    return [];
  });
}

/**
 * The places to stop from `start` to the end of its function. V8 no longer optimises a function that it has been
 * asked about, so asking about a whole script would slow all of it.
 */
export function breakLocations(inspector: Inspector, start: Debugger.Location): Debugger.BreakLocation[] {
  const request = { start, restrictToFunction: true };
  return inspector.post<Debugger.GetPossibleBreakpointsReturnType>("Debugger.getPossibleBreakpoints", request)
    .locations;
}

function rangesOf(file: string, target: Breakpoint["target"]): Wanted[] {
  if ("file" in target && target.file !== file) return [];
  const { functions, statements } = outlineOf(file);
  const body = ({ entry, end }: OutlinedFunction): Wanted => ({ start: entry, end, limit: end });
  if ("function" in target) {
    const matches = (name: string): boolean => name === target.function || name.endsWith(`.${target.function}`);
    const named = functions.filter(({ aliases }) => aliases.some(matches));
    return named.map((each) => ({ ...body(each), loops: each.loopsAtEntry && !each.suspends }));
  }

  const { line } = target;
  const statement = statements.find(({ start }) => start.line === line);
  // On a line that only defines a function, the user means its calls.
  const defined = functions.find(({ start, aliases }) => start.line === line && aliases.length > 0);
  if (defined && (!statement || statement.start.column >= defined.start.column || endsWith(statement, defined))) {
    return [body(defined)];
  }
  if (statement) {
    const around = functionAt(file, statement.start);
    return [{ ...statement, limit: around && compare(statement.end, around.end) < 0 ? around.end : undefined }];
  }
  const callback = functions.find(({ entry }) => entry.line === line);
  return [callback ? body(callback) : { start: { line, column: 0 }, end: { line, column: Infinity } }];
}

/** CommonJS returns at its last character, which in a file without a final newline may be a function's brace. */
function isModuleEnd(script: Script, { type, lineNumber, columnNumber = 0 }: Debugger.BreakLocation): boolean {
  if (type !== "return") return false;
  const lines = script.text.split("\n");
  return lineNumber === lines.length - 1 && columnNumber + 1 === lines[lineNumber]?.length;
}

/** But for a semicolon. */
function endsWith(outer: Range, inner: Range): boolean {
  return outer.end.line === inner.end.line && outer.end.column - inner.end.column <= 1;
}

/** What the agent knows of a source file's syntax. */
import fs from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { orElse } from "@dbg/runner";

const { readFileSync } = fs;

/** Lines count from 1 and columns from 0. */
export interface Position {
  line: number;
  column: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface OutlinedFunction extends Range {
  /** All that `b` may call it, `Shape.area` for a method: `exports.area = function compute() {}` has two names. */
  aliases: string[];
  parameters: string[];
  /** The first thing that a call runs. */
  entry: Position;
  /** Whether the entry is the head of a loop, and so is reached more than once in a call. */
  loopsAtEntry: boolean;
  /** Whether it can leave the stack before it returns. */
  suspends: boolean;
}

export interface OutlinedImport {
  local: string;
  /** Missing for a namespace. */
  imported?: string;
  specifier: string;
}

/** In each list, what encloses comes before what it holds. */
export interface Outline {
  functions: OutlinedFunction[];
  statements: Range[];
  returns: Range[];
  imports: OutlinedImport[];
}

type Parser = typeof import("./debug-outline.entry.js");

const parserFile = createRequire(import.meta.url).resolve("#debug-outline");
const outlines = new Map<string, Outline>();
let parser: Parser | undefined;

/** Empty for a file that cannot be read or parsed. */
export function outlineOf(file: string): Outline {
  const parse = (): Outline => (parser ??= loadParser()).parseOutline(file, readFileSync(file, "utf8"));
  const outline = outlines.get(file) ?? orElse(parse, { functions: [], statements: [], returns: [], imports: [] });
  outlines.set(file, outline);
  return outline;
}

export function functionAt(file: string, position: Position): OutlinedFunction | undefined {
  // A stop at a function's very start belongs to the code that creates it.
  return outlineOf(file).functions.findLast((each) => compare(each.start, position) < 0 && holds(each, position));
}

export function holds({ start, end }: Range, position: Position): boolean {
  return compare(start, position) <= 0 && compare(position, end) <= 0;
}

export function compare(a: Position, b: Position): number {
  return a.line - b.line || a.column - b.column;
}

/** Most processes never need the parser. `require` would put it through the program's own hooks, such as Babel's. */
function loadParser(): Parser {
  const module = { exports: {} };
  const load = compileFunction(readFileSync(parserFile, "utf8"), ["module", "exports", "require", "__filename"]);
  Reflect.apply(load, undefined, [module, module.exports, createRequire(parserFile), parserFile]);
  return module.exports as Parser;
}

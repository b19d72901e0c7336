import { isAbsolute, join } from "node:path";
import { readOrEmpty } from "../files.js";
import type { Sandbox } from "../sandbox/types.js";
import { mapUrlIn, SourceMap } from "../source-map.js";
import type { TestError } from "./types.js";

const BUILT_FRAME = /(?<=^\s+at (?:.*? \(|async )?)((?:file:\/\/)?\/.*\.[cm]?js):(\d+):(\d+)(?=\)?$)/gm;
const PRINTED_SYNTAX_ERROR = /(file:\/\/\S+:\d+)\n(?:.*\n){1,4}?.*SyntaxError: (.*)/g;

/** Makes an error's stack point at the user's source, where the process that threw it did not. */
export function locateError(error: TestError, output: string, sandbox: Sandbox): TestError {
  const stack = error.stack.replace(BUILT_FRAME, (frame: string, location: string, line: string, column: string) => {
    const file = sandbox.projectPath(location);
    return (file && sourceOf(join(sandbox.root, file), Number(line), Number(column))) ?? frame;
  });
  return { ...error, stack: syntaxErrorHeader(error, output) + stack };
}

/** Node prints where an ES module fails to parse, but leaves that out of the stack. For CommonJS it is the first line. */
function syntaxErrorHeader({ type, message, stack }: TestError, output: string): string {
  if (type !== "SyntaxError" || !stack.startsWith("SyntaxError")) return "";
  const printed = [...output.matchAll(PRINTED_SYNTAX_ERROR)].find((match) => message.startsWith(match[2] ?? ""));
  return printed ? `${printed[1]}\n` : "";
}

/** Follows the source map of a compiled file. Node does so only under `--enable-source-maps`. */
function sourceOf(file: string, line: number, column: number): string | null {
  const mapUrl = mapUrlIn(readOrEmpty(file));
  const origin = mapUrl && SourceMap.load(file, mapUrl)?.origin(line, column - 1);
  return origin && isAbsolute(origin.file) ? `${origin.file}:${origin.line}:${origin.column + 1}` : null;
}

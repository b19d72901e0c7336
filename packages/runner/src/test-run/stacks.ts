import { readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Sandbox } from "../sandbox/types.js";
import type { TestError } from "./types.js";

const BUILT_FRAME = /(?<=^\s+at (?:.*? \(|async )?)((?:file:\/\/)?\/.*\.[cm]?js):(\d+):(\d+)(?=\)?$)/gm;
const MAP_COMMENT = /^\/\/# sourceMappingURL=(\S+)\s*$/m;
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
  try {
    const address = MAP_COMMENT.exec(readFileSync(file, "utf8"))?.[1];
    if (!address) return null;
    const inline = address.startsWith("data:");
    const base = inline ? pathToFileURL(file) : new URL(address, pathToFileURL(file));
    const text = inline ? Buffer.from(address.slice(address.indexOf(",") + 1), "base64") : readFileSync(base);
    const payload = JSON.parse(text.toString()) as SourceMapPayload;
    const found = new SourceMap(payload).findEntry(line - 1, column - 1);
    if (!("originalSource" in found) || found.generatedLine !== line - 1) return null;
    const source = fileURLToPath(new URL(join(payload.sourceRoot || ".", found.originalSource), base));
    return `${source}:${found.originalLine + 1}:${found.originalColumn + 1}`;
  } catch {
    // The file or its map is gone or unreadable, and the frame is still of use as it is.
    return null;
  }
}

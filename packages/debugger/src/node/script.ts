import fs from "node:fs";
import type { Debugger } from "node:inspector";
import { isAbsolute } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { orElse } from "@dbg/runner";
import { AnyMap, decodedMappings, traceSegment, type TraceMap } from "@jridgewell/trace-mapping";
import type { Inspector } from "./inspector.js";
import { compare, holds, type Position, type Range } from "./outline.js";

const { existsSync, readFileSync, realpathSync } = fs;

/** jest 29 puts this before the first line, and then adds its length to that line's columns once more. */
const JEST_WRAPPER = /^\(\{"Object\.<anonymous>":function\([^)]*\)\{/;

export interface SourcePosition extends Position {
  file: string;
}

interface Mapping {
  map: TraceMap;
  /** By the map's index. A source that is not on disk has none. */
  files: (string | undefined)[];
}

/** Code that V8 has compiled, and the way between its positions and those of the user's source. */
export class Script {
  readonly id: string;
  readonly #startColumn: number;
  #mapUrl: string | undefined;
  #mapping: Mapping | undefined;
  #text: string | undefined;
  #lines: string[] | undefined;

  constructor(
    private readonly inspector: Inspector,
    readonly path: string,
    event: Debugger.ScriptParsedEventDataType,
  ) {
    this.id = event.scriptId;
    this.#mapUrl = event.sourceMapURL;
    this.#startColumn = event.startColumn;
  }

  /** The source files that it was made from. */
  get files(): string[] {
    return this.#mapped()?.files.filter((file) => file !== undefined) ?? [this.path];
  }

  get text(): string {
    return (this.#text ??= this.inspector.post<Debugger.GetScriptSourceReturnType>("Debugger.getScriptSource", {
      scriptId: this.id,
    }).scriptSource);
  }

  isDebuggerStatement({ lineNumber, columnNumber = 0 }: Debugger.Location): boolean {
    this.#lines ??= this.text.split(/\r\n|[\n\r\u2028\u2029]/);
    return /^debugger\b/.test(this.#lines[lineNumber]?.slice(columnNumber, columnNumber + 9) ?? "");
  }

  /** For a user who debugs the compiled file itself. */
  ignoreSourceMap(): void {
    this.#mapUrl = this.#mapping = undefined;
  }

  /** V8 returns just after a statement's end, which tsx maps to the closing brace. So a return looks one back. */
  toSource({ lineNumber, columnNumber = 0 }: Debugger.Location, returning = false): SourcePosition | undefined {
    const column = Math.max(0, columnNumber - this.#shift(lineNumber) - (returning ? 1 : 0));
    const mapping = this.#mapped();
    if (!mapping) return { file: this.path, line: lineNumber + 1, column };
    // Looking back from a closing brace finds only its indentation.
    const first = returning ? decodedMappings(mapping.map)[lineNumber]?.[0] : undefined;
    const segment = traceSegment(mapping.map, lineNumber, column) ?? first;
    if (!segment || segment.length === 1) return undefined;
    const file = mapping.files[segment[1]];
    return file === undefined ? undefined : { file, line: segment[2] + 1, column: segment[3] };
  }

  /** The places that were made from a range of the source, those from its start first. */
  fromSource(file: string, range: Range): Debugger.Location[] {
    const at = (lineNumber: number, column: number): Debugger.Location => ({
      scriptId: this.id,
      lineNumber,
      columnNumber: column + this.#shift(lineNumber),
    });
    const mapping = this.#mapped();
    if (!mapping) return [at(range.start.line - 1, range.start.column)];
    const found: { source: Position; location: Debugger.Location }[] = [];
    decodedMappings(mapping.map).forEach((segments, line) => {
      for (const segment of segments) {
        if (segment.length === 1 || mapping.files[segment[1]] !== file) continue;
        const source = { line: segment[2] + 1, column: segment[3] };
        if (holds(range, source)) found.push({ source, location: at(line, segment[0]) });
      }
    });
    return found.sort((a, b) => compare(a.source, b.source)).map(({ location }) => location);
  }

  #shift(line: number): number {
    const wrapper = line === 0 ? JEST_WRAPPER.exec(this.text)?.[0] : undefined;
    return wrapper ? this.#startColumn + wrapper.length : 0;
  }

  #mapped(): Mapping | undefined {
    const url = this.#mapUrl;
    if (url) this.#mapping = orElse(() => readMapping(url, this.path));
    this.#mapUrl = undefined;
    return this.#mapping;
  }
}

/** The file that a script's address names, if any. */
export function pathOf(url: string): string | undefined {
  if (url.startsWith("file://")) return fileURLToPath(url);
  return isAbsolute(url) ? url : undefined;
}

function readMapping(mapUrl: string, script: string): Mapping | undefined {
  const inline = mapUrl.startsWith("data:");
  const base = inline ? pathToFileURL(script) : new URL(mapUrl, pathToFileURL(script));
  const text = inline ? Buffer.from(mapUrl.slice(mapUrl.indexOf(",") + 1), "base64") : readFileSync(base);
  const map = new AnyMap(text.toString());
  const files = map.resolvedSources.map((source) => findSource(source, base));
  return files.some(Boolean) ? { map, files } : undefined;
}

/** A source should be a URL, but many tools write a path, in which `#` and `%` mean themselves. */
function findSource(source: string, base: URL): string | undefined {
  for (const url of [source.replace(/[%#?]/g, encodeURIComponent), source]) {
    const resolved = new URL(url, base);
    const path = resolved.protocol === "file:" ? fileURLToPath(resolved) : undefined;
    if (path && existsSync(path)) return realpathSync(path);
  }
  return undefined;
}

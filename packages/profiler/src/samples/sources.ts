import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isWithin, realPath, relativeName } from "@dbg/runner";
import {
  AnyMap,
  decodedMappings,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  type TraceMap,
} from "@jridgewell/trace-mapping";

/** Names the files that frames point to: those of the project relative to it, and others as they are. */
export class FileNames {
  readonly #names = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly cwd: string,
  ) {}

  of(url: string): string {
    const name = this.#names.get(url) ?? this.#find(url);
    this.#names.set(url, name);
    return name;
  }

  #find(url: string): string {
    const file = pathOf(url);
    if (/^([\w-]+:|[<[])/.test(file)) return file;
    const real = realPath(path.resolve(this.cwd, file));
    return isWithin(this.root, real) ? relativeName(this.root, real) : real;
  }
}

/** Leads from a compiled script to its source. Lines count from 1, and columns from 0. */
export class SourceMap {
  private constructor(private readonly map: TraceMap) {}

  /** Null for a map that is missing, broken or on another host. */
  static load(scriptUrl: string, mapUrl: string): SourceMap | null {
    try {
      const script = pathToFileURL(pathOf(scriptUrl));
      const inline = /^data:[^,]*?(;base64)?,(.*)$/s.exec(mapUrl);
      const url = inline ? script : new URL(mapUrl, script);
      const text = inline?.[1]
        ? Buffer.from(inline[2] ?? "", "base64").toString()
        : inline
          ? decodeURIComponent(inline[2] ?? "")
          : fs.readFileSync(url, "utf8");
      return new SourceMap(new AnyMap(text, url.href));
    } catch {
      return null;
    }
  }

  origin(line: number, column: number): { url: string; line: number } | null {
    const found = originalPositionFor(this.map, { line, column });
    const near =
      found.source === null ? originalPositionFor(this.map, { line, column, bias: LEAST_UPPER_BOUND }) : found;
    return near.source === null ? null : { url: near.source, line: near.line };
  }

  /** V8 counts samples by line alone, which says nothing where a compiler has put many lines into one. */
  lineOf(line: number): number | null {
    const origins = new Set(decodedMappings(this.map)[line - 1]?.flatMap(([, , original]) => original ?? []));
    return origins.size === 0 || origins.size > 2 ? null : Math.min(...origins) + 1;
  }
}

function pathOf(url: string): string {
  try {
    return url.startsWith("file:") ? fileURLToPath(url) : url;
  } catch {
    return url;
  }
}

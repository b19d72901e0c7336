import fs from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  AnyMap,
  decodedMappings,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  type TraceMap,
} from "@jridgewell/trace-mapping";
import { pathOf } from "./files.js";
import { orElse } from "./or-else.js";

/** What a script's last `sourceMappingURL` comment names. */
export const mapUrlIn = (script: string): string | undefined =>
  [...script.matchAll(/^\/\/# sourceMappingURL=(.*\S)/gm)].at(-1)?.[1];

/** Leads from a compiled script to its source. Lines count from 1, and columns from 0. */
export class SourceMap {
  private constructor(private readonly map: TraceMap) {}

  /** Null for a map that is missing, broken or on another host. */
  static load(
    script: string,
    mapUrl: string,
    read: (file: string) => Buffer | null = fs.readFileSync,
  ): SourceMap | null {
    return orElse(() => {
      const scriptUrl = pathToFileURL(pathOf(script));
      const [, isBase64, data] = /^data:[^,]*?(;base64)?,(.*)$/s.exec(mapUrl) ?? [];
      const url = data === undefined ? new URL(mapUrl, scriptUrl) : scriptUrl;
      const text =
        data === undefined
          ? read(fileURLToPath(url))
          : isBase64
            ? Buffer.from(data, "base64")
            : decodeURIComponent(data);
      const map = new AnyMap(String(text), url.href);
      // Decoded now, so that a damaged map shows here.
      decodedMappings(map);
      return new SourceMap(map);
    }, null);
  }

  /** `file` is a path, unless the map names its source by another kind of URL, as webpack's does. */
  origin(line: number, column: number): { file: string; line: number; column: number } | null {
    if (line < 1 || column < 0) return null;
    const found = originalPositionFor(this.map, { line, column });
    const near =
      found.source === null ? originalPositionFor(this.map, { line, column, bias: LEAST_UPPER_BOUND }) : found;
    return near.source === null ? null : { file: pathOf(near.source), line: near.line, column: near.column };
  }

  /** V8 counts samples by line alone, which says nothing where a compiler has put many lines into one. */
  lineOf(line: number): number | null {
    const origins = new Set(decodedMappings(this.map)[line - 1]?.flatMap(([, , original]) => original ?? []));
    return origins.size === 0 || origins.size > 2 ? null : Math.min(...origins) + 1;
  }
}

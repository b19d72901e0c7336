import path from "node:path/posix";
import { mapUrlIn, SourceMap } from "../source-map.js";
import { linesOf, nameOf, nearestLine, type ProjectFiles } from "./files.js";
import type { TraceFrame } from "./read.js";

interface Place {
  file: string;
  line: number;
}

const OUTPUT = /^(.*?)(?:^|\/)(?:dist|build|out|lib)\/(?:(?:cjs|esm|src)\/)?(.+)\.[cm]?js$/;
const EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs"];

/** The source of a frame in a build's output, which need not exist on this machine. Null for any other frame. */
export function sourceOf(file: string, frame: TraceFrame, project: ProjectFiles): Place | null {
  const lines = file.startsWith("/") || file.startsWith("..") || !project.read(file) ? [] : linesOf(file, project);
  return byMap(file, lines, frame, project) ?? byConvention(file, lines, frame, project);
}

function byMap(file: string, lines: readonly string[], frame: TraceFrame, project: ProjectFiles): Place | null {
  if (lines.length === 0) return null;
  const mapUrl = mapUrlIn(lines.join("\n")) ?? `${path.basename(file)}.map`;
  // A map needs an absolute path to start from, so the project stands in a made-up folder.
  const map = SourceMap.load(`/project/${file}`, mapUrl, (name) => project.read(path.relative("/project", name)));
  const origin = map?.origin(frame.line, (frame.column ?? lines[frame.line - 1]?.length ?? 1) - 1);
  const source = path.normalize(origin?.file.replace(/^(webpack:\/\/[^/]*|\/project)\//, "") ?? "");
  return origin && project.files.includes(source) ? { file: source, line: origin.line } : null;
}

/** `dist/cart.js` comes from `src/cart.ts`. Its lines have moved, so the place is found by its code or its function. */
function byConvention(file: string, built: readonly string[], frame: TraceFrame, project: ProjectFiles): Place | null {
  const [, home = "", stem] = OUTPUT.exec(file) ?? [];
  // A `lib` that is checked in is as likely written by hand.
  const extensions = project.files.includes(file) && /(^|\/)lib\//.test(file) ? EXTENSIONS.slice(0, 4) : EXTENSIONS;
  const endings = stem === undefined ? [] : extensions.map((extension) => `/src/${stem}${extension}`);
  const candidates = project.files.filter((own) => endings.some((ending) => `/${own}`.endsWith(ending)));
  const source =
    candidates
      .filter((own) => endings.some((ending) => `/${home}${ending}`.endsWith(`/${own}`)))
      .sort((a, b) => b.length - a.length)[0] ?? (candidates.length === 1 ? candidates[0] : undefined);
  if (source === undefined) return null;

  const lines = linesOf(source, project);
  const name = nameOf(frame);
  const code = frame.code ?? built[frame.line - 1];
  const mentions = name === null ? [] : lines.filter((text) => text.split(/[^\w$]+/).includes(name));
  const start = mentions.find((text) => /\bfunction\b|=>|\{\s*$/.test(text) && !/^\s*(\/?\*|\/\/)/.test(text));
  const declared = start === undefined ? null : lines.indexOf(start) + 1;
  const line = (code ? nearestLine(lines, code, declared ?? frame.line) : null) ?? declared;
  return line === null && name !== null ? null : { file: source, line: line ?? Math.min(frame.line, lines.length) };
}

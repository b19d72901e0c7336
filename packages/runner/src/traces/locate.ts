import path from "node:path/posix";
import { orElse } from "../or-else.js";
import { parseJson } from "../text.js";
import { sourceOf } from "./built.js";
import { linesOf, nameOf, nearestLine, type ProjectFiles } from "./files.js";
import type { TraceFrame } from "./read.js";

export interface ProjectFrame {
  file: string;
  line: number;
  /** The bare name of its function. */
  function: string | null;
  /** The place in a build's output, where the frame was followed from there to its source. */
  built?: { file: string; line: number };
}

const INSTALLED = /^.*(?:^|\/)(?:node_modules|site-packages|dist-packages)\//;
const RUNTIME = /^(?:node:|internal\/|<)|\/lib(?:64)?\/python[\d.]*\/|\/python\d*\/lib\//i;

/** What speaks for a file: each folder or name that it shares with the end of a path, and what else is right. */
const WEIGHT = { segment: 2, code: 5, name: 3, wholePath: 1, hasLine: 1 };

/**
 * Gives a function that finds a frame in the project, whatever machine its trace was written on. It gives null for a
 * frame of the runtime or of a dependency, and for one that no file fits.
 */
export function frameLocator(project: ProjectFiles): (frame: TraceFrame) => ProjectFrame | null {
  const byName = new Map<string, string[]>();
  for (const file of project.files.filter((file) => !INSTALLED.test(file))) {
    byName.set(path.basename(file), [...(byName.get(path.basename(file)) ?? []), file]);
  }

  const inFiles = (frame: TraceFrame, location: string): ProjectFrame | null => {
    const segments = location.split("/").filter((segment) => !/^\.{0,2}$/.test(segment));
    // A build's output is ignored, so it is in no list of files.
    const endings = segments.map((_, from) => segments.slice(from).join("/")).filter((file) => project.read(file));
    const [best] = [...new Set([...(byName.get(path.basename(location)) ?? []), ...endings])]
      .flatMap((file) => fitOf(file, segments, frame, project) ?? [])
      .sort((a, b) => b.score - a.score);
    return best ? { file: best.file, line: best.line, function: nameOf(frame) } : null;
  };

  return (frame) => {
    const written = normalised(frame.location);
    if (!INSTALLED.test(written) && RUNTIME.test(written)) return null;
    const location = INSTALLED.test(written) ? ownPath(written, frame, project) : written;
    if (location === null) return null;
    const found = inFiles(frame, location);
    const source = sourceOf(found?.file ?? location, frame, project);
    if (!source) return found;
    return { ...source, function: nameOf(frame), ...(found && { built: { file: found.file, line: found.line } }) };
  };
}

function normalised(location: string): string {
  const plain = location.replaceAll("\\", "/").replace(/^[a-z-]{2,}:\/\/[^/]*|\?.*$/gi, "");
  return location.includes("://") ? orElse(() => decodeURIComponent(plain), plain) : plain;
}

/** The project may itself have been installed on the other machine. Any other package's file is a mere namesake. */
function ownPath(location: string, { code }: TraceFrame, project: ProjectFiles): string | null {
  const inside = location.replace(INSTALLED, "");
  if (location.endsWith(".py")) {
    const own = project.files.find((file) => [inside, `src/${inside}`].includes(file));
    const isSame = own !== undefined && (code ? nearestLine(linesOf(own, project), code, 1) : inside.includes("/"));
    return isSame ? own : null;
  }
  const [, name, rest = ""] = /^((?:@[^/]+\/)?[^/]+)\/(.*)/.exec(inside) ?? [];
  const isNamed = (file: string): boolean => !!name && parseJson<{ name?: unknown }>(project.read(file))?.name === name;
  const manifest = project.files.find((file) => path.basename(file) === "package.json" && isNamed(file));
  return manifest === undefined ? null : path.join(path.dirname(manifest), rest);
}

function fitOf(file: string, segments: readonly string[], frame: TraceFrame, project: ProjectFiles) {
  const own = file.split("/");
  let shared = 0;
  while (shared < own.length && own.at(-1 - shared) === segments.at(-1 - shared)) shared++;

  const lines = linesOf(file, project);
  const name = nameOf(frame);
  const quoted = frame.code ? nearestLine(lines, frame.code, frame.line) : null;
  const names = name === null ? [] : lines.flatMap((text, at) => (text.split(/[^\w$]+/).includes(name) ? at + 1 : []));
  const isWhole = shared === own.length || shared === segments.length;
  const hasLine = frame.line <= lines.length;
  const isBorneOut = quoted !== null || names.length > 0;
  const isBelied = name !== null || frame.code !== null || !hasLine;
  if (!isBorneOut && shared < 2 && (isBelied || !isWhole)) return null;

  // Of two files that are alike in all else, the one in which the function starts nearer above the line.
  const distance = Math.abs(frame.line - (quoted ?? names.findLast((line) => line <= frame.line) ?? Infinity));
  const score =
    WEIGHT.segment * shared +
    WEIGHT.code * Number(quoted !== null) +
    WEIGHT.name * Number(names.length > 0) +
    WEIGHT.wholePath * Number(isWhole) +
    WEIGHT.hasLine * Number(hasLine) +
    1 / (2 + distance);
  return { file, line: quoted ?? Math.min(frame.line, lines.length), score };
}

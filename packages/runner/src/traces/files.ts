import type { Snapshot } from "../sandbox/types.js";
import { plainText } from "../text.js";
import type { TraceFrame } from "./read.js";

/** A project's own files, and a way to read these and the ignored ones. */
export type ProjectFiles = Pick<Snapshot, "files" | "read">;

/** The names that runtimes give to code which has none. */
const NAMELESS = /^(exports|default|eval|_onTimeout|_onImmediate)$/;

export const linesOf = (file: string, project: ProjectFiles): string[] =>
  plainText(project.read(file))
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);

/** `total` for `async Cart.total [as sum]`. */
export function nameOf(frame: TraceFrame): string | null {
  const name = /[\w$]+$/.exec(frame.function?.replace(/ \[as .*/, "") ?? "")?.[0];
  return name === undefined || NAMELESS.test(name) ? null : name;
}

/** The line that holds some code, its layout aside. Of several, the one nearest to `near`. */
export function nearestLine(lines: readonly string[], code: string, near: number): number | null {
  const bare = (text: string): string => text.replace(/[\s;]/g, "").replaceAll("'", '"');
  const wanted = bare(code);
  const found = wanted === "" ? [] : lines.flatMap((text, index) => (bare(text) === wanted ? index + 1 : []));
  return found.sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0] ?? null;
}

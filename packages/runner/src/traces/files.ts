import path from "node:path";
import { isWithin, listFolder, readFile, realPath } from "../files.js";
import { namesListed, readGit } from "../git/run.js";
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

const MOST_FILES = 50_000;
const LARGEST_BYTES = 4 * 2 ** 20;
const NOT_OWN = /^(\..*|node_modules|__pycache__|venv|site-packages)$/;

/** A project's files where they lie, for a reader that needs no copy. Nothing outside the project can be read. */
export async function workTreeOf(root: string, signal?: AbortSignal): Promise<ProjectFiles> {
  const listed = await readGit(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], signal);
  const files = namesListed(listed);
  for (const folders = listed?.length ? [] : [""]; folders.length > 0 && files.length < MOST_FILES;) {
    const folder = folders.shift() ?? "";
    for (const entry of listFolder(path.join(root, folder)).filter(({ name }) => !NOT_OWN.test(name))) {
      (entry.isDirectory() ? folders : files).push(path.posix.join(folder, entry.name));
    }
  }
  return {
    files,
    read(file) {
      const real = realPath(path.resolve(root, file));
      return isWithin(root, real) ? readFile(real, LARGEST_BYTES) : null;
    },
  };
}

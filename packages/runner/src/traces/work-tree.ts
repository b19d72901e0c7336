import path from "node:path";
import { isWithin, listFolder, readFile, realPath } from "../files.js";
import { namesListed, readGit } from "../git/run.js";
import type { ProjectFiles } from "./files.js";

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

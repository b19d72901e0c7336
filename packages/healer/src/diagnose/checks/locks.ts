import path from "node:path";
import { isWithin, namesIn, processUsage, repositoryOf, statOf } from "@dbg/runner";
import { runningPrograms } from "../../ecosystems/ports.js";
import { readText, type Site } from "../../site.js";
import { fail, type Check, type Result } from "../check.js";

const PLACES = [".", "tmp", "tmp/pids", ".tmp", "run", "var", "var/run", "data", ".cache", "logs"];
const GIT_LOCKS = ["index.lock", "HEAD.lock", "config.lock", "packed-refs.lock", "shallow.lock"];

/** Where it cannot be seen whether git runs, one of its locks counts as stale at this age. */
const GIT_PATIENCE_MS = 10 * 60_000;

export const locks: Check = (site) => {
  const files = [
    ...GIT_LOCKS.map((name) => path.join(repositoryOf(site.cwd), ".git", name)),
    ...site.folders
      .flatMap((folder) => PLACES.map((place) => path.join(folder, place)))
      .flatMap((folder) =>
        namesIn(folder).flatMap((name) => (/(\.(pid|lock|lck)|^lock)$/i.test(name) ? path.join(folder, name) : [])),
      ),
  ];
  return [...new Set(files)].flatMap((file) => staleLock(file, site) ?? []);
};

/** Null unless its holder is known to be gone. A package manager's lockfile names no holder, so it never is. */
export function staleLock(file: string, site: Site): Result | null {
  const stats = statOf(file);
  if (!stats?.isFile()) return null;
  const command = site.line(["rm", "--", path.relative(site.cwd, file)]);
  const repository = /^(.*)\/\.git\/.*\.lock$/.exec(file)?.[1];
  if (repository !== undefined) {
    const isHeld =
      process.platform === "linux"
        ? runningPrograms().some(
            ({ program, cwd }) => program.startsWith("git") && (cwd === "" || isWithin(repository, cwd)),
          )
        : Date.now() - stats.mtimeMs < GIT_PATIENCE_MS;
    return isHeld ? null : fail(`${site.show(file)} was left by a git that no longer runs.`, command);
  }
  const text = stats.size < 1024 ? readText(file) : undefined;
  const [, alone, named] = /^\s*(\d+)\s*$|"?\bpid"?\s*[:=]\s*(\d+)/im.exec(text ?? "") ?? [];
  const pid = Number(alone ?? named);
  const isGone = pid > 0 && pid <= 2 ** 22 && processUsage(pid) === null;
  return isGone ? fail(`${site.show(file)} is held by process ${pid}, which no longer runs.`, command) : null;
}

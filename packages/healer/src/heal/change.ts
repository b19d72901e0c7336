import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { ensureStateDir, isWithin, realPath, statOf } from "@dbg/runner";
import type { Site } from "../site.js";
import { auditQuietly, type Operation } from "./gate.js";

/** Something that was done, and can still be taken back. Call one of the two, once it is known whether it helped. */
export interface Change {
  /** Drops what it replaced. */
  commit(): void;
  /** Puts back what it replaced. False if it is too late for that. */
  undo(): boolean;
}

/** The real path of something that a heal may change: inside the project, and none of its root, git's or dbg's. */
export function changeable(target: string, site: Site): string {
  const given = path.resolve(site.cwd, target);
  const real = realPath(given);
  const { root, stateDir } = site.project;
  const refusal = (why: string): DbgError =>
    new DbgError("unsafe_path", `Refused to change ${site.show(given)}: ${why}.`, {
      hint: "dbg changes only what lies inside the project. Do it by hand.",
    });
  if (!isWithin(root, real))
    throw refusal(real === given ? "it is outside the project" : "a link leads out of the project");
  if (isWithin(real, site.cwd)) throw refusal("it holds the current folder");
  if (path.relative(root, real).split(path.sep).includes(".git")) throw refusal("it belongs to git");
  if (isWithin(real, realPath(stateDir)) || (stateDir !== root && isWithin(realPath(stateDir), real)))
    throw refusal("it holds dbg's own state");
  for (let at = real; !fs.existsSync(at); at = path.dirname(at)) {
    if (statOf(at)?.isSymbolicLink()) throw refusal("a link on its way leads nowhere");
  }
  return real;
}

/**
 * Copies or moves files into the state folder, where they stay until the change is committed or undone. If it
 * `archives`, a commit moves them on to `replaced/`.
 */
export function setAside(
  files: readonly string[],
  how: "move" | "copy",
  operation: Operation,
  site: Site,
  { archives = false } = {},
): Change {
  const kept = path.join(ensureStateDir(site.project), "kept");
  fs.mkdirSync(kept, { recursive: true });
  const folder = fs.mkdtempSync(path.join(kept, "heal-"));
  const keptAs = (file: string): string => path.join(folder, path.relative(site.project.root, file));
  for (const file of files.filter((one) => fs.existsSync(one))) {
    fs.mkdirSync(path.dirname(keptAs(file)), { recursive: true });
    if (how === "move") move(file, keptAs(file));
    else fs.cpSync(file, keptAs(file), { preserveTimestamps: true, dereference: true });
  }
  const drop = (): void => fs.rmSync(folder, { recursive: true, force: true });
  const archive = (): void => {
    const replaced = path.join(site.project.stateDir, "replaced");
    fs.mkdirSync(replaced, { recursive: true });
    fs.renameSync(folder, path.join(replaced, path.basename(folder)));
  };
  return once(operation, site, archives && fs.readdirSync(folder).length > 0 ? archive : drop, () => {
    for (const file of files) {
      if (how === "copy" && fs.existsSync(keptAs(file))) {
        if (!fs.existsSync(file) || !fs.readFileSync(file).equals(fs.readFileSync(keptAs(file))))
          fs.copyFileSync(keptAs(file), file);
        continue;
      }
      fs.rmSync(file, { recursive: true, force: true });
      if (fs.existsSync(keptAs(file))) move(keptAs(file), file);
    }
    drop();
    return true;
  });
}

/** A second call does nothing: an undo after a commit would delete what is now the only copy. */
export function once(operation: Operation, site: Site, commit: () => void, undo: () => boolean): Change {
  let isSettled = false;
  return {
    commit() {
      if (isSettled) return;
      isSettled = true;
      commit();
      auditQuietly(operation, "committed", site);
    },
    undo() {
      if (isSettled) return false;
      isSettled = true;
      const isUndone = undo();
      auditQuietly(operation, isUndone ? "undone" : "left", site);
      return isUndone;
    },
  };
}

function move(from: string, to: string): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    fs.cpSync(from, to, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
    fs.rmSync(from, { recursive: true });
  }
}

/** Takes the change back if `work` fails. */
export async function orUndo(change: Change, work: () => unknown): Promise<{ change: Change }> {
  try {
    await work();
    return { change };
  } catch (error) {
    change.undo();
    throw error;
  }
}

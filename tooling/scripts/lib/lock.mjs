import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "./workspace.mjs";

const lock = join(root, ".build/lock");

/**
 * Runs `work` while no other process installs or builds in this checkout.
 *
 * The lock is a folder with one file, named for its holder's process id. A rename succeeds only onto a missing or
 * empty folder, and a dead holder's file is removed by name, so two waiters cannot both take over after a kill.
 * @param {() => void} work
 * @returns {Promise<void>}
 */
export async function withLock(work) {
  for (let told = false; !tryLock(); await sleep(100)) {
    const holder = livingHolder();
    if (told || holder === undefined) continue;
    process.stderr.write(`dbg: waiting for process ${holder}, which holds ${lock}\n`);
    told = true;
  }
  try {
    work();
  } finally {
    rmSync(join(lock, String(process.pid)), { force: true });
  }
}

/** @returns {boolean} */
function tryLock() {
  const claim = `${lock}-${process.pid}`;
  mkdirSync(claim, { recursive: true });
  writeFileSync(join(claim, String(process.pid)), "");
  try {
    renameSync(claim, lock);
    return true;
  } catch (error) {
    rmSync(claim, { recursive: true });
    if (hasCode(error, "ENOTEMPTY") || hasCode(error, "EEXIST")) return false;
    throw error;
  }
}

/**
 * Frees the lock if its holder is gone.
 * @returns {string | undefined}
 */
function livingHolder() {
  const [holder] = readdirSync(lock);
  if (holder === undefined || isAnotherProcess(Number(holder))) return holder;
  rmSync(join(lock, holder), { force: true });
  return undefined;
}

/**
 * In a restarted container, this process can have the id of the one that was killed.
 * @param {number} pid
 * @returns {boolean}
 */
function isAnotherProcess(pid) {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {boolean}
 */
function hasCode(error, code) {
  return error instanceof Error && "code" in error && error.code === code;
}

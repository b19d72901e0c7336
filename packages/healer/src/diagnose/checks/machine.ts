import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { canAccess, findConfinement, namesIn, shellLine } from "@dbg/runner";
import { fail, ok, warn, type Check, type Result } from "../check.js";

const MB = 2 ** 20;
const DISK = { fullBytes: 20 * MB, lowBytes: 500 * MB, fewInodes: 100 };
const MEMORY = { fullBytes: 50 * MB, lowShare: 0.05 };
const CONNECT_MS = 5000;

const size = (bytes: number): string =>
  bytes < 1024 * MB ? `${Math.floor(bytes / MB)} MB` : `${(bytes / 1024 / MB).toFixed(1)} GB`;

export const disk: Check = (site) => {
  const temporary = site.env.TMPDIR && fs.existsSync(site.env.TMPDIR) ? site.env.TMPDIR : "/tmp";
  const own = roomIn(site.cwd, "The project's disk", ".");
  if (!fs.existsSync(temporary) || fs.statSync(temporary).dev === fs.statSync(site.cwd).dev) return [own];
  return [own, roomIn(temporary, "The temporary folder's disk", '"${TMPDIR:-/tmp}"')];
};

function roomIn(folder: string, subject: string, shown: string): Result {
  const { bavail, bsize, files, ffree } = fs.statfsSync(folder);
  const free = bavail * bsize;
  const largest = (flag: string): string => `du -x ${flag} -d 2 ${shown} | sort -rn | head`;
  const full = (why: string, flag: string): Result =>
    fail(`${subject} is full: ${why}. This lists what to delete.`, largest(flag));
  if (files > 0 && ffree < DISK.fewInodes) return full(`it has room for ${ffree} more files`, "--inodes");
  if (free < DISK.fullBytes) return full(`${size(free)} are free`, "-m");
  return free < DISK.lowBytes
    ? warn(`${subject} has only ${size(free)} free.`, largest("-m"))
    : ok(`${subject} has ${size(free)} free.`);
}

export const memory: Check = () => {
  const total = Math.min(os.totalmem(), process.constrainedMemory() || Infinity);
  // Elsewhere the figure leaves out caches, which the system would give up.
  if (process.platform !== "linux") return [ok(`${size(total)} in all.`)];
  const free = Math.min(os.freemem(), total);
  const detail = `${size(free)} of ${size(total)} are available.`;
  const command = "ps -A -o rss,pid,comm | sort -rn | head";
  if (free < MEMORY.fullBytes) return [fail(detail, command)];
  return [free < MEMORY.lowShare * total ? warn(detail, command) : ok(detail)];
};

export const stateFolder: Check = (site) => {
  let nearest = site.project.stateDir;
  while (!fs.existsSync(nearest)) nearest = path.dirname(nearest);
  const shown = site.env.DBG_DIR ? "The folder that DBG_DIR names" : site.show(site.project.stateDir);
  if (!canAccess(path.join(nearest, "/"), fs.constants.W_OK | fs.constants.X_OK))
    return [fail(`${shown} cannot be written.`, 'export DBG_DIR="$HOME/.dbg"')];
  const kept = path.join(site.project.stateDir, "kept");
  if (namesIn(kept).length === 0) return [ok(`${shown} can be written.`)];
  const command = `ls -R ${site.env.DBG_DIR ? '"$DBG_DIR"/kept' : shellLine([path.relative(site.cwd, kept)])}`;
  return [warn(`${shown} holds, in kept/, what a heal had replaced when it was cut short.`, command)];
};

/** The only request of a diagnosis. Not even the address is shown, as it is a variable's value. */
export const connectivity: Check = async ({ env: { DBG_CONNECTIVITY_URL: url }, signal }) => {
  if (!url) return [];
  const command = 'curl -sSI "$DBG_CONNECTIVITY_URL"';
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    return [fail("DBG_CONNECTIVITY_URL is not an http or https URL.", "unset DBG_CONNECTIVITY_URL")];
  try {
    const response = await fetch(url, {
      redirect: "manual",
      signal: AbortSignal.any([AbortSignal.timeout(CONNECT_MS), ...(signal ? [signal] : [])]),
    });
    await response.body?.cancel();
    const detail = `DBG_CONNECTIVITY_URL answers with status ${response.status}.`;
    return [response.status < 500 ? ok(detail) : fail(detail, command)];
  } catch (error) {
    const { name, cause } = error as Error & { cause?: { code?: string } };
    return [fail(`DBG_CONNECTIVITY_URL does not answer (${cause?.code ?? name}).`, command)];
  }
};

/** What keeps the code that `dbg fix` changes to its own run. */
export const confinement: Check = async () => [ok(`${(await findConfinement()).detail}.`)];

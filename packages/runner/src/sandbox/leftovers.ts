import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { namesIn, remove } from "../files.js";
import { orElse } from "../or-else.js";
import { readProcess } from "../process/table.js";
import { ProcessTree } from "../process/tree.js";

const AREA_NAME = /^dbg-[0-9a-f]{10}$/;
const OWNER_FILE = "owner.json";
/** An owner on another machine or in another container cannot be asked whether it lives. */
const FOREIGN_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

interface Owner {
  pid: number;
  started: number | null;
  /** Where `pid` means something. */
  system: string;
}

/** The variable that every process run from an area carries. */
export function markerNameOf(area: string): string {
  return `DBG_RUN_${path.basename(area).replace("dbg-", "")}`;
}

/** Ends whatever still runs from an area, and removes it. */
export async function clearArea(area: string): Promise<void> {
  if (!AREA_NAME.test(path.basename(area))) return;
  await new ProcessTree(`${markerNameOf(area)}=`).end();
  // The owner's record goes last, so that the next sweep can finish a removal that was cut short.
  for (const name of namesIn(area)) if (name !== OWNER_FILE) remove(path.join(area, name));
  remove(area);
}

export function claimArea(area: string): void {
  const owner: Owner = { pid: process.pid, started: readProcess(process.pid)?.started ?? null, system: thisSystem() };
  fs.writeFileSync(path.join(area, OWNER_FILE), JSON.stringify(owner));
}

/** Clears the areas of this user whose owner and janitor both died, as in a power cut. */
export async function sweepAreas(parent: string): Promise<void> {
  for (const name of fs.readdirSync(parent).filter((name) => AREA_NAME.test(name))) {
    const area = path.join(parent, name);
    // Another dbg may be making or removing it at this moment.
    if (orElse(() => isAbandoned(area))) await clearArea(area).catch(() => {});
  }
}

function isAbandoned(area: string): boolean {
  const stats = fs.lstatSync(area);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.()) return false;
  const { pid, started, system } = JSON.parse(fs.readFileSync(path.join(area, OWNER_FILE), "utf8")) as Owner;
  if (system !== thisSystem()) return Date.now() - stats.mtimeMs > FOREIGN_LIFETIME_MS;
  return started === null ? !orElse(() => process.kill(pid, 0)) : readProcess(pid)?.started !== started;
}

const thisSystem = (): string => `${os.hostname()} ${orElse(() => fs.readlinkSync("/proc/self/ns/pid"), "")}`;

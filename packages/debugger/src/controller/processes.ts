import fs from "node:fs";
import { FOLDER_VARIABLE } from "../protocol.js";

export function pidOf(agent: string): number {
  return Number.parseInt(agent);
}

/**
 * A regular expression keeps every other Python thread from running, the agent's too, but lets a signal's handler run.
 * A pid can be reused, so only a process that is seen to belong to the session in `folder` gets the signal.
 */
export function nudgeIfBusy(pid: number, folder: string): void {
  try {
    const read = (name: string): string => fs.readFileSync(`/proc/${pid}/${name}`, "utf8");
    const isOurs = read("environ").split("\0").includes(`${FOLDER_VARIABLE}=${folder}`);
    if (isOurs && /^State:\s+R/m.test(read("status"))) process.kill(pid, "SIGURG");
  } catch {
    // It has ended, or this system has no /proc.
  }
}

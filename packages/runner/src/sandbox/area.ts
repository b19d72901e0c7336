import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import type { Socket } from "node:net";
import os from "node:os";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { canAccess, isWithin, realPath } from "../files.js";
import { claimArea, clearArea, sweepAreas } from "./leftovers.js";
import { entryPath } from "./preloads.js";

/** The temporary folder that holds one snapshot and its sandboxes. It goes, however dbg ends. */
export interface Area {
  folder: string;
  dispose(): Promise<void>;
}

/** A socket's path may have about 100 bytes, and tests make sockets in their TMPDIR. */
const LONGEST_PARENT = 48;

export async function createArea(projectRoot: string): Promise<Area> {
  const janitor = entryPath("janitor");
  const parent = chooseParent(projectRoot);
  await sweepAreas(parent);
  const folder = path.join(parent, `dbg-${randomBytes(5).toString("hex")}`);
  fs.mkdirSync(folder, { mode: 0o700 });
  claimArea(folder);
  const dismissJanitor = startJanitor(janitor, folder);
  return {
    folder,
    async dispose() {
      try {
        await clearArea(folder);
      } finally {
        await dismissJanitor();
      }
    },
  };
}

function chooseParent(projectRoot: string): string {
  const usable = [os.tmpdir(), "/tmp", "/var/tmp"]
    .map((folder) => realPath(path.resolve(folder)))
    .filter((folder) => !isWithin(projectRoot, folder) && canAccess(folder, fs.constants.R_OK | fs.constants.W_OK));
  const parent = usable.find((folder) => folder.length <= LONGEST_PARENT) ?? usable[0];
  if (parent) return parent;
  throw new DbgError("no_temporary_folder", `There is no writable temporary folder outside ${projectRoot}.`, {
    hint: "Run dbg in the project's own folder, or set TMPDIR to a folder outside it.",
  });
}

/**
 * A shell waits on a pipe from this process. A line dismisses it. If the pipe closes without one, this process has
 * died, and the shell becomes the janitor.
 */
function startJanitor(script: string, area: string): () => Promise<void> {
  const shell = spawn("/bin/sh", ["-c", 'read -r line || exec "$@"', "dbg-janitor", process.execPath, script, area], {
    cwd: "/",
    env: { ELECTRON_RUN_AS_NODE: "1" },
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  // Without a janitor, the next sweep does its work.
  const gone = new Promise((resolve) => shell.once("exit", resolve).once("error", resolve));
  shell.stdin.on("error", () => {});
  shell.unref();
  (shell.stdin as Socket).unref();
  return async () => {
    shell.ref();
    shell.stdin.end("\n");
    await gone;
  };
}

import fs from "node:fs";
import path from "node:path";
import { canAccess, type Project } from "@dbg/runner";
import type { Env } from "../commands/command.js";

/** The word with which another program can start this very dbg: `dbg` if the PATH has it, or else a full path. */
export function findLauncher({ root }: Project, env: Env): string {
  const script = process.argv[1] ?? "";
  const own = [env.DBG_LAUNCHER ?? "", script].filter(isProgram).map((file) => path.resolve(file));
  const isOwn = (file: string): boolean => own.some((each) => fs.realpathSync(each) === fs.realpathSync(file));

  // npm puts node_modules/.bin on the PATH only for the command that it runs.
  const onPath = (env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && !folder.includes("node_modules"))
    .map((folder) => path.join(folder, "dbg"))
    .find(isProgram);
  if (onPath && isOwn(onPath)) return "dbg";

  // With pnpm the script's own path holds a version, and would not survive an update.
  const installed = path.join(root, "node_modules/.bin/dbg");
  const scripts = ["dbg", "@dbg/cli"].map((name) => path.join(root, "node_modules", name, "bin/dbg.cjs"));
  if (isProgram(installed) && scripts.filter(isProgram).some(isOwn)) return installed;
  return own[0] ?? script;
}

const isProgram = (file: string): boolean => canAccess(file, fs.constants.X_OK) && fs.statSync(file).isFile();

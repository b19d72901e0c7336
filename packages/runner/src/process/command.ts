import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { canAccess } from "../files.js";
import type { Command, ProcessResult } from "./types.js";

/** The script to give the shell, when the command is a single word with spaces in it. */
export function shellScript(command: Command): string | null {
  const [word = ""] = command;
  return command.length === 1 && /\s/.test(word) ? word : null;
}

/** The program's absolute path and its arguments. Looked up here, as a wrapper would hide that the program is missing. */
export function resolveCommand(command: Command, cwd: string, searchPath: string): [string, ...string[]] {
  const script = shellScript(command);
  if (script !== null) return ["/bin/sh", "-c", script];
  const [name, ...args] = command;
  if (!name) {
    throw new DbgError("command_not_found", "The command is empty.", { hint: "Name it after `--`: -- npm test" });
  }
  const folders = name.includes("/") ? [""] : searchPath.split(path.delimiter);
  const program = folders.map((folder) => path.resolve(cwd, folder, name)).find(isExecutable);
  if (!program) throw commandNotFound(name, cwd);
  return [program, ...args];
}

/** Throws when the shell did not find the program that a script starts with. */
export function assertShellFoundProgram(command: Command, { exitCode, output }: ProcessResult, cwd: string): void {
  const name = shellScript(command)?.match(/^\s*(?:\w+=\S*\s+)*(\S+)/)?.[1];
  if (exitCode !== 127 || name === undefined) return;
  const missing = /^\/bin\/sh: (?:(?:line )?\d+: )?(.+): (?:(?:command )?not found|No such file)/.exec(output)?.[1];
  if (missing === name) throw commandNotFound(name, cwd);
}

export function commandNotStarted(what: string): DbgError {
  return new DbgError("command_not_started", `Could not start ${what}`, {
    hint: "Check that the command runs in your shell, and that the interpreter on its first line exists.",
  });
}

const isExecutable = (file: string): boolean => canAccess(file, fs.constants.X_OK) && fs.statSync(file).isFile();

function commandNotFound(name: string, cwd: string): DbgError {
  return new DbgError("command_not_found", `Command not found: ${name}`, { hint: hintFor(name, cwd) });
}

function hintFor(name: string, cwd: string): string {
  if (isExecutable(path.join(cwd, "node_modules/.bin", name))) return `It is in node_modules: use \`npx ${name}\`.`;
  if (isExecutable(path.resolve(cwd, name))) return `It is in this folder: use \`./${name}\`.`;
  if (fs.existsSync(path.resolve(cwd, name))) return `${name} is not executable: name its interpreter before it.`;
  if (/^\w+=/.test(name)) return "Set variables before `dbg`, or quote the whole command to run it in the shell.";
  return "Check the spelling, and that the program is on your PATH.";
}

import fs from "node:fs";
import path from "node:path";
import { createArea } from "../sandbox/area.js";
import { markerNameOf } from "../sandbox/leftovers.js";
import { writeNodeShim, writeSources } from "../sandbox/preloads.js";
import { keepInPythonPath, writePythonShims } from "../sandbox/python/shims.js";
import { assertShellFoundProgram, resolveCommand, shellScript } from "./command.js";
import { runInForeground, runProcess } from "./run.js";
import type { ForegroundOptions, ForegroundResult, ProcessOptions } from "./run.js";
import type { Command, Env, ProcessResult } from "./types.js";

export interface Supervisor {
  /** Private, empty at first, and removed with the processes. */
  folder: string;
  /** Under limits, with its output kept. */
  run(command: Command, options: Omit<ProcessOptions, "markerName"> & Preloads): Promise<ProcessResult>;
  /** As its user would run it. `wrapper` is a program, with its arguments, that runs the words after them. */
  runInForeground(
    command: Command,
    options: ForegroundOptions & Preloads & { wrapper?: readonly [string, ...string[]] | undefined },
  ): Promise<ForegroundResult>;
}

interface Preloads {
  /** The part of `env.NODE_OPTIONS` to put back when a script replaces that variable. */
  nodeOptions?: string;
  /** The folder of `env.PYTHONPATH` to put back in the same way. */
  pythonPath?: string;
}

/** The settings with which every Node process of a command requires `script`, and every Python one starts with `sources`. */
export function withAgents(
  env: Env,
  folder: string,
  script: string,
  sources: Readonly<Record<string, string>>,
): Required<Preloads> & { env: Env } {
  const nodeOptions = `--require ${JSON.stringify(script)}`;
  const pythonPath = path.join(folder, "python");
  writeSources(pythonPath, sources);
  const NODE_OPTIONS = [nodeOptions, env.NODE_OPTIONS].filter(Boolean).join(" ");
  const PYTHONPATH = [pythonPath, env.PYTHONPATH].filter(Boolean).join(path.delimiter);
  return { nodeOptions, pythonPath, env: { ...env, NODE_OPTIONS, PYTHONPATH } };
}

/** Lets `work` run commands in place, with no sandbox. None of their processes outlives it, even if dbg is killed. */
export async function withSupervisor<T>(projectRoot: string, work: (supervisor: Supervisor) => Promise<T>): Promise<T> {
  const area = await createArea(projectRoot);
  try {
    const folder = path.join(area.folder, "work");
    const markerName = markerNameOf(area.folder);
    fs.mkdirSync(folder);
    writeNodeShim(path.join(area.folder, "shims"));
    return await work({
      folder,
      async run(command, options) {
        const { words, env } = prepare(command, options, area.folder);
        const result = await runProcess(words, { ...options, env, markerName });
        assertShellFoundProgram(command, result, options.cwd);
        return result;
      },
      async runInForeground(command, { wrapper, ...options }) {
        const { words, env } = prepare(command, options, area.folder);
        return runInForeground(wrapper ? [...wrapper, ...words] : words, { ...options, env, markerName });
      },
    });
  } finally {
    await area.dispose();
  }
}

function prepare(
  command: Command,
  { cwd, env: given, nodeOptions, pythonPath }: Preloads & { cwd: string; env: Env },
  area: string,
): { words: [string, ...string[]]; env: Env } {
  const searchPath = given.PATH ?? "/usr/bin:/bin";
  const script = shellScript(command);
  const kept: Command = pythonPath && script !== null ? [keepInPythonPath(script, pythonPath)] : command;
  let env = given;
  if (nodeOptions) {
    env = { ...env, DBG_NODE_OPTIONS: nodeOptions, PATH: path.join(area, "shims") + path.delimiter + searchPath };
  }
  if (pythonPath) {
    const launchers = path.join(fs.mkdtempSync(path.join(area, "python-")), "bin");
    writePythonShims(launchers, searchPath);
    env = { ...env, DBG_PYTHON_PATH: pythonPath, PATH: launchers + path.delimiter + (env.PATH ?? searchPath) };
  }
  return { words: resolveCommand(kept, cwd, searchPath), env };
}

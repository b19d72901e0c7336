import fs from "node:fs";
import path from "node:path";
import { createArea } from "../sandbox/area.js";
import { markerNameOf } from "../sandbox/leftovers.js";
import { writeNodeShim } from "../sandbox/preloads.js";
import { keepInPythonPath, writePythonShims } from "../sandbox/python/shims.js";
import { assertShellFoundProgram, resolveCommand, shellScript } from "./command.js";
import { runProcess, type ProcessOptions } from "./run.js";
import type { Command, Env, ProcessResult } from "./types.js";

export interface Supervisor {
  /** Private, empty at first, and removed with the processes. */
  folder: string;
  run(command: Command, options: SupervisedOptions): Promise<ProcessResult>;
}

interface SupervisedOptions extends Omit<ProcessOptions, "markerName"> {
  /** The part of `env.NODE_OPTIONS` to put back when a script replaces that variable. */
  nodeOptions?: string;
  /** The folder of `env.PYTHONPATH` to put back in the same way. */
  pythonPath?: string;
}

/** Lets `work` run commands in place, with no sandbox. None of their processes outlives it, even if dbg is killed. */
export async function withSupervisor<T>(projectRoot: string, work: (supervisor: Supervisor) => Promise<T>): Promise<T> {
  const area = await createArea(projectRoot);
  try {
    const [folder, shims] = [path.join(area.folder, "work"), path.join(area.folder, "shims")];
    fs.mkdirSync(folder);
    writeNodeShim(shims);
    return await work({
      folder,
      async run(command, options) {
        const searchPath = options.env.PATH ?? "/usr/bin:/bin";
        const { nodeOptions, pythonPath } = options;
        const script = shellScript(command);
        const kept: Command = pythonPath && script !== null ? [keepInPythonPath(script, pythonPath)] : command;
        const [program, ...args] = resolveCommand(kept, options.cwd, searchPath);
        let env: Env = options.env;
        if (nodeOptions) env = { ...env, DBG_NODE_OPTIONS: nodeOptions, PATH: shims + path.delimiter + searchPath };
        if (pythonPath) {
          const launchers = path.join(fs.mkdtempSync(path.join(area.folder, "python-")), "bin");
          writePythonShims(launchers, searchPath);
          env = { ...env, DBG_PYTHON_PATH: pythonPath, PATH: launchers + path.delimiter + (env.PATH ?? searchPath) };
        }
        const result = await runProcess(program, args, { ...options, env, markerName: markerNameOf(area.folder) });
        assertShellFoundProgram(command, result, options.cwd);
        return result;
      },
    });
  } finally {
    await area.dispose();
  }
}

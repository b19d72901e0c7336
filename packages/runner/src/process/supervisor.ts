import fs from "node:fs";
import path from "node:path";
import { createArea } from "../sandbox/area.js";
import { markerNameOf } from "../sandbox/leftovers.js";
import { writeNodeShim } from "../sandbox/preloads.js";
import { assertShellFoundProgram, resolveCommand } from "./command.js";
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
        const [program, ...args] = resolveCommand(command, options.cwd, searchPath);
        const env: Env = options.nodeOptions
          ? { ...options.env, DBG_NODE_OPTIONS: options.nodeOptions, PATH: shims + path.delimiter + searchPath }
          : options.env;
        const result = await runProcess(program, args, { ...options, env, markerName: markerNameOf(area.folder) });
        assertShellFoundProgram(command, result, options.cwd);
        return result;
      },
    });
  } finally {
    await area.dispose();
  }
}

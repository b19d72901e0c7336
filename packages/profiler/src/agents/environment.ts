import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Env } from "@dbg/runner";
import { FOLDER_VARIABLE } from "./protocol.js";
import sitecustomize from "./sitecustomize.py";

/** The settings with which every Node and Python process of a command writes its samples into `folder`. */
export function withAgents(env: Env, folder: string): { env: Env; nodeOptions: string; pythonPath: string } {
  const nodeOptions = `--require ${JSON.stringify(createRequire(import.meta.url).resolve("#profile-agent"))}`;
  const pythonPath = path.join(folder, "python");
  fs.mkdirSync(pythonPath, { recursive: true });
  fs.writeFileSync(path.join(pythonPath, "sitecustomize.py"), sitecustomize);
  return {
    nodeOptions,
    pythonPath,
    env: {
      ...env,
      [FOLDER_VARIABLE]: folder,
      NODE_OPTIONS: [nodeOptions, env.NODE_OPTIONS].filter(Boolean).join(" "),
      PYTHONPATH: [pythonPath, env.PYTHONPATH].filter(Boolean).join(path.delimiter),
    },
  };
}

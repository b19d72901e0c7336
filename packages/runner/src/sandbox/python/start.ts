import fs from "node:fs";
import path from "node:path";
import type { Env } from "../../process/types.js";
import { writeSources } from "../preloads.js";
import { writeManagerShims } from "./managers.js";
import { writePythonShims } from "./shims.js";
import * as START_SOURCES from "./sources.js";

/** The folders that the Python processes of one snapshot share. */
export interface PythonStart {
  /** Holds `sitecustomize.py`. */
  folder: string;
  /** Takes all new bytecode, so runs must be able to write to it. */
  cache: string;
  shims: string;
}

export function writePythonStart(area: string): PythonStart {
  const folder = path.join(area, "python");
  const cache = path.join(area, "bytecode");
  const shims = path.join(area, "python-bin");
  writeSources(folder, START_SOURCES);
  fs.mkdirSync(cache);
  writePythonShims(shims);
  writeManagerShims(shims);
  return { folder, cache, shims };
}

/** The environment in which every Python process joins the sandbox, and then imports `scripts`. */
export function withPythonStart(env: Env, scripts: readonly string[], { folder, cache, shims }: PythonStart): Env {
  return {
    ...env,
    DBG_PYTHON_PATH: folder,
    DBG_PYTHON_CACHE: cache,
    DBG_PYTHON_PRELOADS: scripts.join("\n"),
    PYTHONPATH: [folder, env.PYTHONPATH].filter(Boolean).join(path.delimiter),
    PATH: [shims, env.PATH].filter(Boolean).join(path.delimiter),
    // It holds until `sitecustomize.py` has sent bytecode to the cache.
    PYTHONDONTWRITEBYTECODE: "1",
  };
}

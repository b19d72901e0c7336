import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeSources } from "../../sandbox/python/start.js";
import type { Sandbox } from "../../sandbox/types.js";
import { PROBE_SOURCES } from "./sources.js";

/** The script that starts the Python probe. It is written once for each sandbox, so that its bytecode is kept. */
export function pythonProbe({ scratch }: Sandbox): string {
  const folder = join(scratch, "python-probe");
  const script = join(folder, "_dbg_preload.py");
  if (!existsSync(script)) writeSources(folder, PROBE_SOURCES);
  return script;
}

import { createRequire } from "node:module";
import type { Env } from "../protocol.js";

/** Has every Node process and thread that inherits the environment load the agent before its own code. */
export function agentEnvironment(_folder: string, env: Env): Env {
  const preload = createRequire(import.meta.url).resolve("#debug-agent");
  return { ...env, NODE_OPTIONS: `--require ${JSON.stringify(preload)} ${env.NODE_OPTIONS ?? ""}`.trim() };
}

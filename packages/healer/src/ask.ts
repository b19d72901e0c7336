import { execFile } from "node:child_process";
import type { Site } from "./site.js";

const PATIENCE_MS = 20_000;

/** What a short-lived program prints. Null if it cannot be started. */
export function ask(site: Site, program: string, ...args: string[]): Promise<string | null> {
  const options = {
    cwd: site.cwd,
    env: { ...site.env, NODE_OPTIONS: undefined },
    timeout: PATIENCE_MS,
    signal: site.signal,
    maxBuffer: 2 ** 26,
  };
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve(typeof error?.code === "string" ? null : stdout || stderr),
    );
    child.stdin?.end();
  });
}

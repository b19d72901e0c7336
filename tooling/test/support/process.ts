import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { text } from "node:stream/consumers";

export interface RunOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: string;
}

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export async function run(command: string, args: string[], { cwd, env, input }: RunOptions): Promise<Outcome> {
  const certificates = command === "npm" ? { NODE_EXTRA_CA_CERTS: process.env.DBG_TEST_CA_CERTS } : {};
  const child = spawn(command, args, { cwd, env: { ...userEnvironment(), ...certificates, ...env } });
  child.stdin.end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status: child.exitCode, stdout, stderr };
}

/** Returns the command's stdout, or throws with all its output. */
export async function succeed(command: string, args: string[], options: RunOptions): Promise<string> {
  const { status, stdout, stderr } = await run(command, args, options);
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} exited ${status}:\n${stdout}\n${stderr}`);
  return stdout;
}

/** Without what npm, pnpm and vitest add: through that, a copy could lean on the checkout's tools unnoticed. */
function userEnvironment(): NodeJS.ProcessEnv {
  const added =
    /^(npm_(?!config_)|npm_config_local_prefix$|INIT_CWD$|NODE_PATH$|NODE_ENV$|VITEST|GIT_(DIR|INDEX_FILE)$)/;
  const path = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.endsWith("node_modules/.bin"));
  const kept = Object.entries(process.env).filter(([name]) => !added.test(name));
  return { ...Object.fromEntries(kept), PATH: path.join(delimiter) };
}

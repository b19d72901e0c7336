import type { Env } from "@dbg/runner";
import { withAgents } from "../agents/environment.js";
import { CallTree } from "./call-tree.js";
import { FileNames } from "./file-names.js";
import { readSamples } from "./read.js";

export interface SampleOptions {
  /** Files are named from here. */
  root: string;
  /** Where the command runs, as an absolute path. */
  cwd: string;
  /** An empty one that the command can write to. */
  folder: string;
  /** Its `NODE_OPTIONS` and `PYTHONPATH` are kept. */
  env: Env;
}

/** Samples a command that the caller runs in its own way, such as in a sandbox, with the variables that it is given. */
export async function sampleRun<T>(
  { root, cwd, folder, env }: SampleOptions,
  run: (env: Env) => Promise<T>,
): Promise<{ result: T; tree: CallTree }> {
  const result = await run(withAgents(env, folder).env);
  const tree = new CallTree();
  await readSamples(folder, tree, new FileNames(root, cwd));
  return { result, tree };
}

import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import readline from "node:readline";
import { isWithin, parseJson, pathOf, realPath, relativeName, withAgents, type Env } from "@dbg/runner";
import { FOLDER_VARIABLE, type PythonSegment, type Segment } from "../agents/protocol.js";
import sitecustomize from "../agents/sitecustomize.py";
import { CallTree } from "./call-tree.js";
import { NodeThread } from "./node.js";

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
  const result = await run(withSamplers(env, folder).env);
  const tree = new CallTree();
  await readSamples(folder, tree, { root, cwd });
  return { result, tree };
}

/** The settings with which every Node and Python process of a command writes its samples into `folder`. */
export function withSamplers(env: Env, folder: string): ReturnType<typeof withAgents> {
  const script = createRequire(import.meta.url).resolve("#profile-agent");
  return withAgents({ ...env, [FOLDER_VARIABLE]: folder }, folder, script, { "sitecustomize.py": sitecustomize });
}

/** Adds what the agents wrote in a folder to a tree, and gives the highest peak of memory that one of them saw. */
export async function readSamples(
  folder: string,
  tree: CallTree,
  place: Pick<SampleOptions, "root" | "cwd">,
): Promise<number> {
  const nameOf = fileNamer(place);
  let peakBytes = 0;
  for (const name of fs.readdirSync(folder).filter((file) => file.endsWith(".jsonl"))) {
    const thread = new NodeThread(tree, nameOf);
    for await (const line of readline.createInterface({ input: fs.createReadStream(path.join(folder, name)) })) {
      // A process that was killed may leave half a line.
      const segment = parseJson<Segment>(line);
      if (segment?.runtime === "node") thread.add(segment);
      if (segment?.runtime === "python") addPython(segment, tree, nameOf);
      peakBytes = Math.max(peakBytes, segment?.peakBytes ?? 0);
    }
  }
  return peakBytes;
}

function addPython({ stacks }: PythonSegment, tree: CallTree, nameOf: (url: string) => string): void {
  for (const { ms, line, frames } of stacks) {
    const top = frames.reduce(
      (at, [name, file, first]) => at.child({ function: name, file: nameOf(file), line: first }),
      tree,
    );
    top.selfMs += ms;
    if (line > 0) top.addToLine(line, ms);
  }
}

/** Names the files that frames point to: those of the project relative to it, and others as they are. */
function fileNamer({ root, cwd }: Pick<SampleOptions, "root" | "cwd">): (url: string) => string {
  const names = new Map<string, string>();
  return (url) => {
    const file = names.get(url) ?? pathOf(url);
    if (names.has(url) || /^([\w-]+:|[<[])/.test(file)) return file;
    const real = realPath(path.resolve(cwd, file));
    const name = isWithin(root, real) ? relativeName(root, real) : real;
    names.set(url, name);
    return name;
  };
}

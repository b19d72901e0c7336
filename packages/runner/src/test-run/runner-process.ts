import { delimiter, dirname, isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Env } from "../process/types.js";
import type { Sandbox, SandboxRunOptions } from "../sandbox/types.js";
import type { Launch } from "./probed-run.js";
import type { RunEvent } from "./protocol.js";
import type { RunnerProcess, TestEntry } from "./types.js";

/** Variables that tie a process to a parent which a rerun lacks, or that each run sets for itself. */
const NOT_REPEATED =
  /^(DBG_.*|NODE_TEST_CONTEXT|NODE_V8_COVERAGE|NODE_CHANNEL_.*|PYTHONDONTWRITEBYTECODE|PWD|OLDPWD|SHLVL|_)$/;

/** What to start for the tests in `wanted`, or for all. The process that holds the first of them comes first. */
export function launchesFor(entry: TestEntry, wanted: readonly string[] | null, sandbox: Sandbox): Launch[] {
  if ("command" in entry) return [{ command: entry.command }];
  if (!wanted) return entry.processes.map((process) => placeProcess(process, sandbox));

  const ranks = new Map(wanted.map((id, rank) => [id, rank]));
  const rankOf = ({ tests }: RunnerProcess): number =>
    tests.reduce((best, id) => Math.min(best, ranks.get(id) ?? Infinity), Infinity);
  return entry.processes
    .map((process) => ({ process, rank: rankOf(process) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ process }) => placeProcess(process, sandbox));
}

/** Describes a process that a probe saw start, free of this sandbox. Null if it ran outside the project. */
export function describeProcess(
  { command, cwd, env }: Extract<RunEvent, { event: "process" }>,
  tests: string[],
  sandbox: Sandbox,
  options: SandboxRunOptions,
): RunnerProcess | null {
  const folder = relative(sandbox.root, cwd);
  if (folder.split(sep)[0] === ".." || isAbsolute(folder)) return null;

  const free = (text: string): string =>
    ownFolders(sandbox).reduce((rest, [mark, path]) => rest.split(path).join(mark), text);
  const inherited = { ...process.env, ...options.env };
  const added: Record<string, string> = {};
  for (const [name, seen = ""] of Object.entries(env)) {
    const value = withoutPreloads(name, seen, env);
    if (!NOT_REPEATED.test(name) && value !== (inherited[name] ?? "")) added[name] = free(value);
  }
  return { command: command.map(free), cwd: folder.split(sep).join("/") || ".", env: added, tests };
}

/** The sandbox adds what loads its preloads to each run. */
function withoutPreloads(name: string, value: string, env: Env): string {
  if (name === "NODE_OPTIONS") return value.replaceAll(env.DBG_NODE_OPTIONS ?? "", "").trim();
  if (name !== "PYTHONPATH") return value;
  const folders = value.split(delimiter).filter((folder) => folder !== env.DBG_PYTHON_PATH);
  return folders.join(delimiter);
}

function placeProcess({ command, cwd, env, tests }: RunnerProcess, sandbox: Sandbox): Launch {
  const place = (text: string): string =>
    ownFolders(sandbox).reduce((rest, [mark, path]) => rest.split(mark).join(path), text);
  return {
    command: command.map(place),
    cwd,
    tests,
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, place(value)])),
  };
}

/** Marks that stand for a sandbox's own folders, the longest first. Its temporary folder lies beside `scratch`. */
function ownFolders({ root, scratch }: Sandbox): [mark: string, path: string][] {
  return [
    ["<dbg:root-url>", pathToFileURL(root).href],
    ["<dbg:root>", root],
    ["<dbg:sandbox>", dirname(scratch)],
  ];
}

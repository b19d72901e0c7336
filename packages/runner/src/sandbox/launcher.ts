import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { assertShellFoundProgram, resolveCommand } from "../process/command.js";
import { runProcess } from "../process/run.js";
import type { Command } from "../process/types.js";
import { readOnlyFlags, repositoryOf, unwrapResult, writableHomeFlags, type Bubblewrap } from "./bubblewrap.js";
import { statOf } from "./entries.js";
import { sandboxEnvironment } from "./environment.js";
import { markerNameOf } from "./leftovers.js";
import { mirrorProject } from "./mirror.js";
import { isWithin, realPath } from "./paths.js";
import { entryPath, withPreloads } from "./preloads.js";
import { keepInPythonPath } from "./python/shims.js";
import { withPythonStart, type PythonStart } from "./python/start.js";
import type { Plan } from "./survey.js";
import type { Project, Sandbox, SandboxRunOptions } from "./types.js";

/** What the sandboxes of one snapshot share. */
export interface Origin {
  project: Project;
  plan: Plan;
  bubblewrap: Bubblewrap | null;
  area: string;
  /** The snapshot's own copy. */
  contents: string;
  shims: string;
  python: PythonStart;
}

/** Where one sandbox lies. */
export interface Site {
  /** Holds everything that its runs may write to. */
  folder: string;
  root: string;
  /** Beside `folder`, and free for `mirrorProject` to fill. */
  mirror: string;
  redirect: (text: string) => string;
}

/** Returns the function that runs a command in a sandbox: in its environment, guarded and, if possible, confined. */
export function createLauncher({ project, plan, bubblewrap, area, shims, python }: Origin, site: Site): Sandbox["run"] {
  const { folder, root, redirect } = site;
  const tmp = path.join(folder, "tmp");
  const mirror = bubblewrap ? mirrorProject(plan, project.root, root, site.mirror) : [];
  const guarded = [repositoryOf(project.root), ...plan.copied, ...plan.borrowed, project.stateDir, area];
  const needsRelink = mirror.length === 0 && plan.borrowed.length > 0;
  const ownPreloads = [entryPath("guard"), ...(needsRelink ? [entryPath("relink")] : [])];
  let runs = 0;

  function confine(words: [string, ...string[]], cwd: string, options: SandboxRunOptions): [string, ...string[]] {
    if (!bubblewrap) return words;
    const { network, keepsHome } = options;
    const mounts = [
      ...bubblewrap.flags,
      ...(keepsHome ? writableHomeFlags(guarded) : readOnlyFlags(guarded)),
      ...mirror,
    ];
    const cut = network === "isolated" && bubblewrap.cutsNetwork ? ["--unshare-net"] : [];
    const writable = [folder, python.cache].flatMap((place) => ["--bind", place, place]);
    return [bubblewrap.program, ...mounts, ...writable, ...cut, "--chdir", cwd, "--", ...words];
  }

  return async (typed, options) => {
    const command: Command = typed.map((word) => keepInPythonPath(redirect(word), python.folder));
    const cwd = workingFolder(site, options.cwd ?? project.cwd);
    const log = path.join(folder, `connections-${++runs}`);
    fs.mkdirSync(tmp, { recursive: true });

    const plain = sandboxEnvironment({ original: project.root, cwd, tmp, redirect }, options.env);
    const forPreloads = {
      DBG_NETWORK: options.network,
      DBG_CONNECTIONS: log,
      DBG_ORIGINAL: project.root,
      DBG_COPY: root,
    };
    const preloads = [...ownPreloads, ...(options.preloads ?? [])];
    const forPython = preloads.filter((script) => script.endsWith(".py"));
    const forNode = preloads.filter((script) => !forPython.includes(script));
    const env = withPreloads(withPythonStart({ ...plain, ...forPreloads }, forPython, python), forNode, shims);
    const [program, ...args] = confine(resolveCommand(command, cwd, plain.PATH ?? "/usr/bin:/bin"), cwd, options);

    const result = await runProcess(program, args, { ...options, cwd, env, markerName: markerNameOf(area) });
    assertShellFoundProgram(command, result, cwd);
    return { ...(bubblewrap ? unwrapResult(result) : result), connections: takeConnections(log) };
  };
}

function workingFolder({ folder, root }: Site, name: string): string {
  const cwd = realPath(path.resolve(root, name));
  if (isWithin(folder, cwd) && statOf(cwd)?.isDirectory()) return cwd;
  throw new DbgError("no_such_directory", `The sandbox has no directory ${name}.`, {
    hint: "Run the command from a folder of the project that git does not ignore.",
  });
}

function takeConnections(log: string): string[] {
  if (!fs.existsSync(log)) return [];
  const lines = fs.readFileSync(log, "utf8").split("\n");
  fs.rmSync(log);
  return [...new Set(lines.filter(Boolean))];
}

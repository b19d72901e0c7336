import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { isWithin, realPath, repositoryOf, statOf } from "../files.js";
import { assertShellFoundProgram, resolveCommand } from "../process/command.js";
import { runProcess } from "../process/run.js";
import type { Command } from "../process/types.js";
import { offlineFlags, readOnlyFlags, unwrapResult, writableHomeFlags, type Bubblewrap } from "./confine/bubblewrap.js";
import { busyPorts } from "./confine/listeners.js";
import { takeLog, writePolicy } from "./confine/policy.js";
import type { System } from "./confine/system.js";
import { sandboxEnvironment } from "./environment.js";
import { GUARD_VARIABLE, PARENT_VARIABLE, WRAPPED_VARIABLE } from "./guard/protocol.js";
import { markerNameOf } from "./leftovers.js";
import { mirrorProject } from "./mirror.js";
import type { Plan } from "./plan-entry.js";
import { entryPath, withPreloads, writeEnvRestorer } from "./preloads.js";
import { uvVariables, withoutIsolatedMode } from "./python/managers.js";
import { keepInPythonPath } from "./python/shims.js";
import { withPythonStart, type PythonStart } from "./python/start.js";
import type { Project, Sandbox, SandboxRunOptions } from "./types.js";

/** What the sandboxes of one snapshot share. */
export interface SnapshotParts {
  project: Project;
  plan: Plan;
  bubblewrap: Bubblewrap | null;
  system: System | null;
  area: string;
  /** The snapshot's own copy. */
  contents: string;
  shims: string;
  python: PythonStart;
}

/** Where one sandbox lies. */
export interface SandboxPaths {
  /** Holds everything that its runs may write to. */
  folder: string;
  root: string;
  /** Beside `folder`, and free for `mirrorProject` to fill. */
  mirror: string;
  redirect: (text: string) => string;
}

/** Returns the function that runs a command in a sandbox: in its environment, guarded and, if asked, confined. */
export function createLauncher(shared: SnapshotParts, paths: SandboxPaths): Sandbox["run"] {
  const { project, plan, bubblewrap, system, area, shims, python } = shared;
  const { folder, root, redirect } = paths;
  const tmp = path.join(folder, "tmp");
  const writable = [folder, python.cache] as const;
  const mirror = bubblewrap ? mirrorProject(plan, project.root, root, paths.mirror) : [];
  const guarded = [repositoryOf(project.root), ...plan.copied, ...plan.borrowed, project.stateDir, area];
  const needsRelink = mirror.length === 0 && plan.borrowed.length > 0;
  const ownPreloads = [entryPath("guard"), ...(needsRelink ? [entryPath("relink")] : [])];
  let runs = 0;

  function underBubblewrap(
    found: Bubblewrap,
    cwd: string,
    { network, keepsHome, confine }: SandboxRunOptions,
  ): string[] {
    const isOffline = confine?.from === "command" && network !== "open";
    const isIsolated = !confine && network === "isolated" && found.cutsNetwork;
    return [
      found.program,
      ...found.flags({ isConfined: confine !== undefined }),
      ...(keepsHome ? writableHomeFlags(guarded) : readOnlyFlags(guarded)),
      ...mirror,
      ...(isOffline ? offlineFlags(found.cutsNetwork) : isIsolated ? ["--unshare-net"] : []),
      ...writable.flatMap((place) => ["--bind", place, place]),
      ...["--chdir", cwd, "--"],
    ];
  }

  /** Writes the run's policy, and gives the words to put before its command. */
  function prepare(policy: string, cwd: string, options: SandboxRunOptions): string[] {
    const { confine, network } = options;
    const hasOwnNetwork = bubblewrap?.cutsNetwork && (confine ? network !== "open" : network === "isolated");
    const ports = hasOwnNetwork ? [] : busyPorts();
    const ownPorts = confine?.allowed.listen.map(Number).filter(Number.isInteger) ?? [];
    const bounds = { writable, network: network === "open" ? null : { ownPorts, busyPorts: ports ?? [] } };
    const wrapper = confine?.from === "tests" ? (system?.wrap(bounds) ?? []) : [];
    writePolicy(policy, options, { writable, system, busyPorts: ports, newestMtimeMs: plan.newestMtimeMs, wrapper });
    if (bubblewrap) return underBubblewrap(bubblewrap, cwd, options);
    return confine?.from === "command" ? (system?.wrap(bounds) ?? []) : [];
  }

  return async (typed, options) => {
    const command: Command = typed.map((word) => keepInPythonPath(redirect(word), python.folder));
    const cwd = workingFolder(paths, options.cwd ?? project.cwd);
    const policy = path.join(folder, `policy-${++runs}`);
    fs.mkdirSync(tmp, { recursive: true });

    const own = sandboxEnvironment({ original: project.root, cwd, tmp, redirect }, options.env);
    const plain = options.shims ? { ...own, PATH: [options.shims, own.PATH].join(path.delimiter) } : own;
    const forPreloads = {
      ...uvVariables(python.cache, bubblewrap?.overlaysHome ?? false, options.network === "isolated"),
      [GUARD_VARIABLE]: policy,
      [PARENT_VARIABLE]: undefined,
      [WRAPPED_VARIABLE]: undefined,
      DBG_ORIGINAL: project.root,
      DBG_COPY: root,
    };
    const envRestorer = `${policy}.cjs`;
    const preloads = [envRestorer, ...ownPreloads, ...(options.preloads ?? [])];
    const forPython = preloads.filter((script) => script.endsWith(".py"));
    const forNode = preloads.filter((script) => !forPython.includes(script));
    const env = withPreloads(withPythonStart({ ...plain, ...forPreloads }, forPython, python), forNode, shims);
    writeEnvRestorer(envRestorer, env);
    const words = withoutIsolatedMode(resolveCommand(command, cwd, plain.PATH ?? "/usr/bin:/bin"));
    const wrapper = prepare(policy, cwd, options);

    const result = await runProcess([...wrapper, ...words], { ...options, cwd, env, markerName: markerNameOf(area) });
    fs.rmSync(envRestorer, { force: true });
    assertShellFoundProgram(command, result, cwd);
    return { ...(wrapper.length > 0 ? unwrapResult(result) : result), ...takeLog(policy) };
  };
}

function workingFolder({ folder, root }: SandboxPaths, name: string): string {
  const cwd = realPath(path.resolve(root, name));
  if (isWithin(folder, cwd) && statOf(cwd)?.isDirectory()) return cwd;
  throw new DbgError("no_such_directory", `The sandbox has no directory ${name}.`, {
    hint: "Run the command from a folder of the project that git does not ignore.",
  });
}

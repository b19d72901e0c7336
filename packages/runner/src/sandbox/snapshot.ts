import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { isWithin, listFolder, readFile, relativeName, statOf } from "../files.js";
import { createArea } from "./area.js";
import { describeSystem, findSystems } from "./confine/index.js";
import { Copy } from "./copy.js";
import { walk } from "./entries.js";
import type { SnapshotParts } from "./launcher.js";
import type { Plan } from "./plan-entry.js";
import { planCopy } from "./plan.js";
import { writeNodeShim } from "./preloads.js";
import { writePythonStart } from "./python/start.js";
import { disposedError, emptySandbox } from "./sandbox.js";
import type { Project, Sandbox, Snapshot, SnapshotOptions } from "./types.js";

/** Copies the work tree as it is to a temporary folder, from which any number of sandboxes can be made. */
export async function takeSnapshot(project: Project, options: SnapshotOptions = {}): Promise<Snapshot> {
  const [plan, systems] = await Promise.all([planCopy(project, options), findSystems()]);
  const area = await createArea(project.root);
  const contents = path.join(area.folder, "snapshot");
  const shims = path.join(area.folder, "bin");
  const unreadable = new Set<string>();
  let shared: SnapshotParts;
  try {
    writeNodeShim(shims);
    shared = { project, plan, ...systems, area: area.folder, contents, shims, python: writePythonStart(area.folder) };
    await new Copy({
      tree: plan.tree,
      from: plan.anchor,
      to: contents,
      redirect: (text) => text,
      onUnreadable: (file) => unreadable.add(relativeName(project.root, file)),
      signal: options.signal,
    }).sync();
  } catch (error) {
    await area.dispose();
    throw explainCopyError(error, area.folder);
  }

  const root = path.join(contents, path.relative(plan.anchor, project.root));
  const sandboxes = new Set<Sandbox>();
  let made = 0;
  let disposal: Promise<void> | undefined;
  return {
    project,
    files: plan.files.filter((file) => !unreadable.has(file)),
    leftOut: plan.leftOut,
    confinement: describeSystem(systems.system),
    read: (file) => (isWithin(root, path.resolve(root, file)) ? readFile(path.resolve(root, file)) : null),
    digestOfSurroundings: () => digestOfSurroundings(plan, project.root),
    async createSandbox() {
      if (disposal) throw disposedError();
      const folder = path.join(area.folder, String(++made));
      const sandbox: Sandbox = emptySandbox(shared, folder, () => sandboxes.delete(sandbox));
      sandboxes.add(sandbox);
      try {
        await sandbox.reset();
        return sandbox;
      } catch (error) {
        await sandbox.dispose();
        throw explainCopyError(error, area.folder);
      }
    },
    dispose: () =>
      (disposal ??= Promise.allSettled([...sandboxes].map((sandbox) => sandbox.dispose())).then(() => area.dispose())),
  };
}

function explainCopyError(cause: unknown, area: string): unknown {
  if (!["ENOSPC", "EDQUOT"].includes((cause as NodeJS.ErrnoException | null)?.code ?? "")) return cause;
  return new DbgError("disk_full", `There is no room for a copy of the project in ${path.dirname(area)}.`, {
    hint: "Free some space, or set TMPDIR to a folder on a larger disk.",
    cause,
  });
}

/**
 * Stands for what a copy holds besides the project's own files: ignored files by their size and time, and installed
 * packages by when they were installed. An edit deep inside a package does not change it.
 */
function digestOfSurroundings(plan: Plan, root: string): string {
  const hash = createHash("sha256");
  const own = new Set(plan.files.map((file) => `${root}/${file}`));
  const stamp = (file: string): void => {
    const stats = statOf(file);
    hash.update(`${file} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}\n`);
  };
  for (const [file, { kind }] of walk(plan.tree, plan.anchor)) {
    if (kind !== "folder" && !own.has(file)) stamp(file);
    if (kind === "link" && path.dirname(file).includes("node_modules")) stamp(path.join(file, "package.json"));
  }
  for (const venv of plan.borrowed.filter((folder) => fs.existsSync(path.join(folder, "pyvenv.cfg")))) {
    for (const { name } of listFolder(path.join(venv, "lib"))) stamp(path.join(venv, "lib", name, "site-packages"));
  }
  return hash.digest("hex");
}

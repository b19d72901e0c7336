import path from "node:path";
import { DbgError } from "@dbg/core";
import { isWithin, readFile, relativeName } from "../files.js";
import { createArea } from "./area.js";
import { describeSystem, findSystems } from "./confine/index.js";
import { Copy } from "./copy.js";
import { digestOfSurroundings } from "./digest.js";
import type { SnapshotParts } from "./launcher.js";
import { planCopy } from "./plan.js";
import { writeNodeShim } from "./preloads.js";
import { pythonStartIn, writePythonStart } from "./python/start.js";
import { CopySandbox, disposedError } from "./sandbox.js";
import type { Project, Sandbox, Snapshot, SnapshotOptions } from "./types.js";

/** Copies the work tree as it is to a temporary folder, from which any number of sandboxes can be made. */
export async function takeSnapshot(project: Project, options: SnapshotOptions = {}): Promise<Snapshot> {
  const [plan, systems] = await Promise.all([planCopy(project, options), findSystems()]);
  const area = await createArea(project.root);
  const shared: SnapshotParts = {
    project,
    plan,
    ...systems,
    area: area.folder,
    contents: path.join(area.folder, "snapshot"),
    shims: path.join(area.folder, "bin"),
    python: pythonStartIn(area.folder),
  };

  const unreadable = new Set<string>();
  try {
    writeNodeShim(shared.shims);
    writePythonStart(shared.python);
    await new Copy({
      tree: plan.tree,
      from: plan.anchor,
      to: shared.contents,
      redirect: (text) => text,
      onUnreadable: (file) => unreadable.add(relativeName(project.root, file)),
      signal: options.signal,
    }).sync();
  } catch (error) {
    await area.dispose();
    throw explainCopyError(error, area.folder);
  }

  const root = path.join(shared.contents, path.relative(plan.anchor, project.root));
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
      const sandbox: CopySandbox = new CopySandbox(shared, folder, () => sandboxes.delete(sandbox));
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

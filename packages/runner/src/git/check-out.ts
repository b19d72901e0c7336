import fs from "node:fs";
import path from "node:path";
import { isWithin, realPath, statOf } from "../files.js";
import type { Sandbox } from "../sandbox/types.js";
import type { History, Tree } from "./history.js";

const LINK = "120000";
const EXECUTABLE = "100755";

/**
 * Turns a fresh sandbox from holding one tree into holding another. Files that neither names stay, as they do in a
 * checkout, and so do installed packages.
 */
export async function checkOut(sandbox: Sandbox, from: Tree, to: Tree, history: History): Promise<void> {
  const differing = [...new Set([...from.keys(), ...to.keys()])].filter(
    (file) => from.get(file) !== to.get(file) && !file.split("/").includes("node_modules"),
  );
  for (const file of differing) clear(sandbox, file);

  const wanted = differing.flatMap((file) => {
    const [mode, id] = to.get(file)?.split(" ") ?? [];
    return id ? { file, mode, id } : [];
  });
  const blobs = await history.blobs(wanted.map(({ id }) => id));
  for (const [index, { file, mode }] of wanted.entries()) {
    const target = path.join(sandbox.root, file);
    const bytes = blobs[index] ?? Buffer.alloc(0);
    // For a link too: this makes its folder, and refuses a place outside the sandbox.
    await sandbox.write(file, bytes);
    if (mode === EXECUTABLE) fs.chmodSync(target, 0o755);
    if (mode !== LINK) continue;
    await sandbox.remove(file);
    fs.symlinkSync(bytes, target);
  }
}

/** Removes what stands at a name, and the folders that this leaves empty: Python would import them. */
function clear({ root }: Sandbox, file: string): void {
  let folder = realPath(path.resolve(root, path.dirname(file)));
  const target = path.join(folder, path.basename(file));
  if (!isWithin(root, target) || target === root || !statOf(folder)?.isDirectory()) return;
  fs.rmSync(target, { force: true, recursive: true });
  for (; folder !== root && fs.readdirSync(folder).length === 0; folder = path.dirname(folder)) fs.rmdirSync(folder);
}

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { root } from "../../scripts/lib/workspace.mjs";
import { succeed } from "./process.js";

/** Returns a maker of empty folders outside the checkout, which are removed after the file's tests. */
export function scratchFolders(): (name: string) => string {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "dbg-tooling-")));
  // Several times as fast as `fs.rm` on an install.
  afterAll(() => void execFileSync("rm", ["-rf", parent]));
  return (name) => mkdtempSync(join(parent, `${name}-`));
}

export function writeFiles(folder: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/**
 * What a fresh clone would hold if the work tree were committed as it is. Tests install and build there, since other
 * tests are using the checkout's own build.
 */
export async function freshClone(folder: string): Promise<string> {
  const listing = await succeed("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root });
  for (const file of listing.split("\0").filter((file) => file !== "" && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(folder, file), { verbatimSymlinks: true });
  }
  const settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...settings, "commit", "--no-verify", "-m", "Snapshot"]]) {
    await succeed("git", args, { cwd: folder });
  }
  return folder;
}

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

/** A real folder with these files in it, removed after the test. */
export function folderWith(files: Record<string, string | Buffer> = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "project-")));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  const at = (file: string) => path.join(root, file);
  const write = (more: Record<string, string | Buffer>) => {
    for (const [file, content] of Object.entries(more)) {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true });
      fs.writeFileSync(at(file), content);
    }
  };
  write(files);
  return {
    root,
    at,
    write,
    read: (file: string) => fs.readFileSync(at(file), "utf8"),
    has: (file: string) => fs.existsSync(at(file)),
    /** The content of every file outside the state folder, by name. */
    contents: () =>
      Object.fromEntries(
        fs
          .readdirSync(root, { recursive: true, encoding: "utf8" })
          .filter((file) => !file.startsWith(".dbg") && fs.lstatSync(at(file)).isFile())
          .map((file) => [file, fs.readFileSync(at(file), "latin1")]),
      ),
  };
}

/** The same numbers from 0 to 1 for the same seed. */
export function seeded(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

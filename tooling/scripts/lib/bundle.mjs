import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { run } from "./run.mjs";
import { members, root } from "./workspace.mjs";

const dist = join(root, "dist");

/** How long a chunk outlives its build, for a CLI that started before the next one and has yet to import it. */
const KEEP_OLD_CHUNKS_MS = 24 * 60 * 60 * 1000;

/**
 * Builds the CLI and every extra entry from source, without type declarations. A CLI that is running meanwhile keeps
 * working: each file is replaced in one step, chunks are named for their content, and old chunks stay for a while.
 * @param {{ keepOldChunks?: boolean }} [options]
 * @returns {void}
 */
export function bundle({ keepOldChunks = true } = {}) {
  fs.mkdirSync(dist, { recursive: true });
  const staging = fs.mkdtempSync(join(dist, ".staging-"));
  try {
    // `./dbg` compares the sources with this file's time. It dates from the start, so an edit made meanwhile counts.
    fs.writeFileSync(join(staging, ".built"), "");
    const tsup = join(root, "node_modules/tsup/dist/cli-default.js");
    run(process.execPath, [tsup, "--out-dir", staging], { quiet: true });

    const help = execFileSync(process.execPath, [join(staging, "main.js"), "--help"], { encoding: "utf8" });
    fs.writeFileSync(join(staging, "help.cjs"), `module.exports = ${JSON.stringify(help)};\n`);

    shareEntries(staging);
    const built = fs.readdirSync(staging);
    const last = ["main.js", ".built"];
    for (const name of [...built.filter((name) => !last.includes(name)), ...last]) {
      fs.renameSync(join(staging, name), join(dist, name));
    }
    prune(built, keepOldChunks ? Date.now() - KEEP_OLD_CHUNKS_MS : Infinity);
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

/**
 * Gives each package its own entries too: its tests run from source, where `#name` resolves to the package's dist.
 * @param {string} staging
 * @returns {void}
 */
function shareEntries(staging) {
  for (const { dir } of members()) {
    const files = fs.readdirSync(join(dir, "src"), { recursive: true, encoding: "utf8" });
    for (const file of files.filter((file) => file.endsWith(".entry.ts"))) {
      const name = `${basename(file, ".entry.ts")}.cjs`;
      const copy = join(staging, `${name}.copy`);
      fs.copyFileSync(join(staging, name), copy);
      fs.mkdirSync(join(dir, "dist"), { recursive: true });
      fs.renameSync(copy, join(dir, "dist", name));
    }
  }
}

/**
 * @param {string[]} keep
 * @param {number} olderThan
 * @returns {void}
 */
function prune(keep, olderThan) {
  for (const name of fs.readdirSync(dist).filter((name) => !keep.includes(name))) {
    const path = join(dist, name);
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats && stats.mtimeMs < olderThan) fs.rmSync(path, { recursive: true, force: true });
  }
}

// Installs the workspace unless it matches the lockfile. With --bundle, it then has tsup build the CLI. Both happen
// under a lock, since two first uses of `./dbg` may come at once.
import "../../bin/require-node.cjs";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pnpm, run } from "./lib/run.mjs";
import { script } from "./lib/script.mjs";
import { root } from "./lib/workspace.mjs";

const lock = join(root, ".build/lock");

/** `./dbg` compares the sources with this file's time. */
const stamp = join(root, "dist/.built");
const lastBuild = () => fs.statSync(stamp, { throwIfNoEntry: false })?.mtimeMs;

// pnpm runs `prepare` after every install in the workspace, where no build is wanted.
const { npm_lifecycle_event: event, npm_execpath: manager = "", npm_command: command } = process.env;
if (event === "prepare" && /pnpm[^/]*$/.test(manager) && command !== "pack") process.exit();

await script("the build", async () => {
  const before = lastBuild();
  while (!tryLock()) await sleep(100);
  try {
    install();
    if (process.argv.includes("--bundle") && lastBuild() === before) bundle();
  } finally {
    fs.rmSync(lock);
  }
});

/** The lock is a link that names its holder. That of a process which is gone is removed. */
function tryLock() {
  fs.mkdirSync(join(lock, ".."), { recursive: true });
  try {
    fs.symlinkSync(String(process.pid), lock);
    return true;
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
  try {
    const holder = Number(fs.readlinkSync(lock));
    // In a restarted container, this process can have the id of the one that was killed.
    if (holder === process.pid) fs.rmSync(lock);
    else process.kill(holder, 0);
  } catch (error) {
    if (codeOf(error) === "ESRCH" || codeOf(error) === "EINVAL") fs.rmSync(lock, { recursive: true, force: true });
  }
  return false;
}

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}

function install() {
  // pnpm ends an install by keeping a copy of the lockfile that it followed.
  const followed = join(root, "node_modules/.pnpm/lock.yaml");
  if (fs.existsSync(followed) && fs.readFileSync(followed).equals(fs.readFileSync(join(root, "pnpm-lock.yaml"))))
    return;
  process.stderr.write("dbg: installing dependencies into the checkout\n");
  const quietly = ["--config.confirm-modules-purge=false", "--config.update-notifier=false"];
  pnpm(["install", "--frozen-lockfile", "--prod=false", "--ignore-scripts", ...quietly]);
}

function bundle() {
  process.stderr.write("dbg: building\n");
  // Old chunks stay for a CLI that is still running, but not for a tarball.
  if (event === "prepare") fs.rmSync(join(root, "dist"), { recursive: true, force: true });
  const began = new Date();
  run(process.execPath, [join(root, "node_modules/tsup/dist/cli-default.js")], { quiet: true });
  fs.writeFileSync(stamp, "");
  fs.utimesSync(stamp, began, began);
}

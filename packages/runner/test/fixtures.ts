import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { findProject } from "../src/project.js";
import { takeSnapshot } from "../src/sandbox/snapshot.js";
import type { Sandbox, SandboxResult, SandboxRunOptions, Snapshot, SnapshotOptions } from "../src/sandbox/types.js";

/** Contents by path. `{ link }` makes a symbolic link, and null deletes. */
export type Files = Record<string, string | Buffer | { link: string } | null>;

/** A new folder that goes when the test ends. Its name has what shells and URLs trip over. */
export function folderWith(files: Files, name: string = "my café (v2)"): string {
  const parent = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "runner-test-")));
  onTestFinished(() => fs.rmSync(parent, { recursive: true, force: true }));
  const folder = path.join(parent, name);
  fs.mkdirSync(folder);
  return write(folder, files);
}

export function write(folder: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content === null) fs.rmSync(file);
    else if (typeof content === "string" || Buffer.isBuffer(content)) fs.writeFileSync(file, content);
    else fs.symlinkSync(content.link, file);
  }
  return folder;
}

export function read(folder: string, name: string): string {
  return fs.readFileSync(path.join(folder, name), "utf8");
}

export function git(cwd: string, ...args: string[]): string {
  const settings = [
    "user.name=dev",
    "user.email=dev@example.com",
    "commit.gpgsign=false",
    "protocol.file.allow=always",
  ];
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** Commits everything, in a new repository if the folder has none. */
export function commit(folder: string, subject: string = "Start"): string {
  if (!fs.existsSync(path.join(folder, ".git"))) git(folder, "init", "-q");
  git(folder, "add", "-A");
  git(folder, "commit", "-qm", subject);
  return folder;
}

/** Every path under a folder, with what would show a change to it. */
export function stateOf(folder: string): string[] {
  return fs.readdirSync(folder).flatMap((name) => {
    const file = path.join(folder, name);
    const stats = fs.lstatSync(file);
    return [`${file} ${stats.size} ${stats.mtimeMs} ${stats.mode}`, ...(stats.isDirectory() ? stateOf(file) : [])];
  });
}

export async function snapshotOf(folder: string, options?: SnapshotOptions): Promise<Snapshot> {
  const snapshot = await takeSnapshot(findProject(folder), options);
  onTestFinished(() => snapshot.dispose());
  return snapshot;
}

export async function sandboxOf(folder: string): Promise<Sandbox> {
  return (await snapshotOf(folder)).createSandbox();
}

/** A string is a script for the shell. */
export function run(
  sandbox: Sandbox,
  command: string | string[],
  options?: Partial<SandboxRunOptions>,
): Promise<SandboxResult> {
  return sandbox.run([command].flat(), { timeoutMs: 60_000, network: "loopback", ...options });
}

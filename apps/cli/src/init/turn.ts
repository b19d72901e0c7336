import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {
  collectOutput,
  ensureStateDir,
  History,
  isSecretData,
  orElse,
  readGit,
  statOf,
  writeState,
  type Project,
} from "@dbg/runner";

/** What the hook remembers between two calls in one turn of an agent. Only `commit` is in every stored turn. */
export interface Turn {
  /** HEAD at the turn's start, so that work which the agent commits is still judged. */
  commit: string;
  /** A commit of the files at that time, if they differed from HEAD. */
  start?: string;
  /** That time, in milliseconds since 1970. */
  startedAt?: number;
  /** The files' fingerprint at that time, or when the agent was last let go. */
  settled?: string;
  /** `due`: the next stop judges the work. `failed`: dbg could not, and tries again with the agent's next change. */
  unjudged?: "due" | "failed";
  rejected?: { fingerprint: string; times: number };
  /** The changed expectations that the agent was asked to confirm, and what the user is told once it has. */
  review?: { fingerprint: string; times: number; asked: string[]; message: string };
}

/** The agents' own settings, which `dbg init` writes, are no work to judge. */
const WORK = [".", ...[".mcp.json", ".claude", ".codex", ".agents"].map((name) => `:!${name}`)];

/** Only a person's prompt, after work that was judged, starts a new turn. What has changed by then is the person's. */
export async function beginTurn(
  project: Project,
  last: Turn | undefined,
  by: "prompt" | "notification",
): Promise<Turn> {
  if (last?.unjudged === "failed")
    return by === "prompt" ? { ...last, settled: await fingerprintOf(project, last.commit) } : last;
  if (last && (last.unjudged || by === "notification")) return { ...last, unjudged: "due" };
  const startedAt = Date.now();
  const commit = await headOf(project);
  const settled = (await fingerprintOf(project, commit)) ?? "";
  const start = await commitOfFiles(project, commit, (await changedFiles(project, commit, ["."])) ?? []);
  return { commit, start, startedAt, settled, unjudged: "due" };
}

/** The turn in a worktree that the agent entered after the prompt. Git's reflog knows where its HEAD was then. */
export async function joinTurn(project: Project, { startedAt = Date.now() }: Turn): Promise<Turn> {
  const then = await new History(project).resolve(`HEAD@{${Math.floor(startedAt / 1000) - 1}}`);
  const commit = then ?? (await headOf(project));
  const isOlder = (file: string): boolean => (statOf(path.join(project.root, file))?.ctimeMs ?? Infinity) < startedAt;
  const older = ((await changedFiles(project, commit, WORK)) ?? []).filter(isOlder);
  return { commit, start: await commitOfFiles(project, commit, older), startedAt, settled: digestOf(project, older) };
}

export const settle = (turn: Turn, settled: string): Turn => ({
  ...turn,
  settled,
  unjudged: undefined,
  rejected: undefined,
});

/** The commit that the work is judged against. Git may have pruned `start`. */
export async function baseOf(project: Project, { commit, start }: Turn): Promise<string> {
  return (start && (await new History(project).resolve(start))) || commit;
}

export const headOf = async (project: Project): Promise<string> =>
  (await new History(project).resolve("HEAD")) ?? "HEAD";

/** Stands for all that differs from a commit, and is empty if nothing does. Undefined if git cannot tell. */
export async function fingerprintOf(project: Project, commit: string): Promise<string | undefined> {
  const files = await changedFiles(project, commit, WORK);
  return files && digestOf(project, files);
}

async function changedFiles({ root }: Project, commit: string, paths: string[]): Promise<string[] | undefined> {
  const diff = ["diff", "--name-only", "-z", "--no-renames", "--relative", commit];
  const tracked = await readGit(root, [...diff, "--", ...paths]);
  const untracked = await readGit(root, ["ls-files", "-z", "--others", "--exclude-standard", "--", ...paths]);
  if (!tracked || !untracked) return undefined;
  return Buffer.concat([tracked, untracked]).toString().split("\0").filter(Boolean).sort();
}

function digestOf(project: Project, files: readonly string[]): string {
  const states = files.map((file) => {
    const stats = statOf(path.join(project.root, file));
    return [file, stats?.size, stats?.ctimeMs];
  });
  return files.length === 0 ? "" : hash(JSON.stringify(states));
}

export function readTurn(project: Project, session: string): Turn | undefined {
  const file = path.join(project.stateDir, "turns", fileNameOf(session));
  return orElse(() => {
    const { schemaVersion, ...turn } = JSON.parse(fs.readFileSync(file, "utf8")) as Turn & { schemaVersion: number };
    return schemaVersion === 1 && /^\w+$/.exec(turn.commit)?.[0] === turn.commit ? turn : undefined;
  });
}

export function saveTurn(project: Project, session: string, turn: Turn): void {
  writeState(ensureStateDir(project), "turns", fileNameOf(session), JSON.stringify({ schemaVersion: 1, ...turn }));
}

const fileNameOf = (session: string): string => `${hash(session)}.json`;

export const hash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 32);

/** A prompt waits for this, and git keeps the copies for weeks. */
const MOST_BYTES = 20 * 2 ** 20;

/** Where git is not told to ignore these, `verify` still leaves them out of a change. */
const INSTALLED = /(^|\/)(node_modules|\.?venv|site-packages)\//;

/** No daemon, hook or shared index of the user's has a part in it. */
const SETTINGS = [
  "core.fsmonitor=false",
  "core.hooksPath=/dev/null",
  "core.splitIndex=false",
  "user.name=dbg",
  "user.email=dbg@localhost",
].flatMap((setting) => ["-c", setting]);

/**
 * Keeps uncommitted files as `git stash create` does, in a commit that no ref names, so that they are not taken for the
 * agent's work. The index, the refs and the files stay as they are. Undefined if there are none, or it cannot be done.
 */
async function commitOfFiles({ root }: Project, head: string, changed: readonly string[]): Promise<string | undefined> {
  const files = changed.filter((file) => !INSTALLED.test(file) && !isSecretData(file));
  const sizes = files.map((file) => fs.lstatSync(path.join(root, file), { throwIfNoEntry: false })?.size ?? 0);
  if (files.length === 0 || sizes.reduce((sum, size) => sum + size) > MOST_BYTES) return undefined;

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dbg-turn-"));
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG|EXEC_PATH)/.test(name));
  const env = { ...Object.fromEntries(inherited), GIT_INDEX_FILE: path.join(folder, "index") };
  const git = async (words: string[], input = ""): Promise<string> => {
    const { ok, stdout } = await collectOutput(["git", ...SETTINGS, ...words], { cwd: root, env, input });
    if (!ok) throw new Error(`git ${words[0]} failed.`);
    return String(stdout).trim();
  };
  try {
    await git(["read-tree", head]);
    await git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], `${files.join("\0")}\0`);
    const tree = await git(["write-tree"]);
    return await git(["commit-tree", "--no-gpg-sign", "-p", head, "-m", "Before an agent's turn", tree]);
  } catch {
    return undefined;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { ensureStateDir, readGit, writeState, type Project } from "@dbg/runner";

/** What the hook remembers between two calls in one turn of an agent. */
export interface Turn {
  /** HEAD at the turn's start, so that work which the agent commits is still judged. */
  commit: string;
  /** The files' fingerprint at that time, or when they last passed. */
  settled?: string;
  rejected?: { fingerprint: string; times: number };
}

/** The agents' own settings, which `dbg init` writes, are no work to judge. */
const PATHS = [".", ...[".mcp.json", ".claude", ".codex", ".agents"].map((name) => `:!${name}`)];

export async function headOf({ root }: Project): Promise<string> {
  return (await readGit(root, ["rev-parse", "--verify", "HEAD"]))?.toString().trim() ?? "HEAD";
}

/** Stands for all that differs from a commit, and is empty if nothing does. Undefined if git cannot tell. */
export async function fingerprintOf({ root }: Project, commit: string): Promise<string | undefined> {
  const tracked = await readGit(root, [
    "diff",
    "--name-only",
    "-z",
    "--no-renames",
    "--relative",
    commit,
    "--",
    ...PATHS,
  ]);
  const untracked = await readGit(root, ["ls-files", "-z", "--others", "--exclude-standard", "--", ...PATHS]);
  if (!tracked || !untracked) return undefined;
  const files = Buffer.concat([tracked, untracked]).toString().split("\0").filter(Boolean).sort();
  const states = files.map((file) => {
    const stats = fs.lstatSync(path.join(root, file), { throwIfNoEntry: false });
    return [file, stats?.size, stats?.ctimeMs];
  });
  return files.length === 0 ? "" : hash(JSON.stringify(states));
}

export function readTurn(project: Project, session: string): Turn | undefined {
  const file = path.join(project.stateDir, "turns", fileNameOf(session));
  try {
    const { schemaVersion, ...turn } = JSON.parse(fs.readFileSync(file, "utf8")) as Turn & {
      schemaVersion: number;
    };
    return schemaVersion === 1 && /^\w+$/.exec(turn.commit)?.[0] === turn.commit ? turn : undefined;
  } catch {
    return undefined;
  }
}

export function saveTurn(project: Project, session: string, turn: Turn): void {
  writeState(ensureStateDir(project), "turns", fileNameOf(session), JSON.stringify({ schemaVersion: 1, ...turn }));
}

const fileNameOf = (session: string): string => `${hash(session)}.json`;

const hash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 32);

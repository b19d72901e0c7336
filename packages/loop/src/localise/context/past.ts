import type { Proposal } from "@dbg/proposal";
import type { Visit } from "@dbg/repair";
import { isSecretFile, readGit, type RecentChange } from "@dbg/runner";
import type { Job } from "../../session/job.js";
import { linesOf, type Piece } from "./fit.js";

const COMMITS_PER_FILE = 3;
const LONGEST_HUNK = 12;

/** In a long history, the search for the commits of a file that seldom changes is given up after this long. */
const LOG_PATIENCE_MS = 2000;

export interface FileCommit {
  file: string;
  hash: string;
  message: string;
}

/** The newest commits that touched a file. None without git. */
export async function commitsOf(file: string, job: Job): Promise<FileCommit[]> {
  const flags = [`--max-count=${COMMITS_PER_FILE}`, "--no-merges", "--encoding=UTF-8", "--format=%x00%H%x00%B%x00"];
  const words = ["--literal-pathspecs", "rev-list", ...flags, "HEAD", "--", file];
  const output = await readGit(job.snapshot.project.root, words, AbortSignal.timeout(LOG_PATIENCE_MS)).catch(
    () => null,
  );
  const found = (output?.toString() ?? "").matchAll(/\0(\w+)\0([^\0]*)\0/g);
  return Array.from(found, ([, hash = "", message = ""]) => ({ file, hash, message: message.trim() }));
}

/** The recent changes to code that a walk came to, with their hunks, and the `older` commits of its files. */
export function commitsNear(
  visits: readonly Visit[],
  changes: readonly RecentChange[],
  older: readonly FileCommit[],
): Piece[] {
  const pieces = new Map<string, Piece>();
  for (const change of changes) {
    const { file, line, count, commit, age } = change;
    const visit = visits.find(
      ({ unit }) => unit.source.path === file && line <= unit.lastLine && line + count >= unit.firstLine,
    );
    if (!visit) continue;
    const [hash, title] = commit ? [commit.hash, commit.subject] : ["", "Uncommitted changes"];
    const message = older.find((one) => one.hash === hash)?.message ?? title;
    const known = pieces.get(hash);
    const lines = [...(known?.lines ?? headOf(hash, message)), ...hunkOf(change, visit)];
    const own: Piece = { kind: "commit", title, file, line, depth: visit.depth, weight: 0, lines };
    own.weight = (0.8 * visit.weight) / (1 + age / 5);
    pieces.set(hash, known && known.weight >= own.weight ? { ...known, lines } : own);
  }
  for (const { file, hash, message } of older) {
    const visit = visits.find(({ unit }) => unit.source.path === file);
    if (!visit || pieces.has(hash)) continue;
    const [title = ""] = message.split("\n");
    const lines = headOf(hash, message);
    pieces.set(hash, {
      kind: "commit",
      title,
      file,
      line: null,
      depth: visit.depth,
      weight: 0.3 * visit.weight,
      lines,
    });
  }
  return [...pieces.values()];
}

const headOf = (hash: string, message: string): string[] => linesOf(`${`${hash.slice(0, 7)} ${message}`.trim()}\n`);

function hunkOf({ file, line, count, before }: RecentChange, { unit }: Visit): string[] {
  const now = Array.from({ length: Math.min(count, LONGEST_HUNK) }, (_, index) => unit.source.lineText(line + index));
  return [
    `@@ ${file}:${line}\n`,
    ...before.slice(0, LONGEST_HUNK).map((text) => `-${text}\n`),
    ...now.map((text) => `+${text}\n`),
  ];
}

/** Accepted patches for the same failure, or to files that a walk came to. */
export function earlierFixes(
  visits: readonly Visit[],
  history: readonly Proposal[],
  isSameFailure: (proposal: Proposal) => boolean,
): Piece[] {
  return history.flatMap((proposal): Piece[] => {
    const { status, remedy } = proposal;
    if (status !== "accepted" || !remedy) return [];
    const files = remedy.patch.files.map(({ file }) => file);
    const near = isSameFailure(proposal)
      ? { depth: 0, weight: 1.5 }
      : visits.find(({ unit }) => files.includes(unit.source.path));
    if (!near || files.some(isSecretFile)) return [];
    const { file, line } = remedy.cause;
    const lines = linesOf(remedy.patch.diff);
    return [{ kind: "fix", title: remedy.claim, file, line, depth: near.depth, weight: 0.6 * near.weight, lines }];
  });
}

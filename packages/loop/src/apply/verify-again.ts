import fs from "node:fs";
import path from "node:path";
import { isDbgError } from "@dbg/core";
import { applyHunks, createPatch, type FileChange, type Patch, type Proposal } from "@dbg/proposal";
import { locate } from "../locate.js";
import type { FixOptions } from "../options.js";
import { verify } from "../verify/verify.js";

/** What became of a patch on the project as it is now. */
export type Recheck =
  | { kind: "holds"; patch: Patch }
  /** The failure is gone without the patch. `answer` is what `fix` would say now. */
  | { kind: "needless"; answer: Proposal }
  | { kind: "fails"; why: string };

const OUT_OF_TIME: Recheck = { kind: "fails", why: "the budget ended before the patch was verified again" };

/** Judges a patch on the files as they are now. `leftMs` gives what remains of the budget, if the user set one. */
export async function verifyAgain(
  patch: Patch,
  options: FixOptions,
  leftMs: () => number | undefined,
): Promise<Recheck> {
  const isLate = (): boolean => leftMs() === 0;
  // They show no progress, since it may be going to a file in the project.
  const quiet = (): FixOptions => ({ ...options, onProgress: undefined, budgetMs: leftMs() });
  try {
    if (isLate()) return OUT_OF_TIME;
    const fitted = fit(patch, options.project.root);
    const found = typeof fitted === "string" ? null : await verify({ ...quiet(), change: { patch: fitted.diff } });
    if (typeof fitted !== "string" && found?.verdict === "accepted") return { kind: "holds", patch: fitted };

    if (isLate()) return OUT_OF_TIME;
    const answer = await locate(quiet());
    if (answer.outcome === "not_failing" || answer.outcome === "not_reproduced") return { kind: "needless", answer };
    if (typeof fitted === "string") return { kind: "fails", why: fitted };
    // To `verify`, a command that only exceeds a limit of time or memory does not fail steadily.
    if (found?.verdict === "inconclusive" && answer.failure?.kind === "fails") return { kind: "holds", patch: fitted };
    const detail = found?.checks.findLast(({ passed }) => !passed)?.detail;
    return { kind: "fails", why: `the patch no longer holds (${detail})` };
  } catch (error) {
    if (!isDbgError(error) || options.signal?.aborted) throw error;
    if (error.code === "budget_exhausted") return OUT_OF_TIME;
    return { kind: "fails", why: `the patch could not be verified again (${error.message.replace(/\.$/, "")})` };
  }
}

/** The patch at the very lines where accepting it would put it now, or why there are none. */
function fit({ files }: Patch, root: string): Patch | string {
  const changes: FileChange[] = [];
  for (const patch of files) {
    const before = readIfFile(path.join(root, patch.file));
    const patched = applyHunks(patch, before);
    if ("conflict" in patched) return `the patch no longer fits ${patch.file}`;
    changes.push({ file: patch.file, before, after: patched.after });
  }
  return createPatch(changes, { root });
}

function readIfFile(file: string): Buffer | null {
  try {
    return fs.statSync(file).isFile() ? fs.readFileSync(file) : null;
  } catch {
    return null;
  }
}

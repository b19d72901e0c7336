import path from "node:path";
import type { Shown } from "./cli/json.js";
import { parseDiff, patched } from "./diff.js";
import { Problem } from "./problem.js";
import { asOpened, projectRoot, readText, repositoryTop } from "./project.js";

type Choice = Pick<Shown["alternatives"][number], "claim" | "patch" | "checks">;

/** A file as it is on disk, and as the patch would leave it. */
export interface Change {
  file: string;
  before: string;
  after: string;
}

/** A proposal's patch, or one of its alternatives. */
export function choiceOf(proposal: Shown, alternative?: number | null): Choice {
  const { id, title, patch, checks, alternatives } = proposal;
  const choice = alternative ? alternatives[alternative - 1] : patch && { claim: title, patch, checks };
  if (!choice) throw new Problem("no_patch", `Proposal ${id} has no such patch.`);
  return choice;
}

/** What to show in a diff view. It writes nothing. */
export function changesOf(folder: string, proposal: Shown, alternative?: number): Change[] {
  const { patch } = choiceOf(proposal, alternative);
  const root = projectRoot(folder, proposal);
  return parseDiff(patch).map(({ file: name, fromTop, isBinary, hunks }) => {
    if (isBinary) {
      const hint = `Read the change with \`dbg proposals show ${proposal.id}\`. It can still be applied from here.`;
      throw new Problem("not_utf8", `${name} is not UTF-8, so its patch cannot be previewed.`, hint);
    }
    const file = path.join(fromTop ? repositoryTop(root) : root, name);
    const before = readText(file) ?? "";
    const after = patched(before, hunks);
    if (after === null) {
      const hint = "Run Fix a Failing Command again for a patch to the current file.";
      throw new Problem("stale_proposal", `${name} has changed since proposal ${proposal.id} was made.`, hint);
    }
    return { file: asOpened(folder, file), before: withoutMark(before), after: withoutMark(after) };
  });
}

function withoutMark(text: string): string {
  return text.replace(/^\uFEFF/, "");
}

import { applyHunks, type FileChange, type Proposal } from "@dbg/proposal";
import type { Checkout } from "../checkout.js";
import { fileAt } from "../github/branch.js";
import type { GitHub } from "../github/client.js";
import type { Target } from "../workflow.js";
import { quoted } from "../text.js";
import { openPullRequest } from "./pull-request.js";
import { suggest } from "./review.js";

/** A patch on its way to a branch. */
export interface Job {
  github: GitHub;
  target: Target;
  proposal: Proposal;
  checkout: Checkout;
  autoMerge: boolean;
}

/** What became of a patch. */
export interface Delivery {
  /** Sentences of Markdown for the reader. */
  said: string[];
  /** The number of dbg's open pull request. */
  pull?: number;
}

/** Brings a `fixed` patch to its branch: as suggestions where all of it can be, and else as a pull request. */
export async function deliver(job: Job): Promise<Delivery> {
  const { github, target, proposal, checkout } = job;
  if (!proposal.remedy) return { said: [] };
  if (proposal.outcome !== "fixed")
    return { said: ["The patch is only shown, as it is not a whole and confident fix."] };

  // The patch was made on a merge with the base, where the same lines can have other numbers, or other text.
  const changes: FileChange[] = [];
  for (const patch of proposal.remedy.patch.files) {
    const file = checkout.prefix + patch.file;
    const before = await fileAt(github, target.head, file);
    const patched = applyHunks(patch, before);
    if ("conflict" in patched) {
      const advice = target.pull ? " Merging the base into the branch may mend that." : "";
      return { said: [`The patch does not fit ${quoted(file)} as it is on the branch.${advice}`] };
    }
    changes.push({ file, before, after: patched.after });
  }
  return (target.pull === null ? null : await suggest(job, target.pull, changes)) ?? openPullRequest(job, changes);
}

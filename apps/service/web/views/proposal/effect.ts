import type { Remedy } from "@dbg/proposal";
import type { ProposalDetail } from "../../../src/api/shapes.js";
import type { Decision } from "./decision.js";

interface Effect {
  title: string;
  text: string;
  confirm: string;
}

/** Exactly what a decision will do. `remedy` is the patch that accepting would apply. */
export function effectOf(proposal: ProposalDetail, { action, alternative }: Decision, remedy: Remedy | null): Effect {
  const { project, branch } = proposal;
  if (action === "reject") {
    const text = "This records that the proposal is not wanted. No file changes, and you can still accept it later.";
    return { title: "Reject this proposal?", text, confirm: "Reject" };
  }
  if (action === "rollback")
    return { title: "Roll back this proposal?", text: rollback(proposal), confirm: "Roll back" };

  const title = alternative ? `Accept alternative ${alternative}?` : "Accept this proposal?";
  if (!remedy) {
    return {
      title,
      text: "There is no patch, so this only records your decision. No file changes.",
      confirm: "Record the decision",
    };
  }
  const files = new Intl.ListFormat("en").format(remedy.patch.files.map(({ file }) => `\`${file}\``));
  if (branch !== null) {
    const text = `This commits the patch to ${files}, and pushes it to the branch \`${branch}\` of ${project}. Nothing is merged.`;
    return { title, text, confirm: "Push the branch" };
  }
  const text = `This patches ${files} in the work tree of ${project}. Nothing is committed, and you can roll it back.`;
  return { title, text, confirm: "Apply the patch" };
}

function rollback({ project, branch, hasPatch }: ProposalDetail): string {
  if (!hasPatch) return "There was no patch, so this only records your decision. No file changes.";
  return branch === null
    ? `This takes the accepted patch out of the work tree of ${project}: from all of its files, or from none. If it was undone by hand, this only records that.`
    : `This pushes a commit that reverts the patch to the branch \`${branch}\` of ${project}. Nothing is merged.`;
}

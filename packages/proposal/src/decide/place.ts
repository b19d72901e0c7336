import { withClone, type Remote } from "@dbg/runner";
import type { Proposal } from "../record.js";
import type { Decision } from "./journal.js";

/** Where a decision changes files. */
export interface Place {
  root: string;
  /** Set if the written files count only once they are sent on. Resolves to a sentence for the audit trail. */
  publish?: (decision: Decision) => Promise<string>;
}

const LONGEST_SUBJECT = 100;

/** The branch that a proposal's patch is pushed to, for a project that is known by its git URL. */
export const branchOf = (id: string): string => `dbg/${id}`;

/**
 * The proposal's branch, or else the project's, and what is written there is pushed to the former. The branch is first
 * brought up to date: after a squash merge, a revert on the old one would cancel its fix and change nothing when merged.
 */
export function onBranch<T>(remote: Remote, proposal: Proposal, work: (place: Place) => Promise<T>): Promise<T> {
  const branch = branchOf(proposal.id);
  return withClone(remote, {}, async (clone) => {
    const conflicts = (await clone.moveTo(branch)) === "conflicts";
    const effect = conflicts
      ? "That conflicts with the project's branch, so look at both."
      : "It takes effect once that is merged.";
    return work({
      root: clone.root,
      publish: async (decision) =>
        `Pushed ${(await clone.push(branch, messageFor(proposal, decision))).slice(0, 12)} to ${branch}. ${effect}`,
    });
  });
}

function messageFor({ id, remedy, alternatives, outcome }: Proposal, decision: Decision): string {
  const { action, alternative, actor, reason } = decision;
  const { claim = "", checks = [] } = (alternative === null ? remedy : alternatives[alternative - 1]) ?? {};
  const subject = oneLine(`${outcome === "fixed" ? "Fix" : "Partial fix"}: ${claim}`).slice(0, LONGEST_SUBJECT);
  const paragraphs =
    action === "accepted"
      ? [subject, checks.map(({ passed, detail }) => `${passed ? "ok" : "FAILED"}  ${oneLine(detail)}`).join("\n")]
      : [`Revert "${subject}"`];
  const trailers = `Dbg-Proposal: ${id}\n${action === "accepted" ? "Accepted" : "Rolled-back"}-by: ${oneLine(actor)}`;
  return [...paragraphs, oneLine(reason ?? ""), trailers].filter(Boolean).join("\n\n");
}

const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, " ").trim();

import { isDbgError } from "@dbg/core";
import { withClone, type Clone, type Remote } from "@dbg/runner";
import type { Proposal } from "../record.js";
import type { AuditEntry, Decision, StoredProposal } from "../store.js";

/** Where a decision changes files. */
export interface Destination {
  root: string;
  /** Set if the written files count only once they are sent on. Resolves to a sentence for the audit trail. */
  publish?: (decision: Decision) => Promise<string>;
  /** Set if the proposal's branch differs from these files even before any is written. */
  hadConflicts?: boolean;
}

const LONGEST_SUBJECT = 100;

/** The branch that a proposal's patch is pushed to, for a project that is known by its git URL. */
export const branchOf = (id: string): string => `dbg/${id}`;

/** Whether a decision put a commit on that branch. */
export const wasPushed = ({ detail }: AuditEntry): boolean => /^Pushed |just after the push/.test(detail ?? "");

/**
 * The proposal's branch, or else the project's, and what is written there is pushed to the former. The branch is first
 * brought up to date: after a squash merge, a revert on the old one would cancel its fix and change nothing when merged.
 * If `work` finds the lines rewritten, and the project's branch never had the accepted patch, `ifUnmerged` runs instead.
 */
export function onBranch(
  remote: Remote,
  stored: StoredProposal,
  work: (destination: Destination) => Promise<void>,
  ifUnmerged: (() => Promise<void>) | null,
): Promise<void> {
  const branch = branchOf(stored.proposal.id);
  return withClone(remote, {}, async (clone) => {
    try {
      const hadConflicts = (await clone.moveTo(branch)) === "conflicts";
      const effect = `It takes effect once that is merged.${hadConflicts ? " Where it conflicted with the project's branch, the latter's lines were kept." : ""}`;
      const publish = async (decision: Decision): Promise<string> =>
        `Pushed ${(await clone.push(branch, messageFor(stored.proposal, decision))).slice(0, 12)} to ${branch}. ${effect}`;
      await work({ root: clone.root, hadConflicts, publish });
    } catch (error) {
      const isStale = isDbgError(error) && ["stale_proposal", "merge_conflict"].includes(error.code);
      if (!isStale || !ifUnmerged || (await mayBeMerged(stored, clone))) throw error;
      await ifUnmerged();
    }
  });
}

/** A squash may drop the commit's message, so its lines are sought too. A patch with none to seek leaves the doubt. */
async function mayBeMerged({ proposal, journal }: StoredProposal, clone: Clone): Promise<boolean> {
  const undo = journal.applied?.undo.map(({ patch }) => patch) ?? [];
  const added = undo
    .flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines.filter((line) => /^-.*\w/.test(line))))
    .map((line) => line.slice(1).trim());
  if (added.length === 0 || undo.some(({ encoding }) => encoding !== "utf8")) return true;
  const files = undo.map(({ file }) => file);
  return clone.hasTraceOf(trailerOf(proposal.id), added, files);
}

const trailerOf = (id: string): string => `Dbg-Proposal: ${id}`;

function messageFor({ id, remedy, alternatives, outcome }: Proposal, decision: Decision): string {
  const { action, alternative, actor, reason } = decision;
  const { claim = "", checks = [] } = (alternative === null ? remedy : alternatives[alternative - 1]) ?? {};
  const subject = oneLine(`${outcome === "fixed" ? "Fix" : "Partial fix"}: ${claim}`).slice(0, LONGEST_SUBJECT);
  const paragraphs =
    action === "accepted"
      ? [subject, checks.map(({ passed, detail }) => `${passed ? "ok" : "FAILED"}  ${oneLine(detail)}`).join("\n")]
      : [`Revert "${subject}"`];
  const trailers = `${trailerOf(id)}\n${action === "accepted" ? "Accepted" : "Rolled-back"}-by: ${oneLine(actor)}`;
  return [...paragraphs, oneLine(reason ?? ""), trailers].filter(Boolean).join("\n\n");
}

const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, " ").trim();

import type { JSX } from "preact";
import type { ProposalDetail } from "../../../src/api/shapes.js";
import { label } from "../../text/format.js";
import { Prose, Text } from "../../text/text.js";
import { Notice } from "../../ui/notice.js";
import { Ago } from "../../ui/parts.js";
import { StartFix } from "../start-fix.js";

const LATER = { waiting: "info", stopped: "good", recurred: "warn" } as const;

/** The decision that stands, and what the logs have said since. */
export function Standing({ proposal }: { proposal: ProposalDetail }): JSX.Element {
  const { status, audit, record } = proposal;
  const entry = audit.findLast(({ action }) => action === status);
  const later = status === "accepted" && !proposal.undone && record.analysis?.outcome;
  return (
    <div role="status">
      {entry && (
        <Notice tone={status === "accepted" ? "good" : proposal.revertBranch ? "warn" : "plain"}>
          <strong>
            {label(status)} by <Text>{entry.actor}</Text>
          </strong>{" "}
          <span aria-live="off">
            <Ago time={entry.at} />
          </span>
          . <Prose>{status === "accepted" ? whereItIs(proposal) : whatFollowed(proposal, entry.detail)}</Prose>
        </Notice>
      )}
      {proposal.stale && status !== "rejected" && !proposal.revertBranch && <Stale proposal={proposal} />}
      {proposal.undone && (
        <Notice tone="warn">
          <strong>The patch has been undone by hand.</strong> Roll back to record that; no file will change.
        </Notice>
      )}
      {later && (
        <Notice tone={LATER[later.status]}>
          <strong>{label(later.status)}.</strong> <Prose>{later.detail}</Prose>
        </Notice>
      )}
    </div>
  );
}

function whereItIs({ hasPatch, branch, alternative }: ProposalDetail): string {
  if (!hasPatch) return "It has no patch, so no file changed.";
  const patch = alternative === null ? "The patch" : `Alternative ${alternative}`;
  return branch === null ? `${patch} was applied to the work tree.` : `${patch} was pushed to \`${branch}\`.`;
}

const whatFollowed = ({ revertBranch }: ProposalDetail, detail: string | null): string =>
  revertBranch === null
    ? (detail ?? "")
    : `The revert is on the branch \`${revertBranch}\`, and takes effect once you merge that.`;

function Stale({ proposal: { project, patterns } }: { proposal: ProposalDetail }): JSX.Element {
  return (
    <Notice tone="warn">
      <p>
        <strong>The patch no longer fits.</strong> The code has changed since it was verified. Reject it, or start a new
        fix.
      </p>
      <div class="actions">
        <StartFix only={project} pattern={patterns[0]} />
      </div>
    </Notice>
  );
}

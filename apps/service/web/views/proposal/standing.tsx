import type { JSX } from "preact";
import type { ProposalDetail } from "../../api/types.js";
import { label } from "../../text/format.js";
import { Prose, Text } from "../../text/text.js";
import { Notice } from "../../ui/notice.js";
import { Ago } from "../../ui/parts.js";

const LATER = { waiting: "info", stopped: "good", recurred: "warn" } as const;

/** The decision that stands, and what the logs have said since. */
export function Standing({ proposal }: { proposal: ProposalDetail }): JSX.Element {
  const { status, audit, record } = proposal;
  const entry = audit.findLast(({ action }) => action === status);
  const later = status === "accepted" && record.analysis?.outcome;
  return (
    <div role="status">
      {entry && (
        <Notice tone={status === "accepted" ? "good" : "plain"}>
          <strong>
            {label(status)} by <Text>{entry.actor}</Text>
          </strong>{" "}
          <span aria-live="off">
            <Ago time={entry.at} />
          </span>
          . {status === "accepted" && <Prose>{whereItIs(proposal, entry.alternative)}</Prose>}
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

function whereItIs({ hasPatch, branch }: ProposalDetail, alternative: number | null): string {
  if (!hasPatch) return "It has no patch, so no file changed.";
  const patch = alternative === null ? "The patch" : `Alternative ${alternative}, not the first patch below,`;
  return branch === null ? `${patch} was applied to the work tree.` : `${patch} was pushed to \`${branch}\`.`;
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProposalDetail } from "../../../src/api/shapes.js";
import { path } from "../../api/client.js";
import { useGet } from "../../api/queries.js";
import { useWorkspace } from "../../shell/context.js";
import { to } from "../../shell/routes.js";
import { label, Prose, Text } from "../../text/text.js";
import { Badge, ImpactMark, OutcomeBadge, StatusBadge } from "../../ui/marks.js";
import { ErrorNotice, Notice, Page, Pending } from "../../ui/page.js";
import { Ago } from "../../ui/parts.js";
import { StartFix } from "../start-fix.js";
import { Analysis, Diagnosis } from "./analysis.js";
import { About, ConfidenceSection, History } from "./aside.js";
import { Background } from "./background.js";
import { DecisionButtons, DecisionDialog, type Decision } from "./decision.js";
import { Chain, Evidence, Hypotheses } from "./evidence.js";
import { acceptedAlternative, Alternatives, NoPatch, Patches } from "./patches.js";

const PARENT = { name: "Inbox", href: to.inbox };

/** The answer first, then its proof. Empty sections are left out. */
export function ProposalPage({ id }: { id: string }): JSX.Element {
  const { mayApprove } = useWorkspace();
  const { data: proposal, error, refresh } = useGet<ProposalDetail>(path`v1/proposals/${id}`);
  const [decision, setDecision] = useState<Decision | null>(null);
  if (!proposal) return <Pending title="Proposal" parent={PARENT} error={error} />;

  const { record, title, status } = proposal;
  const mayAccept = mayApprove && proposal.allowed.includes("accepted");
  const acceptAlternative = (alternative: number): void => setDecision({ action: "accept", alternative });
  return (
    <Page
      title={title}
      heading={<Prose>{title}</Prose>}
      parent={PARENT}
      summary={
        <>
          <ImpactMark impact={proposal.impact} />
          <StatusBadge status={status} />
          <OutcomeBadge outcome={proposal.outcome} stale={proposal.stale} />
          {record.remedy?.strategy === "workaround" && <Badge tone="warn">Workaround</Badge>}
          <Ago time={proposal.createdAt} />
        </>
      }
      actions={<DecisionButtons proposal={proposal} onChoose={setDecision} />}
    >
      <ErrorNotice error={error} />
      <Standing proposal={proposal} />
      <div class="columns">
        <div class="lead">
          {record.remedy ? <Patches proposal={proposal} first={record.remedy} /> : <NoPatch proposal={proposal} />}
          {record.analysis && <Diagnosis analysis={record.analysis} />}
        </div>
        <aside aria-label="About the proposal">
          {/* It is that of the first patch, on the code as it was. */}
          {!proposal.stale && acceptedAlternative(proposal) === null && <ConfidenceSection record={record} />}
          <About proposal={proposal} />
          <History audit={proposal.audit} />
        </aside>
        <div class="rest">
          {record.analysis && <Analysis analysis={record.analysis} />}
          <Chain steps={record.chain ?? []} />
          <Evidence record={record} />
          <Hypotheses hypotheses={record.hypotheses} />
          <Alternatives proposal={proposal} onAccept={mayAccept && acceptAlternative} />
          <Background record={record} />
        </div>
      </div>
      {decision && (
        <DecisionDialog proposal={proposal} decision={decision} onDecided={refresh} onClose={() => setDecision(null)} />
      )}
    </Page>
  );
}

const LATER = { waiting: "info", stopped: "good", recurred: "warn" } as const;

/** The decision that stands, and what the logs have said since. */
function Standing({ proposal }: { proposal: ProposalDetail }): JSX.Element {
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

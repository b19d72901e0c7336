import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { path } from "../../api/client.js";
import type { ProposalDetail } from "../../../src/api/shapes.js";
import { useGet } from "../../api/use-resource.js";
import { useWorkspace } from "../../shell/context.js";
import { to } from "../../shell/routes.js";
import { Prose } from "../../text/text.js";
import { Badge, ImpactMark, OutcomeBadge, StatusBadge } from "../../ui/badges.js";
import { ErrorNotice } from "../../ui/notice.js";
import { Page, Pending } from "../../ui/page.js";
import { Ago } from "../../ui/parts.js";
import { Analysis, Diagnosis } from "./analysis.js";
import { About, ConfidenceSection, History } from "./aside.js";
import { Background } from "./background.js";
import { Chain } from "./chain.js";
import { DecisionButtons, DecisionDialog, type Decision } from "./decision.js";
import { Evidence, Hypotheses } from "./evidence.js";
import { acceptedAlternative, Alternatives, NoPatch, Patches } from "./patches.js";
import { Standing } from "./standing.js";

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

import type { JSX } from "preact";
import type { ProposalSummary } from "../../src/api/shapes.js";
import { useList } from "../api/queries.js";
import { to, useAddress } from "../shell/routes.js";
import { count, label, percent, Prose, Text } from "../text/text.js";
import { ImpactMark, OutcomeBadge, StatusBadge } from "../ui/marks.js";
import { Filters, List, Row, useFilters } from "../ui/list.js";
import { Empty, Page } from "../ui/page.js";
import { Ago } from "../ui/parts.js";
import { ProjectNotes, SendLogs } from "./logs.js";
import { StartFix } from "./start-fix.js";

const FILTERS = ["open", "accepted", "rejected", "rolled_back", "all"] as const;
const ORIGINS = { command: "From a failing command", trace: "From a reported error", logs: "From logs" };

export function Inbox(): JSX.Element {
  const address = useAddress();
  const status = FILTERS.find((one) => one === address.filters.status) ?? "open";
  const listing = useList("proposals", { ...useFilters(), status: status === "all" ? "" : status });

  const empty =
    status === "open" || status === "all" ? (
      <Empty icon="inbox" title="Nothing is waiting for you">
        <p>
          A proposal arrives here when an error recurs in your logs, or after <code>dbg fix -- npm test</code> in the
          project.
        </p>
        <SendLogs />
      </Empty>
    ) : (
      <Empty icon="inbox" title={`No proposal is ${label(status).toLowerCase()}`}>
        <p>Those that wait for a decision are under Open.</p>
      </Empty>
    );

  return (
    <Page title="Inbox" summary="What dbg proposes, the greatest impact first." actions={<StartFix />}>
      <Filters hint="titles, errors and files">
        <div class="filters" role="group" aria-label="Status">
          {FILTERS.map((one) => (
            <button
              type="button"
              aria-pressed={one === status}
              onClick={() => (location.hash = address.with({ status: one === "open" ? "" : one }))}
            >
              {label(one)}
            </button>
          ))}
        </div>
      </Filters>
      <div class="stack">
        <ProjectNotes />
        <List listing={listing} hrefOf={({ id }) => to.proposal(id)} empty={empty}>
          {rowOf}
        </List>
      </div>
    </Page>
  );
}

function rowOf(proposal: ProposalSummary): JSX.Element {
  const { impact, title, project, origin, occurrences, createdAt, status, outcome, stale, confidence } = proposal;
  const source = occurrences === null ? ORIGINS[origin] : `${count(occurrences, "occurrence")} in logs`;
  const meta = [<Text>{project}</Text>, source, <Ago time={createdAt} />];
  return (
    <Row lead={<ImpactMark impact={impact} />} title={<Prose>{title}</Prose>} meta={meta}>
      {status !== "open" && <StatusBadge status={status} />}
      <OutcomeBadge outcome={outcome} stale={stale} />
      <span class="figure">
        {confidence !== null && !stale && (
          <>
            {percent(confidence)} <small>{proposal.calibrated ? "confidence" : "uncalibrated"}</small>
          </>
        )}
      </span>
    </Row>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProposalSummary } from "../api/types.js";
import { useList } from "../api/use-list.js";
import { useWorkspace } from "../shell/context.js";
import { to } from "../shell/routes.js";
import { count, label, percent } from "../text/format.js";
import { Prose, Text } from "../text/text.js";
import { ImpactMark, OutcomeBadge, StatusBadge } from "../ui/badges.js";
import { List } from "../ui/list.js";
import { Empty } from "../ui/notice.js";
import { Page } from "../ui/page.js";
import { Ago } from "../ui/parts.js";
import { ProjectNotes } from "./project-notes.js";
import { SendLogs } from "./send-logs.js";
import { StartFix } from "./start-fix.js";

const FILTERS = ["open", "accepted", "rejected", "rolled_back", ""] as const;
const ORIGINS = { command: "From a failing command", trace: "From a reported error", logs: "From logs" };
const STATUS = "dbg.status";

export function Inbox(): JSX.Element {
  const { project, shown } = useWorkspace();
  const [status, setStatus] = useState(() => FILTERS.find((one) => one === sessionStorage.getItem(STATUS)) ?? "open");
  const listing = useList("proposals", { project, status });

  const empty =
    status === "open" || status === "" ? (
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
    <Page title="Inbox" summary="What dbg proposes, the greatest impact first." actions={<StartFix among={shown} />}>
      <div class="filters" role="group" aria-label="Status">
        {FILTERS.map((one) => (
          <button
            type="button"
            aria-pressed={one === status}
            onClick={() => {
              sessionStorage.setItem(STATUS, one);
              setStatus(one);
            }}
          >
            {label(one) || "All"}
          </button>
        ))}
      </div>
      <div class="stack">
        <ProjectNotes />
        <List listing={listing} keyOf={({ id }) => id} hrefOf={({ id }) => to.proposal(id)} empty={empty}>
          {(proposal) => <Row {...proposal} />}
        </List>
      </div>
    </Page>
  );
}

function Row({
  impact,
  title,
  project,
  origin,
  calibrated,
  occurrences,
  createdAt,
  status,
  outcome,
  confidence,
}: ProposalSummary): JSX.Element {
  return (
    <>
      <span class="row-lead">
        <ImpactMark impact={impact} />
      </span>
      <span class="row-body">
        <span class="row-title">
          <Prose>{title}</Prose>
        </span>
        <span class="meta">
          <span>
            <Text>{project}</Text>
          </span>
          <span>{occurrences === null ? ORIGINS[origin] : `${count(occurrences, "occurrence")} in logs`}</span>
          <Ago time={createdAt} />
        </span>
      </span>
      <span class="row-end">
        {status !== "open" && <StatusBadge status={status} />}
        <OutcomeBadge outcome={outcome} />
        <span class="figure">
          {confidence !== null && (
            <>
              {percent(confidence)} <small>{calibrated ? "confidence" : "uncalibrated"}</small>
            </>
          )}
        </span>
      </span>
    </>
  );
}

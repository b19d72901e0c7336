import type { JSX } from "preact";
import type { AuditView } from "../../src/api/shapes.js";
import { useList } from "../api/queries.js";
import { to } from "../shell/routes.js";
import { Code, moment, Prose, Text } from "../text/text.js";
import { StatusBadge } from "../ui/marks.js";
import { Filters, List, Row, useFilters } from "../ui/list.js";
import { Empty, Page } from "../ui/page.js";

export function Audit(): JSX.Element {
  const listing = useList("audit", useFilters());
  const empty = (
    <Empty icon="audit" title="Nothing has been recorded yet">
      <p>Each proposal and each decision on it is listed here, with who made it, when and why.</p>
    </Empty>
  );
  return (
    <Page title="Audit trail" summary="Who decided or was refused what, the newest first.">
      <Filters hint="titles, people and reasons" />
      <List
        listing={listing}
        keyOf={({ proposalId, action, actor, at }) => [proposalId, action, actor, at].join()}
        hrefOf={({ proposalId }) => to.proposal(proposalId)}
        empty={empty}
      >
        {(entry) => (
          <Row
            lead={<StatusBadge status={entry.action} />}
            title={<Prose>{entry.title}</Prose>}
            meta={[<Text>{`by ${entry.actor}`}</Text>, <Text>{entry.project}</Text>, <Code>{entry.proposalId}</Code>]}
            below={<Remarks {...entry} />}
          >
            <time class="muted small" dateTime={entry.at}>
              {moment(entry.at, "2-digit")}
            </time>
          </Row>
        )}
      </List>
    </Page>
  );
}

export function Remarks({ alternative, reason, detail }: AuditView): JSX.Element {
  // The code of a refusal is for programs.
  const said = detail?.replace(/^(Could not [a-z ]+) \(\w+\):/, "$1:");
  return (
    <>
      {alternative !== null && <span class="remark">Alternative {alternative}</span>}
      {reason && (
        <Text as="q" class="remark">
          {reason}
        </Text>
      )}
      {said && <Prose class="remark">{said}</Prose>}
    </>
  );
}

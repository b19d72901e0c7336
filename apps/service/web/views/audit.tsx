import type { JSX } from "preact";
import type { AuditView } from "../api/types.js";
import { useList } from "../api/use-list.js";
import { useWorkspace } from "../shell/context.js";
import { to } from "../shell/routes.js";
import { moment } from "../text/format.js";
import { Code, Prose, Text } from "../text/text.js";
import { StatusBadge } from "../ui/badges.js";
import { List } from "../ui/list.js";
import { Empty } from "../ui/notice.js";
import { Page } from "../ui/page.js";

export function Audit(): JSX.Element {
  const listing = useList("audit", { project: useWorkspace().project });
  const empty = (
    <Empty icon="audit" title="Nothing has been recorded yet">
      <p>Each proposal and each decision on it is listed here, with who made it, when and why.</p>
    </Empty>
  );
  return (
    <Page title="Audit trail" summary="Who decided what, the newest first.">
      <List
        listing={listing}
        keyOf={(entry) => JSON.stringify(entry)}
        hrefOf={({ proposalId }) => to.proposal(proposalId)}
        empty={empty}
      >
        {(entry) => (
          <>
            <span class="row-lead">
              <StatusBadge status={entry.action} />
            </span>
            <span class="row-body">
              <span>
                Proposal <Code>{entry.proposalId}</Code> in <Text>{entry.project}</Text>, by{" "}
                <strong>
                  <Text>{entry.actor}</Text>
                </strong>
              </span>
              <Remarks {...entry} />
            </span>
            <time class="row-end muted small" dateTime={entry.at}>
              {moment(entry.at, "2-digit")}
            </time>
          </>
        )}
      </List>
    </Page>
  );
}

export const Remarks = ({ alternative, reason, detail }: AuditView): JSX.Element => (
  <>
    {alternative !== null && <span class="remark">Alternative {alternative}</span>}
    {reason && (
      <q class="remark">
        <Text>{reason}</Text>
      </q>
    )}
    {detail && (
      <span class="remark">
        <Prose>{detail}</Prose>
      </span>
    )}
  </>
);

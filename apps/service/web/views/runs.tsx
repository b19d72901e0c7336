import type { JSX } from "preact";
import type { RunView } from "../../src/api/shapes.js";
import { useList, type Listing } from "../api/queries.js";
import { to } from "../shell/routes.js";
import { Code, commandLine, duration, Prose, Text } from "../text/text.js";
import { OutcomeBadge, StatusBadge } from "../ui/marks.js";
import { Filters, List, Row, useFilters } from "../ui/list.js";
import { Empty, Page } from "../ui/page.js";
import { Ago } from "../ui/parts.js";
import { StartFix, WhyNoFix } from "./start-fix.js";

export const timeTaken = ({ startedAt, endedAt }: RunView): string | null =>
  startedAt && endedAt && duration(Date.parse(endedAt) - Date.parse(startedAt));

export function Runs(): JSX.Element {
  const listing = useList("runs", useFilters());
  const empty = (
    <Empty icon="runs" title="No fix has run here yet">
      <p>A run takes a project’s failing command to a verified patch, and you can watch each step.</p>
      <WhyNoFix />
    </Empty>
  );
  return (
    <Page title="Runs" summary="Searches for a patch, the newest first." actions={<StartFix />}>
      <Filters hint="results, statuses and people" />
      <RunList listing={listing} empty={empty} />
    </Page>
  );
}

export const RunList = ({ listing, empty }: { listing: Listing<RunView>; empty: JSX.Element }): JSX.Element => (
  <List listing={listing} hrefOf={({ id }) => to.run(id)} empty={empty}>
    {rowOf}
  </List>
);

function rowOf(run: RunView): JSX.Element {
  const { status, command, project, actor, createdAt, outcome } = run;
  const said = run.title ?? run.error?.message;
  const title = said ? <Prose>{said}</Prose> : <Code>{commandLine(command)}</Code>;
  const meta = [<Text>{project}</Text>, <Text>{`by ${actor}`}</Text>, <Ago time={createdAt} />];
  return (
    <Row lead={<StatusBadge status={status} />} title={title} meta={meta}>
      {outcome && <OutcomeBadge outcome={outcome} />}
      <span class="figure">{timeTaken(run)}</span>
    </Row>
  );
}

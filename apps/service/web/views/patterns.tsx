import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { path, post } from "../api/client.js";
import type { PatternView } from "../../src/api/shapes.js";
import { useAction } from "../api/use-action.js";
import { useList } from "../api/use-list.js";
import { useWorkspace } from "../shell/context.js";
import { to } from "../shell/routes.js";
import { label, number } from "../text/format.js";
import { Template, Text } from "../text/text.js";
import { ImpactMark } from "../ui/badges.js";
import { Sparkline } from "../ui/chart.js";
import { Filters, useFilters } from "../ui/filters.js";
import { List, Row } from "../ui/list.js";
import { Empty, ErrorNotice } from "../ui/notice.js";
import { Page } from "../ui/page.js";
import { Ago } from "../ui/parts.js";
import { ProjectNotes } from "./project-notes.js";
import { SendLogs } from "./send-logs.js";

export function titleOf({ error_type, message, type, agent }: PatternView): string {
  if (type === "correlated_errors") return `Errors that began together, first ${error_type ?? "one"} in ${agent}`;
  // A rate is of all of a service's errors, though it names one.
  const error = type === "high_error_rate" ? "" : [error_type, message].filter(Boolean).join(": ");
  return error || `${label(type)} in ${agent}`;
}

export const timesBaseline = (ratio: number): string => `${ratio.toFixed(1)} times its baseline`;

export const unitOf = ({ type }: PatternView): string =>
  type === "performance_degradation" ? "samples" : "occurrences";

export function Patterns(): JSX.Element {
  const { shown, mayApprove } = useWorkspace();
  const listing = useList("patterns", useFilters());
  const { isBusy, error, run } = useAction();
  const [isQueued, setQueued] = useState(false);

  async function analyze(): Promise<void> {
    setQueued(false);
    for (const { name } of shown) await post(path`v1/projects/${name}/analyze`);
    setQueued(true);
  }

  const actions = mayApprove && (
    <>
      <span class="muted small" role="status">
        {isQueued && "Asked for. The list updates itself."}
      </span>
      <button type="button" aria-disabled={isBusy} onClick={() => run(analyze)}>
        Analyse now
      </button>
    </>
  );
  const empty = (
    <Empty icon="patterns" title="No patterns in the logs">
      <p>An error that recurs, a high error rate or a slowdown shows here within seconds of its logs.</p>
      <SendLogs />
    </Empty>
  );

  return (
    <Page title="Patterns" summary="What recurs, rises or slows down in the logs." actions={actions}>
      <Filters hint="errors and services" />
      <div class="stack">
        <ErrorNotice error={error} />
        <ProjectNotes />
        <List listing={listing} hrefOf={(one) => to.pattern(one.project, one.id)} empty={empty}>
          {rowOf}
        </List>
      </div>
    </Page>
  );
}

function rowOf(pattern: PatternView): JSX.Element {
  const { impact, type, project, agent, last_seen, count, ratio } = pattern;
  const meta = [
    ratio === undefined ? label(type) : timesBaseline(ratio),
    <Text>{agent === project ? agent : `${project} / ${agent}`}</Text>,
    <Ago time={last_seen} />,
  ];
  return (
    <Row lead={<ImpactMark impact={impact} />} title={<Template>{titleOf(pattern)}</Template>} meta={meta}>
      <Sparkline pattern={pattern} />
      <span class="figure">
        {number(count)} <small>{unitOf(pattern)}</small>
      </span>
    </Row>
  );
}

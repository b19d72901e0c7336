import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { path, post } from "../api/client.js";
import { useReach } from "../api/queries.js";
import { hasEnded, useRunEvents } from "../api/run-events.js";
import type { RunView } from "../../src/api/shapes.js";
import { useAction } from "../api/use-action.js";
import { useGet } from "../api/use-resource.js";
import { useWorkspace } from "../shell/context.js";
import { to } from "../shell/routes.js";
import { commandLine, moment } from "../text/format.js";
import { Code, Prose, Text } from "../text/text.js";
import { OutcomeBadge, StatusBadge } from "../ui/badges.js";
import { ErrorNotice } from "../ui/notice.js";
import { Page, Pending } from "../ui/page.js";
import { Facts, Section } from "../ui/parts.js";
import { timeTaken } from "./runs.js";
import { Timeline } from "./timeline.js";

const PARENT = { name: "Runs", href: to.runs };

export function Run({ id }: { id: string }): JSX.Element {
  const { mayApprove } = useWorkspace();
  const { data: run, error, refresh } = useGet<RunView>(path`v1/runs/${id}`);
  const events = useRunEvents(id);
  const { outage } = useReach();
  const cancel = useAction();

  const lastChange = events.findLast(({ type }) => type === "status")?.number;
  useEffect(() => {
    if (lastChange !== undefined) refresh();
  }, [lastChange]);

  if (!run) return <Pending title="Run" parent={PARENT} error={error} />;
  const { status, outcome, title, project, pattern, proposal, cancelledBy } = run;
  const isLive = !hasEnded(status);
  const isStopping = cancel.isBusy || cancelledBy !== null;
  const stop = (): void => cancel.run(async () => refresh(await post<RunView>(path`v1/runs/${id}/cancel`)));

  return (
    <Page
      title={`Fix in ${project}`}
      heading={<Text>{`Fix in ${project}`}</Text>}
      parent={PARENT}
      summary={
        <>
          <StatusBadge status={status} />
          {outcome && <OutcomeBadge outcome={outcome} />}
          <span role="status">{title && <Prose>{title}</Prose>}</span>
        </>
      }
      actions={
        <>
          {isLive && mayApprove && (
            <button type="button" aria-disabled={isStopping} onClick={isStopping ? undefined : stop}>
              {isStopping ? "Stopping…" : "Cancel the run"}
            </button>
          )}
          {proposal && (
            <a class="button primary" href={to.proposal(proposal)}>
              Open the proposal
            </a>
          )}
        </>
      }
    >
      <ErrorNotice error={cancel.error ?? error ?? run.error} />
      <div class="columns">
        <div class="lead">
          <Section title="Timeline" note={isLive && !outage && "Live"}>
            <Timeline events={events} isLive={isLive} />
          </Section>
        </div>
        <aside aria-label="About the run">
          <Section title="Details">
            <Facts
              facts={{
                Command: <Code>{commandLine(run.command)}</Code>,
                For: pattern && <a href={to.pattern(project, pattern)}>A pattern in the logs</a>,
                "Started by": <Text>{run.actor}</Text>,
                Queued: moment(run.createdAt, "2-digit"),
                Took: timeTaken(run),
                Attempt: run.attempt > 1 && run.attempt,
                "Cancelled by": cancelledBy && <Text>{cancelledBy}</Text>,
              }}
            />
          </Section>
        </aside>
      </div>
    </Page>
  );
}

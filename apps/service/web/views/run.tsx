import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RunEventView, RunView } from "../../src/api/shapes.js";
import { path, post } from "../api/client.js";
import { useAction, useGet, useReach } from "../api/queries.js";
import { hasEnded, useRunEvents } from "../api/run-events.js";
import { useWorkspace } from "../shell/context.js";
import { to } from "../shell/routes.js";
import { Code, commandLine, count, duration, label, moment, number, Prose, Text } from "../text/text.js";
import { Dot, OutcomeBadge, StatusBadge, type IconName } from "../ui/marks.js";
import { ErrorNotice, Loading, Page, Pending, ProposalLink } from "../ui/page.js";
import { Facts, Section } from "../ui/parts.js";
import { timeTaken } from "./runs.js";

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
          {proposal && <ProposalLink id={proposal} />}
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

type Event<Type> = Extract<RunEventView, { type: Type }>;

/** A stage or a change of status, with what was learnt during it. */
interface Step {
  head: Event<"status" | "stage">;
  found: string[];
  count?: Event<"tried" | "tests">;
}

/** A stage that is over has not thereby succeeded, so only the end of a run gets a sign. */
const ENDS: Partial<Record<string, { tone: string; icon: IconName }>> = {
  done: { tone: "info", icon: "check" },
  failed: { tone: "bad", icon: "cross" },
  cancelled: { tone: "plain", icon: "dash" },
};

function Timeline({ events, isLive }: { events: RunEventView[]; isLive: boolean }): JSX.Element {
  const steps = stepsOf(events);
  if (!steps[0]) return <Loading />;
  const start = Date.parse(steps[0].head.at);
  return (
    <div class="card" role="log" aria-label="Timeline">
      <ol class="timeline">
        {steps.map(({ head, found, count: latest }, index) => {
          const isCurrent = isLive && index === steps.length - 1;
          const mark = isCurrent
            ? { tone: "current" }
            : (head.type === "status" && ENDS[head.status]) || { tone: "past" };
          return (
            <li key={head.number} aria-current={isCurrent ? "step" : undefined}>
              <Dot {...mark} />
              <div>
                <strong>{label(head.type === "stage" ? head.stage : head.status)}</strong>
                <p class="muted">
                  <Prose>{head.message}</Prose>
                </p>
                {found.map((message) => (
                  <Prose as="p">{message}</Prose>
                ))}
                {/* It changes every second, which is too often to read aloud. */}
                {latest && (
                  <p aria-live="off">
                    {latest.type === "tests"
                      ? latest.message
                      : `${count(latest.candidates, "candidate")} tried, ${number(latest.passing)} passing the quick checks`}
                  </p>
                )}
              </div>
              <time dateTime={head.at}>{duration(Date.parse(head.at) - start)}</time>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function stepsOf(events: RunEventView[]): Step[] {
  const steps: Step[] = [];
  for (const event of events) {
    const last = steps.at(-1);
    if (event.type === "status" || event.type === "stage") steps.push({ head: event, found: [] });
    else if (event.type === "found") last?.found.push(event.message);
    else if (last) last.count = event;
  }
  return steps;
}

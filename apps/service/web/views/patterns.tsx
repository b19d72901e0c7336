import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PatternView } from "../../src/api/shapes.js";
import { path, post } from "../api/client.js";
import { useAction, useGet, useList } from "../api/queries.js";
import { useWorkspace } from "../shell/context.js";
import { to } from "../shell/routes.js";
import { label, moment, number, Prose, Template, Text } from "../text/text.js";
import { Chart, Sparkline } from "../ui/chart.js";
import { Filters, List, Row, useFilters } from "../ui/list.js";
import { Badge, ImpactMark } from "../ui/marks.js";
import { Empty, ErrorNotice, Page, Pending, ProposalLink } from "../ui/page.js";
import { Ago, Facts, Section } from "../ui/parts.js";
import { ProjectNotes, SendLogs } from "./logs.js";
import { RunList } from "./runs.js";
import { StartFix, WhyNoFix } from "./start-fix.js";

function titleOf({ error_type, message, type, agent }: PatternView): string {
  if (type === "correlated_errors") return `Errors that began together, first ${error_type ?? "one"} in ${agent}`;
  // A rate is of all of a service's errors, though it names one.
  const error = type === "high_error_rate" ? "" : [error_type, message].filter(Boolean).join(": ");
  return error || `${label(type)} in ${agent}`;
}

const timesBaseline = (ratio: number): string => `${ratio.toFixed(1)} times its baseline`;

const unitOf = ({ type }: PatternView): string => (type === "performance_degradation" ? "samples" : "occurrences");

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

const PARENT = { name: "Patterns", href: to.patterns };

export function Pattern({ project, id }: { project: string; id: string }): JSX.Element {
  const { data: pattern, error } = useGet<PatternView>(path`v1/projects/${project}/patterns/${id}`);
  if (!pattern) return <Pending title="Pattern" parent={PARENT} error={error} />;

  const { impact, type, agent, detail, samples, proposal, ratio } = pattern;
  const isOfError = pattern.error_type !== null || pattern.message !== null;
  return (
    <Page
      title={titleOf(pattern)}
      heading={<Template>{titleOf(pattern)}</Template>}
      parent={PARENT}
      summary={
        <>
          <ImpactMark impact={impact} />
          <Badge tone="plain">{label(type)}</Badge>
          <Prose as="span">{detail}</Prose>
        </>
      }
      actions={
        <>
          {isOfError && <StartFix only={project} pattern={id} />}
          {proposal && <ProposalLink id={proposal} />}
        </>
      }
    >
      <ErrorNotice error={error} />
      <div class="columns">
        <div class="lead">
          <Section title="Over time">
            <Chart pattern={pattern} />
          </Section>
        </div>
        <aside aria-label="About the pattern">
          <Section title="Details">
            <Facts
              facts={{
                ...(ratio !== undefined && { Ratio: timesBaseline(ratio) }),
                [label(unitOf(pattern))]: number(pattern.count),
                Project: <Text>{project}</Text>,
                Service: <Text>{agent}</Text>,
                [ratio === undefined ? "First seen" : "Began"]: moment(pattern.first_seen),
                "Last seen": moment(pattern.last_seen),
              }}
            />
            {isOfError && <WhyNoFix only={project} />}
          </Section>
        </aside>
        <div class="rest">
          {isOfError && <PatternRuns project={project} pattern={pattern.id} />}
          <Section title="Sample lines" note={samples.length > 0 && "The latest first, with secrets redacted"}>
            {samples.length === 0 ? (
              <p class="muted">This pattern is measured over many lines, and no single one shows it.</p>
            ) : (
              <ul class="card samples">
                {samples.map(({ at, text }) => (
                  <li>
                    <time dateTime={at}>{moment(at, "2-digit")}</time>
                    <Text as="pre">{text}</Text>
                  </li>
                ))}
              </ul>
            )}
          </Section>
        </div>
      </div>
    </Page>
  );
}

const PatternRuns = (filters: { project: string; pattern: string }): JSX.Element => (
  <Section title="Runs">
    <RunList
      listing={useList("runs", { project: filters.project, pattern: filters.pattern })}
      empty={<p class="muted">No fix has run for this pattern.</p>}
    />
  </Section>
);

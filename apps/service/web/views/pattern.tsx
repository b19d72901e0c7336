import type { JSX } from "preact";
import { path } from "../api/client.js";
import type { PatternView } from "../../src/api/shapes.js";
import { useList } from "../api/use-list.js";
import { useGet } from "../api/use-resource.js";
import { to } from "../shell/routes.js";
import { label, moment, number } from "../text/format.js";
import { Prose, Template, Text } from "../text/text.js";
import { Badge, ImpactMark } from "../ui/badges.js";
import { Chart } from "../ui/chart.js";
import { ErrorNotice } from "../ui/notice.js";
import { Page, Pending } from "../ui/page.js";
import { Facts, Section } from "../ui/parts.js";
import { timesBaseline, titleOf, unitOf } from "./patterns.js";
import { RunList } from "./runs.js";
import { StartFix, WhyNoFix } from "./start-fix.js";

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
          <span>
            <Prose>{detail}</Prose>
          </span>
        </>
      }
      actions={
        <>
          {isOfError && <StartFix only={project} pattern={id} />}
          {proposal && (
            <a class="button primary" href={to.proposal(proposal)}>
              Open the proposal
            </a>
          )}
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

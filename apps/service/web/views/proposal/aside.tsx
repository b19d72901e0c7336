import type { Proposal } from "@dbg/proposal";
import type { JSX } from "preact";
import type { AuditView, ProposalDetail } from "../../../src/api/shapes.js";
import { to } from "../../shell/routes.js";
import { Code, commandLine, duration, label, number, percent, place, Prose, Text } from "../../text/text.js";
import { Badge } from "../../ui/marks.js";
import { Ago, Facts, Fold, Section } from "../../ui/parts.js";
import { Remarks } from "../audit.js";

/** Under this confidence, a proposal carries a warning. */
const LOW_CONFIDENCE = 0.7;

export function ConfidenceSection({ record: { confidence, analysis } }: { record: Proposal }): JSX.Element | null {
  if (!confidence) return null;
  const { value, basis, method, calibrated } = confidence;
  const isLow = value < LOW_CONFIDENCE;
  return (
    <Section title="Confidence">
      <div class={`card confidence ${isLow ? "doubtful" : ""}`}>
        <p class="score">
          <strong>{percent(value)}</strong>
          {calibrated === false && <Badge tone="warn">Not calibrated</Badge>}
        </p>
        <progress value={value} aria-hidden="true" />
        <Prose as="p">{basis.charAt(0).toUpperCase() + basis.slice(1)}</Prose>
        {isLow && <p class="warn">It is under {percent(LOW_CONFIDENCE)}. Check the evidence before you act on it.</p>}
        <Fold title="How it is worked out">
          <Prose as="p">{method}</Prose>
          {analysis?.parts.map((part) => (
            <p>
              <strong>
                {label(part.name)}: {percent(part.value)}
              </strong>
              <br />
              Weight {percent(part.weight)}; <Prose>{part.basis}</Prose>
            </p>
          ))}
        </Fold>
      </div>
    </Section>
  );
}

export function About({ proposal }: { proposal: ProposalDetail }): JSX.Element {
  const { id, project, branch, patterns, occurrences, record, hasPatch } = proposal;
  const { origin, remedy, analysis, causeClass, durationMs } = record;
  const cause = remedy?.cause ?? analysis?.location;
  const links = patterns.map((pattern, index) => (
    <p>
      <a href={to.pattern(project, pattern)}>{patterns.length > 1 ? `Pattern ${index + 1}` : "Chart and samples"}</a>
    </p>
  ));
  return (
    <Section title="Details">
      <Facts
        facts={{
          Project: <Text>{project}</Text>,
          Service: analysis && <Text>{analysis.patterns[0].agent}</Text>,
          Occurrences: occurrences !== null && number(occurrences),
          Logs: links.length > 0 && links,
          Command: origin.command.length > 0 && <Code>{commandLine(origin.command)}</Code>,
          Place: cause && <Code>{place(cause)}</Code>,
          Cause: causeClass && label(causeClass),
          Branch: hasPatch && branch && <Code>{branch}</Code>,
          Took: !analysis && duration(durationMs),
          Id: <Code>{id}</Code>,
        }}
      />
    </Section>
  );
}

export function History({ audit }: { audit: AuditView[] }): JSX.Element | null {
  if (audit.length === 0) return null;
  return (
    <Section title="History">
      <ol class="history">
        {audit.map((entry) => (
          <li>
            {label(entry.action)} by <Text>{entry.actor}</Text>{" "}
            <span class="muted">
              <Ago time={entry.at} />
            </span>
            <Remarks {...entry} />
          </li>
        ))}
      </ol>
    </Section>
  );
}

import type { LogAnalysis } from "@dbg/proposal";
import type { JSX } from "preact";
import { Excerpt } from "../../code/listing.js";
import { Block, label, percent, Prose } from "../../text/text.js";
import { Badge } from "../../ui/marks.js";
import { Fold, Section, Sentences } from "../../ui/parts.js";

export const Diagnosis = ({ analysis: { rootCause, location } }: { analysis: LogAnalysis }): JSX.Element => (
  <Section title="Root cause">
    <Prose as="p">{rootCause}</Prose>
    {location && <Excerpt at={location} />}
  </Section>
);

/** What a proposal from logs holds beyond any other. */
export function Analysis({ analysis }: { analysis: LogAnalysis }): JSX.Element {
  const { error, evidence, impact, options, expected, verification, risk, about } = analysis;
  return (
    <>
      <Section title="Evidence">
        {error && <Block>{error.stack || `${error.type}: ${error.message}`}</Block>}
        <Sentences items={evidence} />
      </Section>
      <Section title="Impact">
        <Sentences items={impact} />
      </Section>
      <Section title="What to do" note={options.length > 1 && "The recommended option first"}>
        <ol class="card entries">
          {options.map(({ title, detail, confidence }) => (
            <li>
              <div>
                <Prose as="strong">{title}</Prose>
                <p class="muted">
                  <Prose>{detail}</Prose>
                </p>
              </div>
              {confidence === null ? (
                <Badge tone="plain">Not verified</Badge>
              ) : (
                <Badge tone="good">{percent(confidence)} confidence</Badge>
              )}
            </li>
          ))}
        </ol>
        <div class="card">
          <Fold title="Expected impact">
            <Sentences items={expected} />
          </Fold>
          <Fold title="How to verify it">
            <Sentences items={verification} isNumbered />
          </Fold>
          <Fold title="Risk" note={label(risk.level)}>
            <Sentences items={[...risk.issues, `To roll back: ${risk.rollback}`]} />
          </Fold>
          {about && (
            <Fold title="About the service">
              <Block>{`${about.file}\n\n${about.text}`}</Block>
            </Fold>
          )}
        </div>
      </Section>
    </>
  );
}

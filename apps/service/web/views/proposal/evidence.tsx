import type { ChainStep, Failure, Hypothesis, Observed, Proposal } from "@dbg/proposal";
import type { JSX } from "preact";
import { Excerpt } from "../../code/listing.js";
import { Source } from "../../code/source.js";
import { Block, Code, label, number, place, Prose, Text } from "../../text/text.js";
import { Badge, Dot } from "../../ui/marks.js";
import { Section, Table } from "../../ui/parts.js";

const TESTS_SHOWN = 10;
const SUSPECTS_WITH_CODE = 3;

export function Evidence({ record }: { record: Proposal }): JSX.Element | null {
  const { failure, suspects, remedy, origin, analysis } = record;
  // Until a command shows an error from logs, its failure only repeats the analysis.
  if (analysis && origin.command.length === 0) return null;
  // Without a patch, the suspects are the answer.
  const shown = suspects.slice(0, remedy ? 1 : SUSPECTS_WITH_CODE);
  if (!failure && shown.length === 0) return null;
  return (
    <Section
      title={analysis ? "Evidence from the run" : "Evidence"}
      note={failure && (origin.kind === "trace" ? "From the report" : howItFails(failure))}
    >
      {failure && <Symptom {...failure} />}
      {shown.map((suspect) => (
        <>
          {!remedy && <Excerpt at={suspect} />}
          {suspect.observed && <Values at={place(suspect)} {...suspect.observed} />}
        </>
      ))}
    </Section>
  );
}

function howItFails({ kind, failures, runs }: Failure): string {
  return `Unpatched, the command ${kind === "flaky" ? `failed in ${failures} of ${runs} runs` : kind}`;
}

const Symptom = ({ symptom, failingTests }: Failure): JSX.Element => (
  <>
    <Block>{`${symptom.type}: ${symptom.message}`}</Block>
    {failingTests.length > 0 && (
      <ul class="checks failing" aria-label="Failing tests">
        {failingTests.slice(0, TESTS_SHOWN).map(({ name, file }) => (
          <li>
            <Dot tone="bad" icon="cross" />
            <span>
              <Text>{name}</Text> <Text class="muted small">{file ?? ""}</Text>
            </span>
          </li>
        ))}
        {failingTests.length > TESTS_SHOWN && <li>And {number(failingTests.length - TESTS_SHOWN)} more.</li>}
      </ul>
    )}
  </>
);

function Values({ at, failingTest, passingTest, values }: Observed & { at: string }): JSX.Element | null {
  if (values.length === 0) return null;
  const columns = passingTest === null ? 2 : 3;
  const head = [`Last value at ${at}`, `Fails: ${failingTest ?? "the run"}`, `Passes: ${passingTest ?? ""}`];
  const cell = (text: string | null): JSX.Element =>
    text === null ? <span class="muted">no value</span> : <Code>{text}</Code>;
  const rows = values.map(({ expression, failing, passing }) => [expression, failing, passing].slice(0, columns));
  return <Table head={head.slice(0, columns)} rows={rows.map((row) => row.map(cell))} />;
}

const VERDICTS = { confirmed: "good", refuted: "plain", untested: "info" } as const;

export function Hypotheses({ hypotheses }: { hypotheses: Hypothesis[] }): JSX.Element | null {
  if (hypotheses.length === 0) return null;
  return (
    <Section title="Hypotheses">
      <ul class="card entries">
        {hypotheses.map(({ claim, prediction, verdict }) => (
          <li>
            <div>
              <Prose>{claim}</Prose>
              <p class="muted small">
                Predicts: <Prose>{prediction}</Prose>
              </p>
            </div>
            <Badge tone={VERDICTS[verdict]}>{label(verdict)}</Badge>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Chain({ steps }: { steps: ChainStep[] }): JSX.Element | null {
  if (steps.length === 0) return null;
  return (
    <Section title="From the cause to the failure" note="As a recorded run showed it">
      <ol class="card entries chain">
        {steps.map((step) => (
          <li>
            <div>
              <p class="muted small">
                <Text>{place(step)}</Text>
              </p>
              <pre>
                <Source text={step.code.trim()} file={step.file} />
              </pre>
              <StepValue {...step} />
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}

const StepValue = ({ expression, value, remark, passing }: ChainStep): JSX.Element => (
  <p class="value">
    {value && (
      <span>
        {expression && <Code>{expression}</Code>} {expression ? "is" : "Gives"} <Code>{value}</Code>
      </span>
    )}
    {remark && <Prose as="span">{remark}</Prose>}
    {passing !== undefined && (
      <span class="muted">
        In a passing test: <Code>{passing}</Code>
      </span>
    )}
  </p>
);

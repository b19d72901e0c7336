import type { ChainStep } from "@dbg/proposal";
import type { JSX } from "preact";
import { Source } from "../../code/source.js";
import { place } from "../../text/format.js";
import { Code, Prose, Text } from "../../text/text.js";
import { Section } from "../../ui/parts.js";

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
              <Value {...step} />
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}

const Value = ({ expression, value, remark, passing }: ChainStep): JSX.Element => (
  <p class="value">
    {value && (
      <span>
        {expression && <Code>{expression}</Code>} {expression ? "is" : "Gives"} <Code>{value}</Code>
      </span>
    )}
    {remark && (
      <span>
        <Prose>{remark}</Prose>
      </span>
    )}
    {passing !== undefined && (
      <span class="muted">
        In a passing test: <Code>{passing}</Code>
      </span>
    )}
  </p>
);

import type { Check, Remedy } from "@dbg/proposal";
import type { JSX } from "preact";
import type { ProposalDetail } from "../../../src/api/shapes.js";
import { Diff } from "../../code/listing.js";
import { label } from "../../text/format.js";
import { Block, Prose, Text } from "../../text/text.js";
import { Badge } from "../../ui/badges.js";
import { Dot } from "../../ui/icon.js";
import { Fold, Section } from "../../ui/parts.js";
import { StartFix } from "../start-fix.js";
import { Cautions } from "./cautions.js";

export const acceptedAlternative = ({ status, alternative }: ProposalDetail): number | null =>
  status === "accepted" ? alternative : null;

/** The patch that is in force comes first. */
export function Patches({ proposal, first }: { proposal: ProposalDetail; first: Remedy }): JSX.Element {
  const number = acceptedAlternative(proposal);
  const accepted = number !== null && proposal.record.alternatives[number - 1];
  if (!accepted) return <PatchSection title="Patch" proposal={proposal} remedy={first} />;
  return (
    <>
      <PatchSection title={`Accepted patch: alternative ${number}`} proposal={proposal} remedy={accepted} />
      <div class="card">
        <Fold title="dbg’s first patch" note="not accepted">
          <Diff patch={first.patch} />
          <Checks checks={first.checks} />
        </Fold>
      </div>
    </>
  );
}

interface SectionProps {
  title: string;
  proposal: ProposalDetail;
  remedy: Remedy;
}

function PatchSection({ title, proposal: { record, stale }, remedy }: SectionProps): JSX.Element {
  const { strategy, proposer, claim, patch, checks } = remedy;
  const passed = `${checks.filter((check) => check.passed).length} of ${checks.length} passed`;
  return (
    <>
      <Section title={title} note={<Text>{strategy ? `${label(strategy)}, by ${proposer}` : `By ${proposer}`}</Text>}>
        <Cautions record={record} remedy={remedy} />
        {claim !== record.title && <Prose as="p">{claim}</Prose>}
        <Diff patch={patch} />
      </Section>
      {checks.length > 0 && (
        <Section title="Checks" note={stale ? `${passed}, on the code as it was` : passed}>
          <Checks checks={checks} />
        </Section>
      )}
    </>
  );
}

export const Checks = ({ checks }: { checks: Check[] }): JSX.Element => (
  <ul class="checks">
    {checks.map(({ passed, detail }) => (
      <li>
        <Dot tone={passed ? "good" : "bad"} icon={passed ? "check" : "cross"} label={passed ? "Passed" : "Failed"} />
        <span>
          <Prose>{detail}</Prose>
        </span>
      </li>
    ))}
  </ul>
);

export function NoPatch({ proposal }: { proposal: ProposalDetail }): JSX.Element {
  const { project, patterns, record, status } = proposal;
  const { plan = [], analysis } = record;
  return (
    <>
      <div class="card no-patch">
        <p>
          <strong>There is no patch.</strong>{" "}
          <span class="muted">This is a diagnosis: accepting it changes no file.</span>
        </p>
        {status === "open" && analysis?.error && patterns[0] && <StartFix only={project} pattern={patterns[0]} />}
      </div>
      {plan.length > 0 && (
        <Section title="Plan" note="dbg has not taken these steps">
          <ol class="sentences">
            {plan.map(({ description, command }) => (
              <li>
                <Prose>{description}</Prose>
                {command !== null && <Block>{command}</Block>}
              </li>
            ))}
          </ol>
        </Section>
      )}
    </>
  );
}

interface AlternativesProps {
  proposal: ProposalDetail;
  onAccept: ((alternative: number) => void) | false;
}

export function Alternatives({ proposal, onAccept }: AlternativesProps): JSX.Element | null {
  const { record } = proposal;
  const accepted = acceptedAlternative(proposal);
  if (record.alternatives.length === 0) return null;
  return (
    <Section title="Alternatives" note="These pass too, so the tests do not prove the first patch right">
      <div class="card">
        {record.alternatives.map(({ claim, patch, checks }, index) => (
          <Fold
            title={<Prose>{`${index + 1}. ${claim}`}</Prose>}
            note={accepted === index + 1 && <Badge tone="good">Accepted</Badge>}
          >
            <Diff patch={patch} />
            <Checks checks={checks} />
            {onAccept && (
              <p>
                <button type="button" onClick={() => onAccept(index + 1)}>
                  Accept alternative {index + 1}…
                </button>
              </p>
            )}
          </Fold>
        ))}
      </div>
    </Section>
  );
}

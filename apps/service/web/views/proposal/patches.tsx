import type { Check, Proposal, Remedy } from "@dbg/proposal";
import type { JSX } from "preact";
import type { ProposalDetail } from "../../../src/api/shapes.js";
import { Diff } from "../../code/listing.js";
import { Block, count, label, Prose, Text } from "../../text/text.js";
import { Badge, Dot } from "../../ui/marks.js";
import { Notice } from "../../ui/page.js";
import { Fold, Section } from "../../ui/parts.js";
import { StartFix } from "../start-fix.js";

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
        <Prose as="span">{detail}</Prose>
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

/** Whatever makes a patch less than a verified fix. */
export function Cautions({ record, remedy }: { record: Proposal; remedy: Remedy }): JSX.Element | null {
  const isMain = remedy === record.remedy;
  const failed = remedy.checks.filter(({ passed }) => !passed).length;
  const cautions = [
    record.outcome === "partial" && [
      "Only a partial fix.",
      "A failure remains, or dbg is not sure enough of the patch.",
    ],
    failed > 0 && [`${count(failed, "check")} failed.`, "Read the checks before you accept it."],
    remedy.strategy === "workaround" && ["A workaround.", "It leaves the cause in place."],
    isMain &&
      record.confidence?.calibrated === false && ["Not calibrated.", "No measured rate is behind its confidence."],
    !isMain && ["Not dbg’s first choice.", "The proposal’s confidence does not apply to this patch."],
  ].filter((caution) => caution !== false);
  if (cautions.length === 0) return null;
  return (
    <Notice tone="warn">
      {cautions.map(([what, why]) => (
        <p>
          <strong>{what}</strong> {why}
        </p>
      ))}
    </Notice>
  );
}

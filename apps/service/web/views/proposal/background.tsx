import type { Breaker, Proposal } from "@dbg/proposal";
import type { JSX } from "preact";
import { Diff } from "../../code/listing.js";
import { Block, Code, count, label, number, place, Prose, Text } from "../../text/text.js";
import { Fold, Section, Sentences, Table } from "../../ui/parts.js";
import { Checks } from "./patches.js";

const BREAKERS: Record<Breaker, string> = {
  max_iterations_reached: "it reached its limit of iterations",
  repeated_failures: "its attempts kept failing",
  confidence_below_threshold: "the confidence stayed under the threshold",
  user_intervention_required: "it needs a person’s decision",
  resource_limits_exceeded: "it ran out of time or memory",
};

// eslint-disable-next-line no-control-regex
const COLOURS = /\u001b\[[\d;]*m/g;

/** The notes, and folded away, the rest of the record. */
export function Background({ record }: { record: Proposal }): JSX.Element {
  const { stoppedBy, prevention } = record;
  const notes = [...(stoppedBy ? [`The search stopped because ${BREAKERS[stoppedBy]}.`] : []), ...record.notes];
  const folds = [test, siblings, suspects, tried, related, output].map((fold) => fold(record));
  return (
    <>
      {notes.length > 0 && (
        <Section title="Notes">
          <Sentences items={notes} />
        </Section>
      )}
      {prevention && (
        <Section title="Prevention">
          <Prose as="p">{prevention}</Prose>
        </Section>
      )}
      {folds.some(Boolean) && (
        <Section title="More">
          <div class="card">{folds}</div>
        </Section>
      )}
    </>
  );
}

const test = ({ test: written }: Proposal) =>
  written && (
    <Fold title="Test" note={written.patch ? "written by dbg" : "none written"}>
      <Prose as="p">{written.detail}</Prose>
      {written.patch && <Diff patch={written.patch} />}
      {written.checks.length > 0 && <Checks checks={written.checks} />}
    </Fold>
  );

const siblings = ({ siblings: places = [] }: Proposal) =>
  places.length > 0 && (
    <Fold title="Like places" note="no test has shown them to be wrong">
      <Table
        head={["Place", "Is", "May be meant as"]}
        rows={places.map((one) => [place(one), one.text, one.suggestion].map((text) => <Code>{text.trim()}</Code>))}
      />
    </Fold>
  );

const suspects = ({ suspects: all }: Proposal) =>
  all.length > 0 && (
    <Fold title="Suspects" note={count(all.length, "line")}>
      <Table
        head={["Line", "Score", "Why"]}
        rows={all.map((one) => [
          <Code>{place(one)}</Code>,
          one.score.toFixed(2),
          <Prose>{one.reasons.join("; ")}</Prose>,
        ])}
      />
    </Fold>
  );

const candidatesIn = (kinds: Proposal["tried"]): number => kinds.reduce((sum, { candidates }) => sum + candidates, 0);

const tried = ({ tried: kinds, attempts = [], usage }: Proposal) =>
  kinds.length + attempts.length > 0 && (
    <Fold title="What was tried" note={count(candidatesIn(kinds), "candidate")}>
      {attempts.length > 0 && (
        <Table
          head={["Iteration", "Outcome", "Why"]}
          rows={attempts.map(({ iteration, proposer, outcome, detail }) => [
            <Text>{`${iteration}, by ${proposer}`}</Text>,
            label(outcome),
            <Prose>{detail.split("\n")[0] ?? ""}</Prose>,
          ])}
        />
      )}
      {kinds.length > 0 && (
        <Table
          head={["Kind of edit", "Candidates"]}
          rows={kinds.map(({ family, candidates }) => [<Text>{family}</Text>, number(candidates)])}
        />
      )}
      {usage && (
        <p class="muted">
          {count(usage.requests, "request")} to a model: {number(usage.inputTokens)} tokens in and{" "}
          {number(usage.outputTokens)} out.
        </p>
      )}
    </Fold>
  );

const related = ({ related: items = [] }: Proposal) =>
  items.length > 0 && (
    <Fold title="Related" note={count(items.length, "item")}>
      <Table
        head={["Kind", "What", "Where"]}
        rows={items.map(({ kind, title, file, line }) => [
          label(kind),
          <Text>{title}</Text>,
          file !== null && <Code>{line === null ? file : place({ file, line })}</Code>,
        ])}
      />
    </Fold>
  );

const output = ({ failure }: Proposal) =>
  !!failure?.output && (
    <Fold title="Output" note="the end of it, unpatched">
      <Block>{failure.output.replace(COLOURS, "").trim()}</Block>
    </Fold>
  );

import { commandLine } from "@dbg/runner";
import type { Breaker, Confidence, FixStatus, Proposal, Remedy, Suspect } from "../record.js";
import { renderImprovement } from "./improvement.js";
import { bullets, checks, code, diff, excerpt, fenced, inline, place, table } from "./text.js";

const OUTCOMES: Record<FixStatus, string> = {
  fixed: "Fixed",
  partial: "Partial fix",
  unfixed: "Not fixed",
  not_failing: "Not failing",
  not_reproduced: "Not reproduced",
};

const BREAKERS: Record<Breaker, string> = {
  max_iterations_reached: "it reached its limit of iterations",
  repeated_failures: "its attempts kept failing",
  confidence_below_threshold: "the confidence stayed under the threshold",
  user_intervention_required: "it needs a person's decision",
  resource_limits_exceeded: "it ran out of time or memory",
};

const TESTS_SHOWN = 10;
const SUSPECTS_SHOWN = 10;
const SUSPECTS_WITH_CODE = 3;

/** A proposal as GitHub-flavoured Markdown: the answer first, then its proof. Empty sections are left out. */
export function renderMarkdown(proposal: Proposal): string {
  if (proposal.analysis) return renderImprovement(proposal, proposal.analysis);
  const { remedy, confidence, lead, confinement, test } = proposal;
  const blocks = [
    `# ${OUTCOMES[proposal.outcome]}: ${inline(proposal.title)}`,
    summary(proposal),
    ...section("Cause", remedy ? [place(remedy.cause), excerpt(remedy.cause.code, remedy.cause)] : []),
    ...section("Patch", remedy ? [kind(proposal), diff(remedy.patch)] : []),
    ...section("Checks", [checks(remedy?.checks ?? [])]),
    ...section("Confidence", confidence ? basisOf(confidence) : []),
    ...section("Alternatives", proposal.alternatives.flatMap(alternative)),
    ...section("Failure", failure(proposal)),
    ...section("From the cause to the failure", [chain(proposal)]),
    ...section("Suspects", suspects(proposal)),
    ...section("A lead, not run", lead ? [inline(lead.claim), diff(lead.patch)] : []),
    ...section("Plan", [plan(proposal)]),
    ...section("Test", test ? [inline(test.detail), test.patch ? diff(test.patch) : "", checks(test.checks)] : []),
    ...section("Like places", [siblings(proposal)]),
    ...section("What was tried", [...tried(proposal), ...attempts(proposal)]),
    ...section("Related", [related(proposal)]),
    ...section("Confinement", [inline(confinement?.detail ?? "")]),
    ...section("Notes", [bullets(proposal.notes.map(inline))]),
    ...section("Prevention", [inline(proposal.prevention ?? "")]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function section(title: string, blocks: string[]): string[] {
  const filled = blocks.filter((block) => block !== "");
  return filled.length === 0 ? [] : [`## ${title}`, ...filled];
}

function summary({ id, status, origin, remedy }: Proposal): string {
  const state = `Proposal ${code(id)} for ${origin.command.length > 0 ? code(commandLine(origin.command)) : "a reported error"} is ${status.replace("_", " ")}.`;
  if (!remedy) return state;
  if (status === "accepted") return `${state} To take it back: ${code(`dbg proposals rollback ${id}`)}`;
  return `${state} To apply it: ${code(`dbg proposals accept ${id}`)}`;
}

function basisOf({ value, basis, method }: Confidence): string[] {
  return [`${value.toFixed(2)}: ${inline(basis)}`, `Method: ${inline(method)}`];
}

function alternative(remedy: Remedy, index: number): string[] {
  return [`### ${index + 1}. ${inline(remedy.claim)}`, diff(remedy.patch), checks(remedy.checks)];
}

function failure({ failure, origin }: Proposal): string[] {
  if (!failure) return [];
  const { kind, symptom, failingTests, runs, failures } = failure;
  const how = { fails: "fails", hangs: "hangs", flaky: `failed in ${failures} of ${runs} runs` }[kind];
  return [
    origin.kind === "trace" ? "The report says:" : `Unpatched, the command ${how}:`,
    fenced(`${symptom.type}: ${symptom.message}`, "text"),
    bullets(
      failingTests.slice(0, TESTS_SHOWN).map(({ name, file }) => inline(name) + (file ? ` (${code(file)})` : "")),
    ),
    more(failingTests.length - TESTS_SHOWN),
  ];
}

function suspects({ suspects, remedy }: Proposal): string[] {
  const rows = suspects
    .slice(0, SUSPECTS_SHOWN)
    .map((suspect) => [place(suspect), suspect.score.toFixed(2), inline(suspect.reasons.join("; "))]);
  // Without a patch, the suspects are the answer.
  const shown = remedy ? [] : suspects.slice(0, SUSPECTS_WITH_CODE);
  return [
    table(["Line", "Score", "Why"], rows),
    more(suspects.length - SUSPECTS_SHOWN),
    ...shown.flatMap((suspect) => [place(suspect), excerpt(suspect.code, suspect), values(suspect)]),
    remedy && suspects[0] ? values(suspects[0]) : "",
  ];
}

function values({ file, line, observed }: Suspect): string {
  if (!observed) return "";
  const { failingTest, passingTest } = observed;
  const columns = passingTest === null ? 2 : 3;
  const heading = [
    `Last value at ${file}:${line}`,
    `Fails: ${failingTest ?? "the run"}`,
    `Passes: ${passingTest ?? ""}`,
  ];
  const rows = observed.values.map(({ expression, failing, passing }) => [
    expression,
    failing ?? "(no value)",
    passing ?? "(no value)",
  ]);
  const cells = (row: string[]): string[] => row.slice(0, columns).map(inline);
  return table(cells(heading), rows.map(cells));
}

function tried({ hypotheses, tried, stoppedBy }: Proposal): string[] {
  const claims = hypotheses.map(({ claim, prediction, verdict }) => [inline(claim), inline(prediction), verdict]);
  const counts = tried.map(({ family, candidates }) => [inline(family), String(candidates)]);
  return [
    table(["Hypothesis", "Prediction", "Verdict"], claims),
    table(["Kind of edit", "Candidates"], counts),
    stoppedBy ? `The search stopped because ${BREAKERS[stoppedBy]} (${code(stoppedBy)}).` : "",
  ];
}

function more(count: number): string {
  return count > 0 ? `And ${count} more.` : "";
}

function kind({ remedy, causeClass }: Proposal): string {
  const parts = [
    remedy?.strategy && `Strategy: ${remedy.strategy}, by ${inline(remedy.proposer)}.`,
    causeClass && `Class of the cause: ${causeClass}.`,
  ];
  return parts.filter(Boolean).join(" ");
}

function chain({ chain: steps = [] }: Proposal): string {
  const lines = steps.map(({ file, line, code: text, expression, value, remark, passing }, index) => {
    const parts = [
      value && `${expression ? `${code(expression)} is` : "gives"} ${code(value)}`,
      remark && inline(remark),
      passing !== undefined && `in a passing test: ${code(passing)}`,
    ];
    return `${index + 1}. ${place({ file, line })} ${code(text.trim())}: ${parts.filter(Boolean).join("; ")}`;
  });
  return lines.join("\n");
}

const plan = ({ plan: steps = [] }: Proposal): string =>
  bullets(
    steps.map(({ description, command }) => inline(description) + (command === null ? "" : `: ${code(command)}`)),
  );

const siblings = ({ siblings: places = [] }: Proposal): string =>
  bullets(
    places.map(
      ({ file, line, text, suggestion }) =>
        `${place({ file, line })}: ${code(text.trim())} may be meant as ${code(suggestion.trim())}`,
    ),
  );

function attempts({ attempts: all = [], usage }: Proposal): string[] {
  const rows = all.map(({ iteration, tier, proposer, outcome, detail }) =>
    [String(iteration), tier, proposer, outcome, detail.split("\n")[0] ?? ""].map(inline),
  );
  return [
    table(["Iteration", "Tier", "By", "Outcome", "Why"], rows),
    usage ? `Tokens: ${usage.inputTokens} in and ${usage.outputTokens} out. Requests: ${usage.requests}.` : "",
  ];
}

const related = ({ related: items = [] }: Proposal): string =>
  bullets(
    items.map(
      ({ kind: what, title, file, line }) =>
        `${what}: ${inline(title)}${file === null ? "" : ` (${code(line === null ? file : `${file}:${line}`)})`}`,
    ),
  );

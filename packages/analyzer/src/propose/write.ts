import type { LogAnalysis } from "@dbg/proposal";
import { executionsOf, iso } from "../detect/detector.js";
import { amount } from "../detect/slowdown.js";
import { partsOf } from "./confidence.js";
import { optionsFor } from "./options.js";
import { executionsNeeded } from "./outcome.js";
import { likelyCommit, patchSize, type ProposalInput } from "./input.js";

const MOST_FAULTS = 5;

/** A patch of more lines than these is a risk of the next level. */
const RISK = { lowLines: 5, mediumLines: 30 };

export function titleOf({ findings: [{ pattern, faults, isOfFault }] }: ProposalInput): string {
  if (isOfFault)
    return `${pattern.error_type} in ${pattern.agent}${faults[0]?.template ? `: ${faults[0].template.slice(0, 100)}` : ""}`;
  const what = { high_error_rate: "High error rate", rate_limit: "Rate limits", performance_degradation: "Slowdown" }[
    pattern.type as string
  ];
  return what ? `${what} in ${pattern.agent}` : `Errors that began together, first in ${pattern.agent}`;
}

/** The text of a proposal. Each sentence states something that was counted, found or run. */
export function analysisOf(input: ProposalInput, readUntil: number): LogAnalysis {
  const { id, findings, subject, explanation, reproduced, observed } = input;
  const [{ pattern, faults }, ...others] = findings;
  const command = reproduced?.origin.command.join(" ");
  const later = subject.rise
    ? "whether it is back near its baseline"
    : `that it has stopped once ${executionsNeeded(subject, observed.thresholds.minSamples)} further executions are ${subject.kind === "high_error_rate" ? "under the threshold" : "without it"}`;
  return {
    patterns: [pattern, ...others.map((finding) => finding.pattern)],
    subject,
    updatedAt: iso(Date.now()),
    readUntil: iso(readUntil),
    error: faults[0]?.sample ?? null,
    impact: impactOf(input),
    evidence: evidenceOf(input),
    location: explanation.location,
    about: explanation.about,
    rootCause: rootCauseOf(input),
    options: optionsFor(input),
    expected: expectedOf(input),
    verification: [
      reproduced?.remedy
        ? `Apply the patch with \`dbg proposals accept ${id}\`, and run \`${command}\`.`
        : `Make the change, and record it with \`dbg proposals accept ${id}\`.`,
      `Deploy it, and run \`dbg analyze\` on the later logs of ${pattern.agent}. It records ${later}.`,
    ],
    risk: riskOf(input),
    parts: partsOf(input),
    outcome: null,
  };
}

function impactOf({ findings: [{ pattern, service, rises }], subject }: ProposalInput): string[] {
  if (rises)
    return rises.map(
      ({ metric, baseline, recent, samples }) =>
        `Over ${samples} recent samples, ${metric ?? "a typical execution"} is ${amount(recent - baseline, metric)} above its baseline.`,
    );
  const { successes, all } = executionsOf(service);
  const share =
    successes === 0 || pattern.type === "correlated_errors"
      ? ""
      : `, which is ${((100 * subject.count) / all).toFixed(1)}% of the ${all} executions of ${service.name}`;
  return [
    `${subject.count} executions failed so${share}.`,
    `The first was at ${pattern.first_seen}, and the last at ${pattern.last_seen}.`,
  ];
}

function evidenceOf({
  findings: [{ faults, rises, isOfFault }],
  explanation: { location, commits },
  reproduced,
}: ProposalInput): string[] {
  const [frame] = faults[0]?.frames ?? [];
  const command = reproduced?.origin.command.join(" ");
  return [
    ...(rises ?? []).map(
      ({ metric, baseline, source, steadiness }) =>
        `The baseline of ${metric ?? "the duration"} is ${amount(baseline, metric)}, from ${source === "history" ? "the service's earlier records" : source}. It is high in ${Math.round(100 * steadiness)}% of the recent time.`,
    ),
    ...(isOfFault ? [] : faults.slice(0, MOST_FAULTS)).map(
      ({ count, service, type, template }) => `${count} in ${service} are \`${type}: ${template}\`.`,
    ),
    ...(!isOfFault && faults.length > MOST_FAULTS
      ? [`${faults.length - MOST_FAULTS} other errors make up the rest.`]
      : []),
    ...(frame
      ? [
          `${isOfFault ? "It" : "The first"} is thrown${frame.function ? ` in \`${frame.function}\`` : ""} at \`${frame.location}:${frame.line}\`${location ? `, which is \`${location.file}:${location.line}\` here` : ""}.`,
        ]
      : []),
    ...(faults[0] && !frame ? ["The log has no frame of the application's own code for it."] : []),
    ...commits.map(
      ({ hash, subject, time, changedLine }) =>
        `Commit ${hash} of ${iso(time).slice(0, 10)} changed ${changedLine ? "that line" : "that file"} before the first occurrence: ${subject}`,
    ),
    ...(command ? [`In a sandbox, \`${command}\` fails with this very error.`] : []),
  ];
}

function rootCauseOf(input: ProposalInput): string {
  const { explanation, reproduced } = input;
  const commit = likelyCommit(input);
  if (reproduced?.remedy) return `${reproduced.remedy.claim}. With that changed, the error is gone.`;
  const leads = [
    explanation.location && `it surfaces at ${explanation.location.file}:${explanation.location.line}`,
    commit && `commit ${commit.hash} came shortly before`,
  ].filter(Boolean);
  return `Not established${leads.length > 0 ? `: ${leads.join(", and ")}` : ""}. The options below say what would find it.`;
}

function expectedOf({ findings: [{ pattern, service, rises }], subject }: ProposalInput): string[] {
  if (rises)
    return rises.map(
      ({ metric, baseline, recent }) =>
        `Back at its baseline, ${metric ?? "a typical execution"} would be ${amount(baseline, metric)} and not ${amount(recent, metric)}.`,
    );
  const { successes, failures, all } = executionsOf(service);
  if (successes === 0 || pattern.type === "correlated_errors")
    return [`Without it, these logs would hold ${subject.count} failures fewer.`];
  const rate = (count: number): string => `${((100 * Math.max(0, count)) / all).toFixed(1)}%`;
  return [
    `Without these failures, the error rate of ${service.name} would be ${rate(failures - subject.count)} and not ${rate(failures)}.`,
  ];
}

function riskOf(input: ProposalInput): LogAnalysis["risk"] {
  const { id, reproduced } = input;
  if (!reproduced?.remedy)
    return { level: "NONE", issues: [], rollback: "This proposal has no patch, so accepting it changes no file." };
  const lines = patchSize(input);
  return {
    level: lines <= RISK.lowLines ? "LOW" : lines <= RISK.mediumLines ? "MEDIUM" : "HIGH",
    issues: [
      `The patch is verified only by \`${reproduced.origin.command.join(" ")}\`, and not by the requests that failed.`,
    ],
    rollback: `\`dbg proposals rollback ${id}\` takes the patch out again.`,
  };
}

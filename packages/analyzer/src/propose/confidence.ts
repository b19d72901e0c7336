import type { ConfidencePart } from "@dbg/proposal";
import { executionsBefore } from "../detect/errors.js";
import { executionsOf } from "../detect/detector.js";
import { likelyCommit, patchSize, type ProposalInput } from "./input.js";

type Part = Pick<ConfidencePart, "value" | "basis">;

/** So many occurrences are as good as any more. */
const AMPLE = 10;

const PARTS: readonly (readonly [name: string, weight: number, workOut: (input: ProposalInput) => Part])[] = [
  ["Error Reproducibility", 0.3, reproducibility],
  ["Historical Success", 0.25, history],
  ["Impact Clarity", 0.2, clarity],
  ["Root Cause Evidence", 0.15, evidence],
  ["Solution Simplicity", 0.1, simplicity],
];

export function partsOf(input: ProposalInput): ConfidencePart[] {
  return PARTS.map(([name, weight, workOut]) => {
    const { value, basis } = workOut(input);
    return { name, weight, value: Math.round(100 * value) / 100, basis };
  });
}

export const overall = (parts: readonly ConfidencePart[]): number =>
  Math.round(100 * parts.reduce((sum, { weight, value }) => sum + weight * value, 0)) / 100;

function reproducibility({ findings: [{ pattern, service, rises }], reproduced, subject }: ProposalInput): Part {
  if (reproduced) return { value: 1, basis: "a run in a sandbox fails with this very error" };
  if (rises?.[0]) return { value: rises[0].steadiness, basis: "the share of the recent time in which it is high" };
  const { successes, all } = executionsOf(service, Date.parse(pattern.first_seen), Date.parse(pattern.last_seen));
  if (executionsOf(service).successes === 0)
    return { value: 0, basis: `${service.name} logs no successes to compare with` };
  const count = Math.min(subject.count, all - successes);
  return {
    value: count / Math.max(1, all),
    basis: `${count} of the ${all} executions between its first and last occurrence`,
  };
}

/** Laplace's rule, so that no history gives one half. */
function history({ past, subject, id }: ProposalInput): Part {
  const alike = past
    .filter((one) => one.subject.kind === subject.kind && one.proposal.id !== id)
    .map(({ proposal }) => proposal);
  const worked = alike.filter(
    ({ status, analysis }) => status === "accepted" && analysis.outcome?.status === "stopped",
  ).length;
  const failed = alike.filter(
    ({ status, analysis }) =>
      status === "rejected" || status === "rolled_back" || analysis.outcome?.status === "recurred",
  ).length;
  const basis =
    worked + failed === 0
      ? "no proposal of this kind has an outcome yet"
      : `of earlier proposals of this kind, ${worked} ended their problem and ${failed} did not or were turned down`;
  return { value: (worked + 1) / (worked + failed + 2), basis };
}

function clarity({ findings: [{ service, faults, rises }], subject, observed }: ProposalInput): Part {
  const hasStart = rises
    ? rises[0]?.source === "history"
    : faults[0] !== undefined && executionsBefore(faults[0], observed) > 0;
  return sumOf([
    [0.4, !!rises || executionsOf(service).successes > 0, "it is measured against the service's traffic"],
    [0.3 * Math.min(1, subject.count / AMPLE), true, `it has ${subject.count} samples`],
    [0.3, hasStart, "the logs show where it began"],
  ]);
}

function evidence(input: ProposalInput): Part {
  const { findings, explanation, reproduced } = input;
  if (reproduced?.remedy) return { value: 1, basis: "a patch makes the error go away" };
  const [fault] = findings[0].faults;
  return sumOf([
    [0.15, !!fault?.sample.message, "a message"],
    [0.25, !!fault?.frames.length, "a stack trace"],
    [0.3, explanation.location !== null, "its line in the repository"],
    [0.15, likelyCommit(input) !== undefined, "a commit shortly before"],
    [0.15, reproduced !== null, "a run that shows it"],
  ]);
}

function simplicity(input: ProposalInput): Part {
  const lines = patchSize(input);
  return lines === 0
    ? { value: 0, basis: "there is no patch yet" }
    : { value: 1 / Math.sqrt(lines), basis: `the patch changes ${lines === 1 ? "one line" : `${lines} lines`}` };
}

function sumOf(signs: readonly (readonly [worth: number, isThere: boolean, what: string])[]): Part {
  const there = signs.filter(([, isThere]) => isThere);
  return {
    value: there.reduce((sum, [worth]) => sum + worth, 0),
    basis: there.map(([, , what]) => what).join("; ") || "the logs give no trace or message",
  };
}

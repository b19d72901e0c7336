import type { ChainStep, Check, FixStatus } from "@dbg/proposal";
import type { Fixed, Located } from "./cli/json.js";

/** A reason to trust a patch less than a fix. */
export interface Caveat {
  label: string;
  detail: string;
}

type Judged = Pick<Fixed, "strategy" | "confidenceCalibrated"> & { outcome: FixStatus };

export function caveats({ outcome, strategy, confidenceCalibrated }: Judged, alternative?: number): Caveat[] {
  if (alternative) {
    const detail = "This is not dbg's first choice: it has no confidence, and may have had fewer checks.";
    return [{ label: `alternative ${alternative}`, detail }, ...(outcome === "partial" ? [PARTIAL] : [])];
  }
  return [
    ...(outcome === "partial" ? [PARTIAL] : []),
    ...(strategy === "workaround" ? [WORKAROUND] : []),
    ...(confidenceCalibrated === false ? [UNCALIBRATED] : []),
  ];
}

const PARTIAL = {
  label: "partial",
  detail: "This is partial: it mends only some tests, is a workaround, or is under the confidence threshold.",
};
const WORKAROUND = { label: "workaround", detail: "It is a workaround, which leaves the cause in place." };
const UNCALIBRATED = {
  label: "uncalibrated",
  detail: "Its confidence is uncalibrated: no measured rate is behind it.",
};

/** The answer in a line. Caveats come before the title, since a notification cuts off the end. */
export function headline(answer: Located | Fixed): string {
  if (answer.status === "not_failing") return "The command passes: there is nothing to fix.";
  const kind = { fails: "", hangs: "The command hangs. ", flaky: "The command is flaky. " }[
    answer.failure?.kind ?? "fails"
  ];
  if (!("title" in answer)) {
    const [first] = answer.suspects;
    return kind + (first ? `The first suspect is ${first.file}:${first.line}.` : "dbg found no suspect line.");
  }
  if (answer.patch === null) return `${kind}No fix: ${answer.title}`;
  const labels = caveats({ ...answer, outcome: answer.status }).map(({ label }) => label);
  const notes = [...labels.filter((label) => label !== "partial"), `confidence ${answer.confidence?.toFixed(2)}`];
  return `${answer.status === "fixed" ? "Fix found" : "Partial patch"} (${notes.join(", ")}): ${answer.title}`;
}

/** The answer with its proof, as plain text. */
export function report(answer: Located | Fixed): string {
  const blocks = [
    [headline(answer)],
    "title" in answer ? proof(answer) : [],
    chainLines(answer),
    answer.suspects.map(({ file, line, reasons }, index) => `${index + 1}. ${file}:${line}  ${reasons.join("; ")}`),
    answer.plan.map(({ description, command }) => `To do: ${description}${command ? `  ${command}` : ""}`),
    answer.notes,
    answer.untrusted ? [`${answer.untrusted.message} ${answer.untrusted.hint}`] : [],
    "title" in answer && answer.patch ? [answer.patch] : [],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? [`${lines.join("\n")}\n`] : [])).join("\n");
}

function chainLines({ chain = [] }: Located): string[] {
  const lines = chain.map((step) => `  ${step.file}:${step.line}  ${step.code.trim()}\n    ${stepLine(step)}`);
  return lines.length > 0 ? ["From the cause to the failure:", ...lines] : [];
}

export function stepLine({ expression, value, remark, passing }: ChainStep): string {
  const parts = [
    value && `${expression ? `${expression} is` : "gives"} ${value}`,
    remark,
    passing !== undefined && `in a passing test: ${passing}`,
  ];
  return parts.filter(Boolean).join("; ");
}

function proof(answer: Fixed): string[] {
  if (answer.patch === null) return [];
  return [
    ...answer.checks.map(checkLine),
    confidenceLine(answer),
    ...caveats({ ...answer, outcome: answer.status }).map(({ detail }) => detail),
  ];
}

export function confidenceLine({ confidence, confidenceBasis }: Pick<Fixed, "confidence" | "confidenceBasis">): string {
  return `Confidence ${confidence?.toFixed(2)}: ${confidenceBasis}.`;
}

export function checkLine({ passed, detail }: Check): string {
  return `${passed ? "ok" : "FAILED"}: ${detail}`;
}

/**
 * The editor makes a link of `[text](command:…)` in a notification, and an icon of `$(name)` in a list, with no way to
 * turn that off. An invisible word joiner breaks both.
 */
export function plain(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u2060(");
}

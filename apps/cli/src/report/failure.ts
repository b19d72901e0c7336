import type { FailingTest, Failure, Proposal, Symptom } from "@dbg/proposal";
import { keepStart } from "../terminal/width.js";
import { shownCode } from "./code.js";
import { andMore, paragraph, type Block, type View } from "./view.js";
import { commandOf, formatDuration, placeOf, plural } from "./words.js";

const MOST_TESTS = 3;
const MOST_OUTPUT_LINES = 8;
/** Symptoms that dbg names itself, because the command threw nothing. Its output says more than they do. */
const NOT_THROWN = new Set(["ExitStatus", "Timeout", "MemoryLimit", "OutputLimit"]);

/** How the unchanged command fails. Beside a patch, a symptom gets one line; without one it is the evidence. */
export function failureBlock(proposal: Proposal, view: View, tests: "some" | "all" = "some"): Block {
  const { failure, remedy } = proposal;
  if (!failure) return [];
  if (proposal.origin.kind === "trace") return ["The report says:", ...symptomRows(failure.symptom, "  ", 6, view)];
  const { failingTests, symptom, output } = failure;
  const messageLines = remedy ? 1 : 6;
  const lead = paragraph("", summary(proposal, failure), view);

  if (failingTests.length > 0) {
    // "and 1 more" would take the room of the name.
    const shown =
      tests === "all" || failingTests.length <= MOST_TESTS + 1 ? failingTests : failingTests.slice(0, MOST_TESTS);
    return [...lead, ...testRows(shown, messageLines, view), ...andMore(failingTests, shown.length)];
  }
  if (!NOT_THROWN.has(symptom.type)) return [...lead, ...symptomRows(symptom, "  ", messageLines, view)];
  const limitPassed = symptom.type.endsWith("Limit") ? paragraph("  ", symptom.message, view) : [];
  return [...lead, ...limitPassed, ...outputRows(output, view)];
}

function summary(proposal: Proposal, failure: Failure): string {
  const { kind, runs, failures, failingTests, passingTests, exitCode, durationMs } = failure;
  const subject = proposal.remedy ? `Without the patch, ${commandOf(proposal)}` : commandOf(proposal);
  if (kind === "hangs") return `${subject} was still running after ${formatDuration(durationMs)}, and was stopped.`;
  if (kind === "flaky") {
    return failures < runs
      ? `${subject} failed in ${failures} of ${plural(runs, "run")} of the same code.`
      : `${subject} failed in different ways in ${plural(runs, "run")} of the same code.`;
  }
  if (/^Too(Slow|Large)$/.test(failure.symptom.type)) return `${subject} passes, but not within its limit:`;
  if (failingTests.length > 0) {
    return `${subject} fails ${failingTests.length} of ${plural(failingTests.length + passingTests, "test")}:`;
  }
  return exitCode === null ? `${subject} is stopped before it ends.` : `${subject} exits with status ${exitCode}.`;
}

/** Neighbours that fail alike share one symptom. */
function testRows(tests: readonly FailingTest[], messageLines: number, view: View): Block {
  const symptoms = tests.map(({ symptom }) => symptomRows(symptom, "    ", messageLines, view));
  return tests.flatMap(({ name, file, symptom }, index) => {
    const where = file && file !== name && symptom.frames.length === 0 ? ` (${file})` : "";
    const [own = [], next = []] = symptoms.slice(index);
    return [
      ...paragraph(`  ${view.paint.red("x")} `, keepStart(name, 2 * view.width) + where, view),
      ...(own.join("\n") === next.join("\n") ? [] : own),
    ];
  });
}

function symptomRows({ type, message, frames }: Symptom, indent: string, most: number, view: View): Block {
  const lines = linesOf(message.startsWith(type) ? message : [type, message].filter(Boolean).join(": "));
  // Assertions put their values on the lines after the first, so one line has to hold several.
  // pytest's first line has both values, and the diff after it reads only as lines.
  const brief = /^(AssertionError: )?assert /.test(lines[0] ?? "")
    ? lines.filter((line, at) => at === 0 || /^\s*\+\s+(where|and) /.test(line))
    : lines;
  const shown =
    most === 1 ? [brief.map((line) => line.trim().replace(/^\+\s+(?=where|and)/, "")).join(" ")] : lines.slice(0, most);
  const hidden = most === 1 ? 0 : lines.length - most;
  const room = (view.width - indent.length) * (most === 1 ? 1 : 3);
  return [
    ...shown.map((line) => indent + keepStart(line, room)),
    ...(hidden > 0 ? [indent + view.paint.dim(`(${plural(hidden, "more line")})`)] : []),
    ...frames.slice(0, 1).map((frame) => indent + view.paint.dim(`at ${placeOf(frame)}`)),
  ];
}

function outputRows(output: string, view: View): Block {
  const lines = linesOf(output).slice(-MOST_OUTPUT_LINES);
  if (lines.length === 0) return ["It printed nothing."];
  return ["Its output ends:", ...lines.map((line) => `  ${view.paint.dim("|")} ${keepStart(line, view.width - 4)}`)];
}

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => shownCode(line).trimEnd())
    .filter(Boolean);
}

import { patternIn, type Scan } from "@dbg/loop";
import type { Lesson } from "@dbg/proposal";
import { printable } from "../terminal/controls.js";
import { dbgLine, headed, page, paragraph, step, table, type Block, type View } from "./view.js";
import { formatDuration, formatTime, placeOf, plural } from "./words.js";

const HEADINGS = ["ID", "VERDICT", "DECIDED", "STRATEGY", "TOOK", "EDIT"];

export function lessonsReport(lessons: readonly Lesson[], view: View): string {
  if (lessons.length === 0) return noLessons(view);
  const rows = lessons.map((lesson) => [
    lesson.id,
    lesson.verdict,
    formatTime(lesson.decidedAt),
    lesson.strategy ?? "-",
    formatDuration(lesson.attempts.reduce((sum, { durationMs }) => sum + durationMs, 0)),
    editOf(lesson),
  ]);
  const lines = headed(table([HEADINGS, ...rows], view, "cut"), view);
  return page([lines, [scanStep(view)]]);
}

export function exportReport({ file, exported }: { file: string; exported: number }): string {
  return `Wrote ${plural(exported, "lesson")} to ${printable(file)}.\n`;
}

export function importReport({ imported, known }: { imported: number; known: number }, view: View): string {
  const answer = `Imported ${plural(imported, "lesson")}${known > 0 ? `, and skipped ${known} already known` : ""}.`;
  return page([[answer, ...(imported > 0 ? [scanStep(view)] : [])]]);
}

function noLessons(view: View): string {
  const purpose = "No lessons yet. Each patch that you accept or reject becomes one. To add another project's:";
  return `${step(purpose, dbgLine(view, "lessons", "import", "FILE"), view)}\n`;
}

const scanStep = (view: View): string => step("To look for these mistakes:", dbgLine(view, "scan"), view);

function editOf(lesson: Lesson): string {
  const pattern = patternIn(lesson);
  if (!pattern) return `(${lesson.family}: not kept as a pattern)`;
  return `${pattern.before}  ->  ${pattern.after || "(nothing)"}`.replace(/\s*\n\s*/g, " \\n ");
}

export function scanReport({ patterns, files, unparsed, findings }: Scan, view: View): string {
  if (patterns === 0) {
    const purpose = "Nothing to look for: no accepted patch has left a pattern. To see the lessons:";
    return `${step(purpose, dbgLine(view, "lessons", "list"), view)}\n`;
  }
  const scope = `${plural(patterns, "remembered mistake")} in ${plural(files, "file")}`;
  const answer =
    findings.length === 0 ? `Found none of ${scope}.` : `${plural(findings.length, "finding")}, for ${scope}.`;
  return page([
    paragraph("", answer, view, view.paint.bold),
    ...findings.map((finding) => findingBlock(finding, view)),
    unparsed.length > 0 ? paragraph("", `Skipped, as they do not parse: ${unparsed.join(", ")}.`, view) : [],
    paragraph("", "Nothing was run, so nothing is verified. Your files are unchanged.", view),
  ]);
}

function findingBlock(finding: Scan["findings"][number], { paint }: View): Block {
  const added = finding.suggestion === "" ? [] : finding.suggestion.split("\n");
  return [
    `${placeOf(finding)}  ${paint.dim(`lesson ${printable(finding.lesson)}`)}`,
    paint.red(`-  ${printable(finding.text)}`),
    ...added.map((line) => paint.green(`+  ${printable(line.trimEnd())}`)),
  ];
}

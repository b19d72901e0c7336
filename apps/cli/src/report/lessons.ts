import { patternIn } from "@dbg/loop";
import type { Lesson } from "@dbg/proposal";
import { printable } from "../terminal/controls.js";
import { headed, table } from "./table.js";
import { dbgLine, page, step, type View } from "./view.js";
import { formatDuration, formatTime, plural } from "./words.js";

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

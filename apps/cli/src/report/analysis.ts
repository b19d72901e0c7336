import type { Analysis, Update } from "@dbg/analyzer";
import { printable } from "../terminal/controls.js";
import { keepStart } from "../terminal/width.js";
import { andMore, columns, notesBlock, page, paragraph, proposalsLine, step, type Block, type View } from "./view.js";
import { formatConfidence, formatTime, plural } from "./words.js";

const BARS = "▁▂▃▄▅▆▇█";
const MOST_PATTERNS = 30;
const MOST_FILES = 5;

export function analysisReport(analysis: Analysis, view: View): string {
  const { summary, patterns, proposals } = analysis;
  const { agents, total_executions, total_errors, time_range: range } = summary;
  const span = range ? `, from ${formatTime(range.start)} to ${formatTime(range.end)}` : "";
  const found = patterns.length === 0 ? "No pattern" : plural(patterns.length, "pattern");
  const doubt =
    summary.files_in_doubt > 0
      ? ` That may not be all: ${plural(summary.files_in_doubt, "file")} could not be understood in full.`
      : "";
  const first = proposals.find(({ status }) => status === "open");
  return page([
    paragraph(
      "",
      `${found} in ${plural(total_executions, "execution")} of ${plural(agents, "service")}, of which ${total_errors} failed${span}.${doubt}`,
      view,
      view.paint.bold,
    ),
    patternsBlock(patterns, view),
    proposalsBlock(analysis, view),
    filesBlock(summary.understood, view),
    notesBlock(notesOf(analysis), view),
    first ? [step("To read one:", proposalsLine(view, "show", first.id), view)] : [],
  ]);
}

/** What is news in a watch. */
export function updateReport(update: Update, before: Analysis | undefined, view: View): string {
  const notes = notesOf(update).filter((note) => !before || !notesOf(before).includes(note));
  const start = before
    ? []
    : [`Watching. ${plural(update.summary.total_executions, "execution")} so far. Ctrl-C ends it.`];
  return page([start, patternsBlock(update.fired, view), notesBlock(notes, view)]);
}

function patternsBlock(patterns: Analysis["patterns"], view: View): Block {
  const shown = patterns.slice(0, MOST_PATTERNS);
  const rows = shown.map(({ impact, type, agent, count, series, proposal }) => [
    impact,
    type,
    keepStart(agent, 30),
    String(count),
    `${sparkline(series)}${proposal ? `  ${proposal}` : ""}`,
  ]);
  const [head = "", ...lines] = columns([["impact", "pattern", "service", "count", "over time"], ...rows]);
  const paint = (line: string): string =>
    line.replace(/^\w+/, (impact) =>
      (impact === "CRITICAL" ? view.paint.red : impact === "HIGH" ? view.paint.yellow : view.paint.cyan)(impact),
    );
  const body = shown.flatMap(({ error_type, message, detail }, index) => {
    const what = [error_type && keepStart([error_type, message].filter(Boolean).join(": "), view.width - 4), detail];
    return [
      paint(lines[index] ?? ""),
      ...what.flatMap((text) => (text ? paragraph("    ", text, view, view.paint.dim) : [])),
    ];
  });
  return shown.length === 0
    ? []
    : [view.paint.dim(head), ...body, ...andMore(patterns, MOST_PATTERNS, "more, which --json gives")];
}

function filesBlock(files: Analysis["summary"]["understood"], view: View): Block {
  const lines = files
    .slice(0, MOST_FILES)
    .map(
      ({ file, formats, records, judged }) =>
        `${file}: ${plural(records, "record")}${records > 0 ? ` (${formats.join(", ")}), ${judged} with a level or an outcome` : ""}`,
    );
  const more =
    files.length > MOST_FILES ? [`and ${plural(files.length - MOST_FILES, "more file")}, which --json gives`] : [];
  return [...lines, ...more].flatMap((line) => paragraph("read: ", line, view, view.paint.dim));
}

function sparkline(series: readonly number[]): string {
  const most = Math.max(...series);
  return series.map((value) => (value <= 0 ? "·" : BARS.charAt(Math.ceil((value / most) * BARS.length) - 1))).join("");
}

function proposalsBlock({ proposals, quiet }: Analysis, view: View): Block {
  const lines = proposals.flatMap(({ path, title, confidence, change, hasPatch, outcome }) => [
    ...paragraph(
      "  ",
      outcome
        ? `${title}: accepted, ${outcome.status}. ${outcome.detail}`
        : `${title} (${change}, confidence ${formatConfidence(confidence)}${hasPatch ? ", with a verified patch" : ""})`,
      view,
    ),
    `    ${view.paint.dim(printable(path))}`,
  ]);
  return [
    ...(lines.length > 0 ? ["Proposals:", ...lines] : []),
    ...(quiet.length > 0 ? [`${plural(quiet.length, "proposal")} that you have decided on stayed quiet.`] : []),
  ];
}

function notesOf({ summary, notes }: Analysis): string[] {
  const { skipped_lines, first_skipped: first, not_logs, unreadable } = summary;
  return [
    ...(first
      ? [`Skipped ${plural(skipped_lines, "line")}. The first is ${first.file}:${first.line}: ${first.cause}.`]
      : []),
    ...not_logs.slice(0, 5).map(({ file, cause }) => `${file} is not a log: ${cause}.`),
    ...(not_logs.length > 5 ? [`Nor are ${not_logs.length - 5} more files.`] : []),
    ...unreadable.map(({ file, cause }) => `${file} was not read to its end: ${cause}.`),
    ...notes,
  ];
}

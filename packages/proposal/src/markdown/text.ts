import { formatHunk } from "../patch/format.js";
import type { Patch } from "../patch/types.js";
import type { Cause, Check, CodeLine, Location } from "../record.js";

/** Makes any text one line of plain Markdown. Its `code spans` stay code; nothing else in it is markup. */
export function inline(text: string): string {
  const parts = oneLine(text).split(/(?<!`)`([^`]+)`(?!`)/);
  return parts
    .map((part, index) => (index % 2 === 1 ? code(part) : part.replace(/[\\`*_[\]<>&~#$]/g, "\\$&")))
    .join("")
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** A code span that no backticks in the text can end. */
export function code(text: string): string {
  const content = printable(text).replace(/[\r\n]+/g, " ");
  const ticks = "`".repeat(longestBackticks(content) + 1);
  const pad = /^`|`$|^$/.test(content) ? " " : "";
  return ticks + pad + content + pad + ticks;
}

/** A code block that no fence in the text can end. */
export function fenced(text: string, language: string): string {
  const content = printable(text).replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const fence = "`".repeat(Math.max(3, longestBackticks(content) + 1));
  return `${fence}${language}\n${content}\n${fence}`;
}

/** Cells are Markdown from `inline` or `code`. */
export function table(header: string[], rows: string[][]): string {
  // A pipe ends a cell even inside a code span.
  const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length === 0 ? "" : [header, header.map(() => "---"), ...rows].map(row).join("\n");
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ").trim();
}

/** Markdown is often printed to a terminal, which would obey control characters. */
function printable(text: string): string {
  /* eslint-disable no-control-regex */
  return text
    .replace(/\u001b\[[\d;]*m/g, "")
    .replace(/[\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]/g, "\ufffd");
  /* eslint-enable no-control-regex */
}

function longestBackticks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

export function place({ file, line }: Location): string {
  return code(`${file}:${line}`);
}

export function excerpt(lines: CodeLine[], blamed: Location | Cause): string {
  const width = String(lines.at(-1)?.line ?? 0).length;
  const rows = lines.flatMap(({ line, text }) => {
    const row = `${line === blamed.line ? ">" : " "} ${String(line).padStart(width)} | ${text}`.trimEnd();
    if (line !== blamed.line || !("column" in blamed)) return [row];
    // Tabs are kept, so that the carets line up at any tab width.
    const indent = text.slice(0, blamed.column - 1).replace(/[^\t]/gu, " ");
    return [row, `  ${" ".repeat(width)} | ${indent}${"^".repeat(Math.max(1, blamed.length))}`];
  });
  return rows.length === 0 ? "" : fenced(rows.join("\n"), "text");
}

/** From the hunks, because `patch.diff` is unreadable for a file that is not UTF-8. */
export function diff({ files }: Patch): string {
  const parts = files.map(({ file, change, hunks }) => {
    const from = change === "create" ? "/dev/null" : `a/${file}`;
    const to = change === "delete" ? "/dev/null" : `b/${file}`;
    return `--- ${from}\n+++ ${to}\n${hunks.map(formatHunk).join("")}`;
  });
  return fenced(parts.join(""), "diff");
}

export function checks(list: Check[]): string {
  return bullets(list.map(({ passed, detail }) => `${passed ? "Passed" : "**Failed**"}: ${inline(detail)}`));
}

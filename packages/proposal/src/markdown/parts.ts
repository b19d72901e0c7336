import { formatHunk } from "../patch/format.js";
import type { Patch } from "../patch/types.js";
import type { Cause, Check, CodeLine, Location } from "../record.js";
import { bullets, code, fenced, inline } from "./text.js";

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

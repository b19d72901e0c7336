import { appendFileSync, readFileSync } from "node:fs";
import type { Location } from "@dbg/proposal";

export const variable = (name: string): string => process.env[name] ?? "";

export const readEvent = (): unknown => JSON.parse(readFileSync(variable("GITHUB_EVENT_PATH"), "utf8"));

export type Level = "notice" | "warning" | "error";

/**
 * A line in the log and on the run's page, at a `place` named from the repository's top.
 * No text can end it and start a workflow command of its own.
 */
export function annotate(level: Level, text: string, place?: Location): void {
  const at = place
    ? `,file=${place.file.replace(/[%\r\n:,]/g, encodeURIComponent)},line=${Math.max(place.line, 1)}`
    : "";
  process.stdout.write(`::${level} title=dbg${at}::${text.replace(/[%\r\n]/g, encodeURIComponent)}\n`);
}

/** Each value is one line. */
export function setOutputs(outputs: Record<string, string | number | undefined>): void {
  const lines = Object.entries(outputs).map(([name, value = ""]) => `${name}=${`${value}`.replace(/[\r\n]/g, " ")}\n`);
  appendFileSync(variable("GITHUB_OUTPUT"), lines.join(""));
}

export function writeSummary(markdown: string): void {
  appendFileSync(variable("GITHUB_STEP_SUMMARY"), markdown);
}

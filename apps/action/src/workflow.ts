import { appendFileSync } from "node:fs";

export const variable = (name: string): string => process.env[name] ?? "";

/** A line in the log and on the run's page. No text can end it and start a workflow command of its own. */
export function annotate(level: "notice" | "warning" | "error", text: string): void {
  process.stdout.write(`::${level} title=dbg::${text.replace(/[%\r\n]/g, encodeURIComponent)}\n`);
}

/** Each value is one line. */
export function setOutputs(outputs: Record<string, string | number | undefined>): void {
  const lines = Object.entries(outputs).map(([name, value = ""]) => `${name}=${`${value}`.replace(/[\r\n]/g, " ")}\n`);
  appendFileSync(variable("GITHUB_OUTPUT"), lines.join(""));
}

export function writeSummary(markdown: string): void {
  appendFileSync(variable("GITHUB_STEP_SUMMARY"), markdown);
}

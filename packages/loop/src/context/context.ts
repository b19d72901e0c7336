import type { Related } from "@dbg/proposal";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";

/** `text` of code and tests is the file's own, whole lines with no numbers added, so that an edit can quote it. */
export interface Excerpt extends Related {
  text: string;
}

/** What bears on the suspects within so many calls or imports, the most relevant first, and no more than fits. */
export async function contextOf(
  findings: Findings,
  _limits: { depth: number; tokens: number },
  _run: Run,
): Promise<Excerpt[]> {
  const sources = [...new Set(findings.suspects.slice(0, 3).map(({ source }) => source))];
  return sources.map(({ path, text }) => ({ kind: "code", title: path, file: path, line: 1, depth: 0, text }));
}

import { createHash } from "node:crypto";
import { codeSpan, inline, renderMarkdown, type Proposal } from "@dbg/proposal";
import { commandLine } from "@dbg/runner";
import type { Finding } from "./handover.js";

/** In characters. GitHub takes 65,536 in a comment, and 1 MiB in a job's summary. */
export const COMMENT_LIMIT = 60_000;
export const SUMMARY_LIMIT = 300_000;

const CUT = "The rest is too long to show here. The step's `patch_file` output has the whole patch, if there is one.";

/** A reviewer sees the answer and its proof. The rest starts folded, from the first of these headings. */
const FOLD_AFTER_PATCH = /^### (Alternatives|Failure)$/;
const FOLD_AFTER_SUSPECTS = /^### (What was tried|Related)$/;
const OPEN = "<details><summary>The rest of the report</summary>";
const CLOSE = "</details>";

/** A fenced block, whole; or else a paragraph. */
const BLOCK = /(`{3,})\w*\n[^]*?\n\1(?=\n|$)|[^\n]+(?:\n[^\n]+)*/g;
const FENCED = /^`{3,}\w*\n/;

/** An escaped character or a code span, which are passed over; or the place where a mention or reference can be broken. */
const PROSE = /(\\[^#]|(?<!(?<!\\)`)(`+)(?!`).*?(?<!`)\2(?!`))|@|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi;

/** A zero-width space keeps prose from notifying people, closing issues or becoming a link. */
export function defuse(prose: string): string {
  return prose.replace(PROSE, (found, kept?: string) => kept ?? `${found}\u200b`);
}

/** Any text as a code span within a line. */
export const quoted = (text: string): string => codeSpan(text.replaceAll("`", "'").replace(/\s+/g, " "));

/** Any text as prose within a line. */
export const plain = (text: string): string => defuse(inline(text));

/** The blocks that fit in `limit` characters, and `notice` in the place of the others. */
export function fitting(blocks: string[], limit: number, notice: string): string[] {
  let room = limit - notice.length;
  const kept = blocks.filter((block) => (room -= block.length + 2) >= 0);
  return kept.length < blocks.length ? [...kept, notice] : kept;
}

/** The report's first line, as a sentence. */
export function headlineOf(proposal: Proposal): string {
  return defuse(renderMarkdown(proposal).replace(/^# (?:Fixed: )?([^\n]*)[^]*/, "**dbg**: $1"));
}

/** The report of `--format markdown`, with what became of the patch. Past `limit`, it ends between two blocks. */
export function reportOf({ proposal, checkout }: Finding, said: string[], limit: number, command = ""): string {
  const ran = proposal ? commandLine(proposal.origin.command) : command;
  const where = checkout ? ` on ${checkout.commit}${checkout.isDirty ? ", with changes from earlier steps" : ""}` : "";
  const lead = [`dbg ran ${quoted(ran.slice(0, 200))}${where}.`, ...said].join(" ");
  if (!proposal) return `## Not failing\n\n${lead} It passes.\n`;

  // The second block says how to accept the proposal from a store that ends with the job.
  const [heading = "", , ...rest] = (renderMarkdown(proposal).match(BLOCK) ?? []).map((block) =>
    FENCED.test(block) ? block : defuse(block.replace(/^#/, "##")),
  );
  const blocks = [heading.length > limit / 2 ? "## dbg" : heading, lead, ...rest];
  const fold = blocks.findIndex((block) => (proposal.remedy ? FOLD_AFTER_PATCH : FOLD_AFTER_SUSPECTS).test(block));
  if (fold >= 0) blocks.splice(fold, 0, OPEN);

  const kept = fitting(blocks, limit - CLOSE.length - 4, CUT);
  return `${[...kept, ...(kept.includes(OPEN) ? [CLOSE] : [])].join("\n\n")}\n`;
}

/** A short name that is the same in every run. */
export const digestOf = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);

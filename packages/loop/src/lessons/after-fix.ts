import { redactText } from "@dbg/core";
import type { Proposal, Sibling } from "@dbg/proposal";
import { abstractEdit, occurrencesOf, type Codebase, type Pattern, type SourceFile } from "@dbg/repair";
import { decodeText } from "@dbg/runner";
import { secretsOf } from "../report/redact.js";
import type { Findings } from "../retrieve.js";
import type { Changes, Run } from "../run.js";
import type { Solution } from "../solution.js";
import { isPortable } from "./format.js";

const MOST_SIBLINGS = 20;

/** A patch's edit in the abstract, and the other places that have the same mistake. */
export function generalise(
  { changes, remedy }: Solution,
  { codebase }: Findings,
  run: Run,
): { pattern: Pattern | undefined; siblings: Proposal["siblings"] } {
  const pattern = patternOf(changes, codebase, run);
  if (!pattern || remedy.strategy === "workaround") return { pattern, siblings: [] };
  const patched = new Set(
    remedy.patch.files.flatMap(({ file, hunks }) =>
      hunks.flatMap((hunk) => linesChangedBy(hunk).map((line) => `${file}:${line}`)),
    ),
  );
  const siblings: Sibling[] = occurrencesOf(pattern, codebase.sources).filter(
    ({ file, line }) => !patched.has(`${file}:${line}`),
  );
  if (siblings.length > MOST_SIBLINGS)
    run.notes.add(`${siblings.length} other places have the same form. Only the first ${MOST_SIBLINGS} are listed.`);
  return { pattern, siblings: siblings.slice(0, MOST_SIBLINGS) };
}

/** Undefined unless the changes are one small edit to source, which can be told without a secret. Added tests aside. */
export function patternOf(changes: Changes, codebase: Codebase, run: Run): Pattern | undefined {
  const [source, ...others] = codebase.sources.filter(({ path }) => changes.has(path));
  const changed = source && changes.get(source.path);
  const pattern = source && changed && others.length === 0 && abstractEdit(source, changed);
  return pattern && isPortable(pattern) && !holdsSecret(pattern, source, changed, secretsOf(run.snapshot))
    ? pattern
    : undefined;
}

/** A value may be known as a secret only by its name, which the pattern has lost. So this looks in the files. */
function holdsSecret(pattern: Pattern, source: SourceFile, changed: Buffer, secrets: string[]): boolean {
  const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const kept = [pattern.before, pattern.after, pattern.context.form ?? ""].join("\n");
  const words = new Set(wordsIn(kept));
  return [source.text, decodeText(changed).text].some((text) => {
    const shown = new Set(wordsIn(redactText(text, secrets)));
    return wordsIn(text).some((word) => words.has(word) && !shown.has(word));
  });
}

/** In the old file: the lines that a hunk takes out, and those beside which it only puts new ones. */
function linesChangedBy({ oldStart, lines }: { oldStart: number; lines: string[] }): number[] {
  let line = oldStart;
  return lines.flatMap((text, index) => {
    if (text.startsWith("+")) return lines[index - 1]?.startsWith(" ") === false ? [] : [line - 1, line];
    return text.startsWith("-") ? [line++] : (line++, []);
  });
}

import path from "node:path/posix";
import { redactText } from "@dbg/core";
import type { Proposal, Sibling } from "@dbg/proposal";
import { abstractEdit, occurrencesOf, type Codebase, type Pattern, type SourceFile } from "@dbg/repair";
import { decodeText } from "@dbg/runner";
import type { Evidence } from "../../localise/localise.js";
import type { Job } from "../../session/job.js";
import { changedLinesIn } from "../../session/patch.js";
import { secretsOf } from "../../session/redact.js";
import type { Patch } from "../../session/types.js";
import type { Solution } from "../proposer.js";
import { isPortable } from "./format.js";

const MOST_SIBLINGS = 20;

/** Each file has to be parsed, so the nearest are searched, up to about so many characters. `dbg scan` reads them all. */
const MOST_SEARCHED = 500_000;

/** A patch's edit in the abstract, and the other places that have the same mistake. */
export function generalise(
  { patch, remedy }: Solution,
  { codebase, reach }: Evidence,
  job: Job,
): { pattern: Pattern | undefined; siblings: Proposal["siblings"] } {
  const pattern = patternOf(patch, codebase, job);
  if (!pattern || remedy.strategy === "workaround") return { pattern, siblings: [] };
  const isPatched = ({ file, line }: Sibling): boolean =>
    changedLinesIn(remedy.patch)
      .filter((one) => one.file === file)
      .some(({ line: first, removed: { length } }) =>
        length > 0 ? first <= line && line < first + length : line === first - 1 || line === first,
      );
  const nearest = job.snapshot.files.filter((file) => file.startsWith(`${path.dirname(remedy.cause.file)}/`));
  const files = [...new Set([...reach.sources.map((source) => source.path), ...nearest, ...job.snapshot.files])];
  let room = MOST_SEARCHED;
  const searched = files.flatMap((file) =>
    room > 0 ? codebase.sourcesAmong([file]).filter(({ text }) => (room -= text.length + 1000) > 0) : [],
  );
  const siblings = occurrencesOf(pattern, searched).filter((place) => !isPatched(place));
  if (siblings.length > MOST_SIBLINGS)
    job.notes.push({ code: "more_siblings", count: siblings.length, listed: MOST_SIBLINGS });
  return { pattern, siblings: siblings.slice(0, MOST_SIBLINGS) };
}

/** Undefined unless the changes are one small edit to source, which can be told without a secret. Added tests aside. */
export function patternOf(changes: Patch, codebase: Codebase, job: Job): Pattern | undefined {
  const [source, ...others] = codebase.sourcesAmong([...changes.keys()]);
  const changed = source && changes.get(source.path);
  const pattern = source && changed && others.length === 0 && abstractEdit(source, changed);
  return pattern && isPortable(pattern) && !holdsSecret(pattern, source, changed, secretsOf(job.snapshot))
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

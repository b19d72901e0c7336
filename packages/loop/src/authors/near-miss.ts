import { Reproduction } from "../detect.js";
import { observe } from "../observe.js";
import { retrieve } from "../retrieve.js";
import type { Changes, Run } from "../run.js";
import { Search } from "../search.js";
import type { Draft } from "./author.js";
import { patchOf } from "./judge.js";

/** Searches the lines that a draft wrote for one small edit with which it passes. The result is still to be judged. */
export function mended(draft: Draft, budgetMs: number, run: Run): Promise<Draft | null> {
  const written = new Map(patchOf(draft.changes, run).files.map(({ file, hunks }) => [file, hunks]));
  const isWritten = (file: string, line: number): boolean =>
    written
      .get(file)
      ?.some(
        ({ newStart, lines }) =>
          line >= newStart && line < newStart + lines.filter((one) => !one.startsWith("-")).length,
      ) ?? false;

  return run.onTopOf(draft.changes, budgetMs, async (inner) => {
    const seen = await inner.withSandbox(new Map(), (sandbox) =>
      observe(sandbox, { command: inner.command }, inner.limits(budgetMs / 4), inner),
    );
    if (seen.passed) return null;
    const reproduction = new Reproduction(seen);
    const findings = await retrieve(reproduction, inner);
    const suspects = findings.suspects.filter(({ source, line }) => isWritten(source.path, line));
    // The recent changes are those of the files before the draft.
    const search = new Search(reproduction, { ...findings, suspects, changes: [] }, inner);
    await search.iterate({ widen: true });
    const { solution } = search;
    if (!solution) return null;
    const changes: Changes = new Map([...draft.changes, ...solution.changes]);
    return {
      ...draft,
      changes,
      claim: `${draft.claim?.replace(/\.$/, "") ?? "see the diff"}. Search then found that ${solution.remedy.claim}`,
    };
  });
}

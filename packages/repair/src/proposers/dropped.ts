import type { RecentChange } from "@dbg/runner";
import { normalised, renamed, tokensOf } from "../audit/tokens.js";
import type { Candidate } from "../candidate.js";
import { hasRoomBeside, insertion, quote } from "../families/guesses.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { namesInScope } from "../syntax/queries.js";
import type { Evidence, Proposer } from "./proposer.js";

const MOST = { statements: 12, lines: 8, places: 12, renamings: 4 };

/** Proposes to put back one statement that a recent change dropped, under that change's new names, and keep the rest. */
export function droppedStatements({ changes, suspects }: Evidence): Proposer {
  const waiting = changes.flatMap((change) => {
    const near = suspects.filter(
      ({ source, line }) =>
        source.path === change.file && line >= change.line - 1 && line <= change.line + change.count,
    );
    const [best] = near;
    if (!best || change.count === 0) return [];
    const { source, score } = best;
    const places = near.flatMap(({ nodes }) => nodes.filter((node) => hasRoomBeside(node, source)));
    return statementsDropped(change, source).flatMap(({ lines, offset }) =>
      places
        .map((node) => ({ node, distance: Math.abs(source.lineAt(node.start) - change.line - offset) }))
        .sort((a, b) => a.distance - b.distance)
        .slice(0, MOST.places)
        .flatMap(({ node }, rank) =>
          adapted(lines.join(source.newline + node.linePrefix), node, change, source).map((text): Candidate => ({
            source,
            edits: [insertion(node, "before", text, source)],
            proposer: "search",
            family: "dropped-statement",
            claim: `${change.commit ? `commit ${change.commit.hash.slice(0, 7)}` : "the uncommitted change"} dropped ${quote(text)}`,
            // Where it stood is the likeliest place.
            likelihood: rank === 0 ? 0.55 : 0.35,
            line: source.lineAt(node.start),
            suspicion: score,
          })),
        ),
    );
  });
  return () => waiting.splice(0);
}

/** Each old line with the deeper ones under it, where its brackets close and the file no longer has it there. */
function statementsDropped(
  { before, line, count }: RecentChange,
  source: SourceFile,
): { lines: string[]; offset: number }[] {
  const kept = normalised(source.linesText(line, count), source.path);
  const all = before.flatMap((first, offset) => {
    const depth = first.search(/\S/);
    const isInside = (text: string): boolean =>
      text.search(/\S/) > depth ||
      (/^\s*($|[)\]}]|(else|elif|except|finally)\b)/.test(text.slice(depth)) && text.search(/\S/) >= depth);
    const end = before.findIndex((text, at) => at > offset && !isInside(text));
    const lines = before
      .slice(offset, end < 0 ? undefined : end)
      .map((text) => text.slice(Math.max(0, depth)).trimEnd());
    const text = lines.join("\n");
    const isClosed = text.split(/[([{]/).length === text.split(/[)\]}]/).length && !/^[)\]}]/.test(text);
    return isClosed && lines.length <= MOST.lines && !kept.includes(normalised(text, source.path))
      ? { lines, offset }
      : [];
  });
  return all.slice(0, MOST.statements);
}

/** The text as it was, and with a name that has gone replaced by each that the change brought. */
function adapted(text: string, at: Node, { before, file }: RecentChange, source: SourceFile): string[] {
  const old = new Set(tokensOf(before.join("\n"), file));
  const inScope = namesInScope(at).map(({ name }) => name);
  const brought = inScope.filter((name) => !old.has(name)).slice(0, MOST.renamings);
  const variables = tokensOf(text, file).filter(
    (token, index, all) => /^[A-Za-z_$]/.test(token) && all[index - 1] !== ".",
  );
  const home = new Set(tokensOf((at.closest(({ kind }) => kind === "function") ?? source).text, file));
  const gone = [...new Set(variables)]
    .filter((name) => !inScope.includes(name) && !home.has(name))
    .slice(0, MOST.renamings);
  return [text, ...gone.flatMap((from) => brought.map((to) => renamed(text, file, new Map([[from, to]]))))];
}

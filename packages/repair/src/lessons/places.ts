import { overlap, type Candidate, type Edit } from "../candidate.js";
import { groupBy } from "../collections.js";
import { quote } from "../families/guesses.js";
import type { SourceFile } from "../project/source-file.js";
import type { Evidence } from "../proposers/proposer.js";
import { claimAt } from "../syntax/queries.js";
import { splice } from "../syntax/splice.js";
import { matchKind } from "./context.js";
import { isInGuardedLoop, repeatsGuard } from "./guards.js";
import { editAt, isMended, matchAt, variablesAt, type Match } from "./match.js";
import type { Pattern } from "./pattern.js";

/** Of the variables in scope, so many are tried for a hole that the old code did not fill. */
const MOST_NAMES = 6;
const MOST_SUSPECTS = 200;

/** How usual a remembered mistake is taken to be: in its context, and out of it. */
const LIKELIHOOD = { inContext: 1, elsewhere: 0.6, otherName: 0.45 };

/** A place that has a pattern's mistake, by its syntax alone. */
export interface Occurrence {
  file: string;
  line: number;
  text: string;
  /** The lines as the edit would leave them, less the indentation of the first. */
  suggestion: string;
}

/** The places that fit a pattern, have the context that it needed, and are not guarded already. */
export function occurrencesOf(pattern: Pattern, sources: readonly SourceFile[]): Occurrence[] {
  const own = sources.filter(({ language }) => language.name === pattern.language);
  return own.flatMap((source) =>
    source.nodes.flatMap((node) => {
      const match = matchAt(pattern, node);
      const names = match && !isMended(match) && namesInContext(match, source);
      const edit = match && names && editAt(match, names, source);
      if (!edit || isInGuardedLoop(node)) return [];
      const occurrence = occurrenceOf(edit, source);
      return repeatsGuard(node, occurrence.text, occurrence.suggestion) ? [] : [occurrence];
    }),
  );
}

/** The pattern's edit wherever it fits on a suspect line. Tests will judge these, so they need no context. */
export function candidatesFrom(pattern: Pattern, family: string, { suspects, codebase }: Evidence): Candidate[] {
  const own = suspects.slice(0, MOST_SUSPECTS).filter(({ source }) => source.language.name === pattern.language);
  const candidates = own.flatMap(({ source, line, nodes, score }) =>
    nodes.flatMap((node) => {
      const match = matchAt(pattern, node);
      if (!match || isMended(match)) return [];
      if (!match.nodes.every((root) => root.descendants().every((inner) => codebase.mayEdit(source, inner)))) return [];
      return waysToName(match, source).flatMap(([names, likelihood]): Candidate[] => {
        const edit = editAt(match, names, source);
        if (!edit) return [];
        const claim = claimOf(match, edit, source);
        return [{ source, edits: [edit], proposer: "lessons", family, claim, likelihood, line, suspicion: score }];
      });
    }),
  );
  return [...candidates, ...allAtOnce(candidates)];
}

/** What the pattern's variables are at a place that has its context. Null at any other. */
function namesInContext(match: Match, { language }: SourceFile): string[] | null {
  const likeness = matchKind(match, language);
  if (!likeness) return null;
  const inScope = variablesAt(match.nodes[0]);
  const names = match.pattern.variables.map(({ name, position }) =>
    likeness === "copy" ? inScope[position] : inScope.find((other) => other === name),
  );
  return names.every((name) => name !== undefined) ? names : null;
}

function waysToName(match: Match, source: SourceFile): [names: string[], likelihood: number][] {
  const meant = namesInContext(match, source);
  const { variables } = match.pattern;
  const inScope = variables.length > 0 ? variablesAt(match.nodes[0]).slice(0, MOST_NAMES) : [];
  const all = variables.reduce<string[][]>(
    (ways) => ways.flatMap((way) => inScope.map((name) => [...way, name])),
    [[]],
  );
  const others = all.filter((names) => String(names) !== String(meant ?? "-"));
  const likelihood = variables.length > 0 ? LIKELIHOOD.otherName : LIKELIHOOD.elsewhere;
  const ways = others.map((names): [string[], number] => [names, likelihood]);
  return meant ? [[meant, LIKELIHOOD.inContext], ...ways] : ways;
}

/** A mistake that was made twice in a file may need both edits. */
function allAtOnce(candidates: readonly Candidate[]): Candidate[] {
  const likely = candidates.filter(({ likelihood }) => likelihood === LIKELIHOOD.inContext);
  return [...groupBy(likely, ({ source }) => source).values()].flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return [];
    const edits = [...first.edits, ...others.flatMap((other) => other.edits)] as const;
    const claim = `${first.claim}, in ${edits.length} places`;
    return overlap(edits) ? [] : [{ ...first, edits, claim, likelihood: LIKELIHOOD.elsewhere }];
  });
}

function claimOf({ nodes: [node] }: Match, edit: Edit, source: SourceFile): string {
  const { text, suggestion } = occurrenceOf(edit, source);
  const old = node.role === "value" ? node.text : text;
  const mended = node.role === "value" ? splice(node.text, [edit], node.start) : suggestion;
  const claim =
    edit.start === edit.end && node.role !== "value" && edit.text.includes("\n")
      ? `${quote(edit.text)} is missing`
      : `${quote(old)} should ${mended === "" ? "go" : `be ${quote(mended)}`}`;
  return claimAt(node, claim);
}

function occurrenceOf(edit: Edit, source: SourceFile): Occurrence {
  const line = source.lineAt(edit.start);
  const start = source.lineStart(line);
  const lines = source.text.slice(start, source.lineStart(source.lineAt(Math.max(edit.start, edit.end - 1)) + 1));
  const indent = /^[ \t]*/.exec(lines)?.[0] ?? "";
  const suggestion = splice(lines, [edit], start).replaceAll("\r\n", "\n").replaceAll(`\n${indent}`, "\n").trim();
  return { file: source.path, line, text: source.lineText(line).trim(), suggestion };
}

import type { Location, Proposal } from "@dbg/proposal";
import { CodeGraph, walk, type SourceFile, type Visit } from "@dbg/repair";
import { decodeText } from "@dbg/runner";
import { Reproduction } from "../detect.js";
import { failureOf, fingerprintOf } from "../report/failure.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import { fitted, type Excerpt } from "./fit.js";
import { commitsNear, commitsOf, earlierFixes } from "./past.js";
import { isSecretFile, linesOf, type Piece } from "./piece.js";
import { framesOf, startsOf, type Start } from "./starts.js";
import { docsAbout, notesNear, sectionsIn } from "./writings.js";

export type { Excerpt };

const MAX_DEPTH = 5;
const FILES_LOGGED = 2;

/** Around a line of a file that dbg cannot parse, so many are shown on each side. */
const LINES_AROUND = 15;

/** The most pieces of each kind. Each weighs less than the last, so that no kind crowds the others out. */
const MOST: Record<Piece["kind"], number> = { code: 60, test: 8, commit: 4, doc: 3, note: 6, fix: 3 };
const REPEAT = 0.85;

const retrievers = new WeakMap<Findings, Retriever>();

/** What bears on the suspects within so many calls or imports, the most relevant first, and no more than fits. */
export async function contextOf(
  findings: Findings,
  limits: { depth: number; tokens: number },
  run: Run,
): Promise<Excerpt[]> {
  const retriever = retrievers.get(findings) ?? new Retriever(findings, run);
  retrievers.set(findings, retriever);
  return fitted(retriever.pinned, await retriever.within(Math.min(limits.depth, MAX_DEPTH)), limits.tokens);
}

/** What has been read for one failure, kept from call to call. */
class Retriever {
  /** The top suspect's function and the failing test. */
  readonly pinned: Piece[];
  private readonly graph: CodeGraph;
  private readonly starts: Start[];
  private readonly unparsed: Piece[];
  private readonly sections;
  private readonly commits;
  private readonly lines = new Map<SourceFile, string[]>();
  private readonly ranked = new Map<number, Piece[]>();

  constructor(
    private readonly findings: Findings,
    private readonly run: Run,
  ) {
    this.graph = new CodeGraph(findings.codebase, run.snapshot, (file) => !isSecretFile(file));
    const { code, tests } = startsOf(findings, this.graph, run);
    this.starts = [...code, ...tests];
    this.unparsed = framesOf(findings).flatMap((frame) => this.linesAround(frame));
    const top = code[0] ? this.pieceOf(code[0]) : this.unparsed[0];
    this.pinned = [top ?? [], tests[0] ? { ...this.pieceOf(tests[0]), kind: "test" as const } : []].flat();

    const files = [...new Set((code.length > 0 ? code : tests).map(({ unit }) => unit.source.path))];
    this.commits = Promise.all(files.slice(0, FILES_LOGGED).map((file) => commitsOf(file, run)));
    this.sections = sectionsIn(run.snapshot);
  }

  async within(depth: number): Promise<Piece[]> {
    const known = this.ranked.get(depth);
    if (known) return known;
    const { findings, run } = this;
    const visits = walk(this.graph, this.starts, depth, findings.reach);
    const ranked = varied([
      ...visits.map((visit) => this.pieceOf(visit)),
      ...this.unparsed,
      ...notesNear(visits),
      ...docsAbout(visits, this.sections),
      ...commitsNear(visits, findings.changes, (await this.commits).flat()),
      ...earlierFixes(visits, run.options.history ?? [], sameFailure(findings, run)),
    ]);
    this.ranked.set(depth, ranked);
    return ranked;
  }

  private pieceOf({ unit, depth, weight }: Visit): Piece {
    const { source, title, firstLine, lastLine } = unit;
    const whole = this.lines.get(source) ?? linesOf(source.text);
    this.lines.set(source, whole);
    const kind = this.findings.codebase.whyFixed(source.path) === "a test" ? "test" : "code";
    const line = this.starts.find((start) => start.unit === unit)?.line ?? firstLine;
    const [lines, focus] = [whole.slice(firstLine - 1, lastLine), Math.min(line, lastLine) - firstLine];
    return { kind, title, file: source.path, line: firstLine, depth, weight, lines, focus, whole };
  }

  /** For a frame in a file of another language. */
  private linesAround({ file, line }: Location): Piece[] {
    const { snapshot } = this.run;
    const isOther = !isSecretFile(file) && snapshot.files.includes(file) && !this.graph.moduleOf(file);
    const bytes = isOther ? snapshot.read(file) : null;
    if (!bytes || bytes.includes(0)) return [];
    const whole = linesOf(decodeText(bytes).text);
    const first = Math.max(1, line - LINES_AROUND);
    const lines = whole.slice(first - 1, line + LINES_AROUND);
    return [{ kind: "code", title: file, file, line: first, depth: 0, weight: 0.7, lines, focus: line - first, whole }];
  }
}

function varied(pieces: readonly Piece[]): Piece[] {
  const heaviestFirst = (a: Piece, b: Piece): number => b.weight - a.weight;
  return Object.entries(MOST)
    .flatMap(([kind, most]) =>
      pieces
        .filter((piece) => piece.kind === kind)
        .sort(heaviestFirst)
        .slice(0, most)
        .map((piece, index) => ({ ...piece, weight: piece.weight * REPEAT ** index })),
    )
    .sort(heaviestFirst);
}

/** Without a covered run there is no fingerprint to compare, and the error has to do. */
function sameFailure({ covered, errors: [error] }: Findings, run: Run): (proposal: Proposal) => boolean {
  const own = covered && fingerprintOf(run.command, failureOf(new Reproduction(covered)));
  return ({ fingerprint, failure }) =>
    own === null ? error !== undefined && failure?.symptom.message === error.message : fingerprint === own;
}

import type { Location } from "@dbg/proposal";
import { walkGraph, type SourceFile } from "@dbg/repair";
import { decodeText } from "@dbg/runner";
import { fingerprintOf, recordOf } from "../../failure/describe.js";
import type { Job } from "../../session/job.js";
import type { Evidence } from "../localise.js";
import { fitted, type Excerpt } from "./fit.js";
import { commitsNear, commitsOf, earlierFixes, type FileCommit } from "./past.js";
import { isSecretFile, linesOf, type Piece } from "./piece.js";
import { framesOf, startsOf, type Start } from "./starts.js";
import { docsAbout, notesNear, sectionsIn, type Section } from "./writings.js";

const MAX_DEPTH = 5;
const FILES_LOGGED = 2;

/** Around a line of a file that dbg cannot parse, so many are shown on each side. */
const LINES_AROUND = 15;

/** The most pieces of each kind. Each weighs less than the last, so that no kind crowds the others out. */
const MOST: Record<Piece["kind"], number> = { code: 60, test: 8, commit: 4, doc: 3, note: 6, fix: 3 };
const REPEAT = 0.85;

const retrievers = new WeakMap<Evidence, Retriever>();

/**
 * What bears on the suspects within so many calls or imports, the most relevant first, and no more than fits.
 * `top` is the likeliest line, for a caller that knows better than the first ranking did.
 */
export async function contextOf(
  evidence: Evidence,
  limits: { depth: number; tokens: number },
  job: Job,
  top?: Location,
): Promise<Excerpt[]> {
  const retriever = retrievers.get(evidence) ?? new Retriever(evidence, job);
  retrievers.set(evidence, retriever);
  const { pinned, others } = await retriever.within(Math.min(limits.depth, MAX_DEPTH), top);
  return fitted(pinned, others, limits.tokens);
}

interface Ranking {
  /** The top suspect's function and the failing test. */
  pinned: Piece[];
  others: Piece[];
}

/** What has been read for one failure, kept from call to call. */
class Retriever {
  private readonly sections: Section[];
  private readonly commits = new Map<string, Promise<FileCommit[]>>();
  private readonly lines = new Map<SourceFile, string[]>();
  private readonly rankings = new Map<string, Ranking>();

  constructor(
    private readonly evidence: Evidence,
    private readonly job: Job,
  ) {
    this.sections = sectionsIn(job.snapshot);
  }

  async within(depth: number, top: Location | undefined): Promise<Ranking> {
    const key = JSON.stringify([depth, top?.file, top?.line]);
    const ranking = this.rankings.get(key) ?? (await this.rank(depth, top));
    this.rankings.set(key, ranking);
    return ranking;
  }

  private async rank(depth: number, top: Location | undefined): Promise<Ranking> {
    const { evidence, job } = this;
    const { graph } = evidence;
    const { code, tests } = startsOf(top, evidence, graph, job);
    const starts = [...code, ...tests];
    const files = [...new Set((code.length > 0 ? code : tests).map(({ unit }) => unit.source.path))];
    // Git works while the walk does.
    const commits = Promise.all(files.slice(0, FILES_LOGGED).map((file) => this.commitsOf(file)));
    const visits = walkGraph(graph, starts, depth, evidence.reach);
    const unparsed = framesOf(evidence).flatMap((frame) => this.linesAround(frame));

    const own = fingerprintOf(job.command, recordOf(evidence.failure));
    const [suspect, test] = [code[0], tests[0]].map((start) => start && this.pieceOf(start));
    return {
      pinned: [suspect ?? unparsed[0] ?? [], test ? { ...test, kind: "test" as const } : []].flat(),
      others: varied([
        ...visits.map((visit) =>
          this.pieceOf({ ...visit, line: starts.find(({ unit }) => unit === visit.unit)?.line }),
        ),
        ...unparsed,
        ...notesNear(visits),
        ...docsAbout(visits, this.sections),
        ...commitsNear(visits, evidence.changes, (await commits).flat()),
        ...earlierFixes(visits, job.options.history ?? [], ({ fingerprint }) => fingerprint === own),
      ]),
    };
  }

  private commitsOf(file: string): Promise<FileCommit[]> {
    const commits = this.commits.get(file) ?? commitsOf(file, this.job);
    this.commits.set(file, commits);
    return commits;
  }

  private pieceOf({ unit, depth, weight, line = unit.firstLine }: Start): Piece {
    const { source, title, firstLine, lastLine } = unit;
    const whole = this.lines.get(source) ?? linesOf(source.text);
    this.lines.set(source, whole);
    const kind = this.evidence.codebase.whyProtected(source.path) === "a test" ? "test" : "code";
    const [lines, focus] = [whole.slice(firstLine - 1, lastLine), Math.min(line, lastLine) - firstLine];
    return { kind, title, file: source.path, line: firstLine, depth, weight, lines, focus, whole };
  }

  /** For a frame in a file of another language. */
  private linesAround({ file, line }: Location): Piece[] {
    const { snapshot } = this.job;
    const isOther = !isSecretFile(file) && snapshot.files.includes(file) && !this.evidence.graph.moduleOf(file);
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

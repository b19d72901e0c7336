import type { Location } from "@dbg/proposal";
import { walkGraph } from "@dbg/repair";
import { decodeText, isSecretFile } from "@dbg/runner";
import { fingerprintOf, recordOf } from "../../failure/describe.js";
import { locationOf } from "../../session/code.js";
import type { Job } from "../../session/job.js";
import type { Evidence } from "../localise.js";
import { fitted, linesOf, type Excerpt, type Piece } from "./fit.js";
import { commitsNear, commitsOf, earlierFixes } from "./past.js";
import { framesOf, startsOf, type Start } from "./starts.js";
import { docsAbout, notesNear, sectionsIn } from "./writings.js";

const MAX_DEPTH = 5;
const FILES_LOGGED = 2;

/** Around a line of a file that dbg cannot parse, so many are shown on each side. */
const LINES_AROUND = 15;

const MOST_UNPARSED = 60;
const LONG_DOCSTRING = 6;

/** The most pieces of each kind. Each weighs less than the last, so that no kind crowds the others out. */
const MOST: Record<Piece["kind"], number> = { code: 120, test: 8, commit: 4, doc: 3, note: 6, fix: 3 };
const REPEAT = { code: 0.97, other: 0.85 };

/**
 * What bears on the suspects within so many calls or imports, the most relevant first, and no more than fits.
 * `ranked` are the likeliest lines, from a caller that knows better than the first ranking did.
 */
export async function contextOf(
  evidence: Evidence,
  limits: { depth: number; tokens: number },
  job: Job,
  ranked: readonly Location[] = [],
): Promise<Excerpt[]> {
  const { graph } = evidence;
  const { code, tests } = startsOf(ranked, evidence, job);
  const starts = [...code, ...tests];
  const files = [...new Set((code.length > 0 ? code : tests).map(({ unit }) => unit.source.path))];
  // Git works while the walk does.
  const commits = Promise.all(files.slice(0, FILES_LOGGED).map((file) => commitsOf(file, job)));
  const visits = walkGraph(graph, starts, Math.min(limits.depth, MAX_DEPTH), evidence.reach);
  const suspected = evidence.suspects.slice(0, MOST_UNPARSED).map(locationOf);
  const unparsed = [...ranked.slice(0, 1), ...framesOf(evidence), ...ranked, ...suspected].flatMap((frame) =>
    linesAround(frame, evidence, job),
  );
  const own = fingerprintOf(job.command, recordOf(evidence.failure));
  const lineIn = (visit: Start): number | undefined => starts.find(({ unit }) => unit === visit.unit)?.line;

  const pinned = [
    ...(code[0] ? [pieceOf(code[0], evidence)] : unparsed.slice(0, 1)),
    ...tests.slice(0, 1).map((test): Piece => ({ ...pieceOf(test, evidence), kind: "test" })),
  ];
  const others = varied([
    ...visits.flatMap((visit) => withoutDocstring(pieceOf({ ...visit, line: lineIn(visit) }, evidence))),
    ...unparsed,
    ...notesNear(visits),
    ...docsAbout(visits, sectionsIn(job.snapshot)),
    ...commitsNear(visits, evidence.changes, (await commits).flat()),
    ...earlierFixes(visits, job.options.history ?? [], ({ fingerprint }) => fingerprint === own),
  ]);
  return fitted(pinned, others, limits.tokens);
}

function pieceOf({ unit, depth, weight, line = unit.firstLine }: Start, { codebase }: Evidence): Piece {
  const { source, title, firstLine, lastLine } = unit;
  const whole = linesOf(source.text);
  const kind = codebase.whyProtected(source.path) === "a test" ? "test" : "code";
  const lines = whole.slice(firstLine - 1, lastLine);
  const focus = Math.min(line, lastLine) - firstLine;
  return { kind, title, file: source.path, line: firstLine, depth, weight, lines, focus, whole };
}

/** A long docstring would take the room of several functions. */
function withoutDocstring(piece: Piece): Piece[] {
  const { lines, line, focus = 0 } = piece;
  const first = lines.findIndex((text, index) => /^\s+r?"""/.test(text) && /:\s*$/.test(lines[index - 1] ?? ""));
  const isLong = first > 0 && lines[first]?.split('"""').length === 2;
  const after = isLong ? lines.findIndex((text, index) => index > first && text.includes('"""')) + 1 : 0;
  if (after - first < LONG_DOCSTRING || line === null) return [piece];
  return [
    { ...piece, lines: lines.slice(0, first), focus: 0 },
    { ...piece, lines: lines.slice(after), line: line + after, focus: Math.max(0, focus - after) },
  ];
}

/** For a frame in a file of another language. */
function linesAround({ file, line }: Location, { graph }: Evidence, { snapshot }: Job): Piece[] {
  const isOther = !isSecretFile(file) && snapshot.files.includes(file) && !graph.moduleOf(file);
  const bytes = isOther ? snapshot.read(file) : null;
  if (!bytes || bytes.includes(0)) return [];
  const whole = linesOf(decodeText(bytes).text);
  const first = Math.max(1, line - LINES_AROUND);
  const lines = whole.slice(first - 1, line + LINES_AROUND);
  return [{ kind: "code", title: file, file, line: first, depth: 0, weight: 0.7, lines, focus: line - first, whole }];
}

function varied(pieces: readonly Piece[]): Piece[] {
  const heaviestFirst = (a: Piece, b: Piece): number => b.weight - a.weight;
  return Object.entries(MOST)
    .flatMap(([kind, most]) =>
      pieces
        .filter((piece) => piece.kind === kind)
        .sort(heaviestFirst)
        .slice(0, most)
        .map((piece, index) => ({
          ...piece,
          weight: piece.weight * (kind === "code" ? REPEAT.code : REPEAT.other) ** index,
        })),
    )
    .sort(heaviestFirst);
}

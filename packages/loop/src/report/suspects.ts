import type { CodeLine, Location, Suspect } from "@dbg/proposal";
import { EXPERIMENT, type Candidate } from "@dbg/repair";
import { decodeText, type Snapshot } from "@dbg/runner";
import type { Findings } from "../retrieve.js";
import { passes, type Screened } from "../screen/screened.js";

const MOST_SUSPECTS = 10;

/** The share of a suspect's score that comes from what edits to it did. */
const EDIT_SHARE = 0.3;

/** The suspects, ranked again now that edits have been tried: a line where one helps is more suspect. */
export function suspectsAfter(
  findings: Findings,
  results: readonly Screened[],
  chosen: Candidate | undefined,
  snapshot: Snapshot,
): Suspect[] {
  const effects = new Map<string, Screened>();
  for (const screened of results.filter(({ mends }) => mends > 0)) {
    const key = `${screened.candidate.source.path}:${screened.candidate.line}`;
    const known = effects.get(key);
    if (!known || effectOf(screened) > effectOf(known)) effects.set(key, screened);
  }
  const ranked = findings.suspects.map(({ source, line, score, reasons }) => {
    const effect = effects.get(`${source.path}:${line}`);
    const isChosen = chosen?.source === source && chosen.line === line;
    const blended = (1 - EDIT_SHARE) * score + EDIT_SHARE * (effect ? effectOf(effect) : 0);
    return {
      file: source.path,
      line,
      score: Math.round(1000 * (isChosen ? 1 : Math.min(blended, 0.99))) / 1000,
      reasons: effect ? [describeEffect(effect), ...reasons] : [...reasons],
    };
  });
  return ranked
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SUSPECTS)
    .map((suspect) => ({ ...suspect, code: codeAround(suspect, snapshot) }));
}

/** For a program in a language that dbg does not read: the places that its output names. */
export const suspectsNamed = (frames: readonly Location[], snapshot: Snapshot): Suspect[] =>
  frames.slice(0, MOST_SUSPECTS).map((frame, depth) => ({
    ...frame,
    score: Math.round(500 / (depth + 1)) / 1000,
    reasons: ["named in the output"],
    code: codeAround(frame, snapshot),
  }));

export function codeAround({ file, line }: Location, snapshot: Snapshot): CodeLine[] {
  const { text } = decodeText(snapshot.read(file) ?? Buffer.alloc(0));
  const lines = text.replace(/^\uFEFF|\r?\n$/g, "").split(/\r?\n/);
  return [line - 1, line, line + 1].flatMap((number) => {
    const found = lines[number - 1];
    return found === undefined ? [] : [{ line: number, text: found }];
  });
}

const effectOf = (screened: Screened): number =>
  screened.mends * (screened.breaks ? 0.4 : 0.7 + 0.3 * Math.min(screened.candidate.likelihood, 1));

export const skipsStatement = ({ edits }: Candidate): boolean => edits[0].anchor?.node.role === "statement";

function describeEffect(screened: Screened): string {
  const experiment = skipsStatement(screened.candidate) ? "skipping it" : "forcing its condition";
  const action = screened.candidate.proposer === EXPERIMENT ? experiment : "an edit here";
  if (passes(screened)) return `${action} passes the quick checks`;
  return `${action} mends ${screened.mends === 1 ? "the failure" : "some failing tests"}${screened.breaks ? " but breaks other tests" : ""}`;
}

import type { Hypothesis, Location, Suspect } from "@dbg/proposal";
import { EXPERIMENT, type Candidate } from "@dbg/repair";
import type { Snapshot } from "@dbg/runner";
import type { Evidence } from "../localise/localise.js";
import { codeAround } from "../session/code.js";
import { passes, type Screened } from "./screened.js";

const MOST_SUSPECTS = 10;

/** The share of a suspect's score that comes from what edits to it did. */
const EDIT_SHARE = 0.3;

/** Where so many edits have been tried and none changed the failure, the line keeps this share of its score. */
const INERT = { edits: 10, share: 0.75 };

/** Any line that hands a wrong value on is mended by forcing the right one, so that says less than an edit does. */
const FORCED_VALUE_SHARE = 0.3;

/** Whoever reads a line also reads those near it. So a line keeps this share for each count of such lines above it. */
const CROWDING = { lines: 8, shares: [1, 0.9], least: 0.5 };

type Ranked = Omit<Suspect, "code">;

/**
 * The suspects, ranked again now that edits have been tried: a line where one helps is more suspect. So is one that
 * a confirmed hypothesis names, as that of a model's patch does.
 */
export function suspectsAfter(
  evidence: Evidence,
  results: readonly Screened[],
  chosen: Candidate | undefined,
  snapshot: Snapshot,
  hypotheses: readonly Hypothesis[] = [],
): Suspect[] {
  const tried = byLine(results);
  const ranked = evidence.suspects.map(({ source, line, score, reasons }): Ranked => {
    const own = tried.get(keyOf({ file: source.path, line })) ?? [];
    const [effect] = own.filter(({ mends }) => mends > 0).sort((a, b) => effectOf(b) - effectOf(a));
    const edits = own.filter(({ candidate }) => candidate.proposer !== EXPERIMENT).length;
    const kept = !effect && edits >= INERT.edits ? INERT.share : 1;
    const blended = (1 - EDIT_SHARE) * score * kept + EDIT_SHARE * (effect ? effectOf(effect) : 0);
    return {
      file: source.path,
      line,
      score: chosen?.source === source && chosen.line === line ? 1 : Math.min(blended, 0.99),
      reasons: effect ? [describeEffect(effect), ...reasons] : [...reasons],
    };
  });
  for (const hypothesis of hypotheses) bearOut(hypothesis, ranked, tried);
  return spread(ranked).map((suspect) => ({
    ...suspect,
    score: Math.round(1000 * suspect.score) / 1000,
    code: codeAround(suspect, snapshot),
  }));
}

export const keyOf = ({ file, line }: Location): string => `${file}:${line}`;

/** What was tried on each line, by its `keyOf`. */
export function byLine(results: readonly Screened[]): Map<string, Screened[]> {
  const lines = new Map<string, Screened[]>();
  for (const screened of results) {
    const key = keyOf({ file: screened.candidate.source.path, line: screened.candidate.line });
    const own = lines.get(key) ?? [];
    own.push(screened);
    lines.set(key, own);
  }
  return lines;
}

/** Raises the line of a confirmed hypothesis, unless the screen has tried it and so counted it already. */
function bearOut(hypothesis: Hypothesis, ranked: Ranked[], tried: ReadonlyMap<string, Screened[]>): void {
  const { verdict, location, claim, probe, experiment, confidence = 0 } = hypothesis;
  if (verdict !== "confirmed" || !location || experiment === "isolate_test") return;
  if (tried.get(keyOf(location))?.some(({ candidate }) => candidate.claim === claim)) return;
  const known = ranked.find((suspect) => keyOf(suspect) === keyOf(location));
  const suspect = known ?? { ...location, score: 0, reasons: [] };
  if (!known) ranked.push(suspect);
  const isPatch = probe === undefined;
  const gain = EDIT_SHARE * confidence * (experiment === "force_value" ? FORCED_VALUE_SHARE : 1);
  suspect.score = isPatch ? 1 : Math.max(suspect.score, Math.min(suspect.score + gain, 0.99));
  suspect.reasons.unshift(isPatch ? "the patch changes it" : "an experiment here mends the failure");
}

/** Takes the best lines one by one, so that no one place fills the list. */
function spread(ranked: readonly Ranked[]): Ranked[] {
  const taken: Ranked[] = [];
  const listed: Ranked[] = [];
  const left = new Set(ranked.toSorted((a, b) => b.score - a.score));
  const scoreOf = ({ file, line, score }: Ranked): number => {
    const near = taken.filter(
      (other) => other.file === file && Math.abs(other.line - line) <= CROWDING.lines && other.score >= score,
    );
    return score * (CROWDING.shares[near.length] ?? CROWDING.least);
  };
  while (left.size > 0 && taken.length < MOST_SUSPECTS) {
    const best = [...left].reduce((most, next) => (scoreOf(next) > scoreOf(most) ? next : most));
    left.delete(best);
    listed.push({ ...best, score: scoreOf(best) });
    taken.push(best);
  }
  return listed;
}

/** For a program in a language that dbg does not read: the places that its output names. */
export const suspectsNamed = (frames: readonly Location[], snapshot: Snapshot): Suspect[] =>
  frames.slice(0, MOST_SUSPECTS).map((frame, depth) => ({
    ...frame,
    score: Math.round(500 / (depth + 1)) / 1000,
    reasons: ["named in the output"],
    code: codeAround(frame, snapshot),
  }));

const effectOf = ({ mends, breaks, candidate: { family, likelihood } }: Screened): number =>
  mends * (breaks ? 0.4 : 0.7 + 0.3 * Math.min(likelihood, 1)) * (family === "forced-value" ? FORCED_VALUE_SHARE : 1);

const ACTIONS: Record<string, string> = {
  "forced-condition": "forcing its condition",
  "forced-value": "forcing its value",
  "skipped-statement": "skipping it",
};

function describeEffect(screened: Screened): string {
  const action = ACTIONS[screened.candidate.family] ?? "an edit here";
  if (passes(screened)) return `${action} passes the quick checks`;
  return `${action} mends ${screened.mends === 1 ? "the failure" : "some failing tests"}${screened.breaks ? " but breaks other tests" : ""}`;
}

import { channel } from "node:diagnostics_channel";
import type { Hypothesis, Location, Suspect } from "@dbg/proposal";
import { EXPERIMENT, groupBy, placeOfStep, scoresOf, weigh, type Candidate, type Flow, type Signs } from "@dbg/repair";
import type { Snapshot } from "@dbg/runner";
import { maxBy, partition, sumBy } from "es-toolkit";
import type { Evidence } from "../localise/localise.js";
import { codeAround, keyOf, locationOf } from "../session/code.js";
import { merit } from "./confidence.js";
import { passes, type Screened } from "./screened.js";

const MOST_SUSPECTS = 10;

/** Whoever reads a line also reads those beside it, so they keep only this share of their score. */
const BESIDE = 0.6;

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
  const { flow } = evidence;
  const tried = byLine(results);
  const lines = evidence.suspects.map(({ source: { path: file }, line, score, reasons }) => {
    const own = tried.get(keyOf({ file, line })) ?? [];
    const [effect] = own.filter(({ mends }) => mends > 0).sort((a, b) => effectOf(b) - effectOf(a));
    const signs = { before: 4 * Math.log(score), ...signsOfEffects(own) };
    const odds = weigh("suspects", signs);
    const ofFlow = flow && { before: odds, ...flow.signsOf({ file, line }) };
    return { file, line, signs, ofFlow, odds, reasons: effect ? [describeEffect(effect), ...reasons] : [...reasons] };
  });
  channel("dbg:suspects").publish(lines);
  const scores = scoresOf(lines.map(({ odds, ofFlow }) => (ofFlow ? weigh("flow", ofFlow) : odds)));
  const ranked = lines.map(({ file, line, reasons }, index): Ranked => {
    const isChosen = chosen?.source.path === file && chosen.line === line;
    return { file, line, reasons, score: isChosen ? 1 : Math.min(scores[index] ?? 0, 0.99) };
  });
  const helps = (place: Location): boolean => tried.get(keyOf(place))?.some(({ mends }) => mends > 0) ?? false;
  // A person's hint may know better.
  if (flow && !evidence.hasHint) putLast(ranked, flow, helps);
  if (flow?.sharing) pointAtSharing(flow.sharing, ranked);
  for (const hypothesis of hypotheses) raiseConfirmed(hypothesis, ranked, tried);
  return spread(ranked).map((suspect) => ({
    ...suspect,
    score: Math.round(1000 * suspect.score) / 1000,
    code: codeAround(suspect, snapshot),
  }));
}

function signsOfEffects(tried: readonly Screened[]): Signs {
  const [experiments, edits] = partition(tried, ({ candidate }) => candidate.proposer === EXPERIMENT);
  const best = (some: readonly Screened[]): number =>
    Math.max(0, ...some.map(({ mends, breaks }) => mends * (breaks ? 0.5 : 1)));
  const mass = (some: readonly Screened[]): number =>
    Math.log1p(1e4 * sumBy(some, (one) => one.mends * merit(one) ** 4));
  const share = (how: Screened["fails"]): number =>
    tried.filter(({ fails }) => fails === how).length / (tried.length + 2);
  return {
    "edits pass": mass(edits.filter(({ breaks }) => !breaks)),
    "edits mend and break": mass(edits.filter(({ breaks }) => breaks)),
    "an edit passes": Number(edits.some(passes)),
    "an edit mends": best(edits),
    headway: Number(edits.some(({ headway }) => headway)),
    "edits in vain": best(tried) > 0 ? 0 : Math.log1p(edits.length),
    "the value changes": Number(tried.some(({ fails }) => fails === "otherwise")),
    "share that changes the value": share("otherwise"),
    "share that changes nothing": share("alike"),
    "share that breaks off": share("elsewhere"),
    "nothing changes the value": Number(share("alike") > 0.2 && share("otherwise") + best(tried) === 0),
    "forced condition": best(experiments.filter(({ candidate }) => candidate.family === "forced-condition")),
    "skipped statement": best(experiments.filter(({ candidate }) => candidate.family === "skipped-statement")),
  };
}

/** What was tried on each line, by its `keyOf`. */
export const byLine = (results: readonly Screened[]): Map<string, Screened[]> =>
  groupBy(results, ({ candidate }) => keyOf(locationOf(candidate)));

/** Puts code that ran, but never touched the wrong value, below all that did. */
function putLast(ranked: readonly Ranked[], flow: Flow, helps: (place: Location) => boolean): void {
  const least = ranked.reduce((low, one) => (flow.stepsOn(one).length > 0 ? Math.min(low, one.score) : low), 1);
  for (const suspect of ranked) if (flow.isUnrelated(suspect) && !helps(suspect)) suspect.score *= least;
}

/** State that is shared by mistake is too rare in histories to be fitted, and too telling to pass over. */
function pointAtSharing({ cause, change }: NonNullable<Flow["sharing"]>, ranked: Ranked[]): void {
  const best = Math.max(...ranked.map(({ score }) => score));
  const marks = [
    [cause, 1.02, "what it makes is shared, and later changed in place"],
    [change, 1.01, "it changes shared state that the wrong value is made of"],
  ] as const;
  for (const [step, factor, reason] of marks) {
    const suspect = step && ranked.find((one) => keyOf(one) === keyOf(placeOfStep(step)));
    if (!suspect) continue;
    suspect.score = Math.max(suspect.score, Math.min(0.99, factor * best));
    suspect.reasons.unshift(reason);
  }
}

/** Raises the line of a confirmed hypothesis, unless the screen has tried it and so counted it already. */
function raiseConfirmed(hypothesis: Hypothesis, ranked: Ranked[], tried: ReadonlyMap<string, Screened[]>): void {
  const { verdict, location, claim, probe, experiment, confidence = 0 } = hypothesis;
  if (verdict !== "confirmed" || !location || experiment === "isolate_test") return;
  const known = ranked.find((suspect) => keyOf(suspect) === keyOf(location));
  if (known && tried.get(keyOf(location))?.some(({ candidate }) => candidate.claim === claim)) return;
  const suspect = known ?? { ...location, score: 0, reasons: [] };
  if (!known) ranked.push(suspect);
  const isPatch = probe === undefined;
  // Any line that hands a wrong value on is mended by forcing the right one, so that says next to nothing.
  const gain = experiment === "force_value" ? 0 : experiment === "revert_hunk" ? 1 : confidence / 5;
  suspect.score = isPatch ? 1 : Math.max(suspect.score, Math.min(suspect.score + gain, 0.99));
  suspect.reasons = [
    ...new Set([isPatch ? "the patch changes it" : "an experiment here mends the failure", ...suspect.reasons]),
  ];
}

/** Takes the best lines one by one, so that no one place fills the list. */
function spread(ranked: readonly Ranked[]): Ranked[] {
  const listed: Ranked[] = [];
  const left = new Set(ranked.toSorted((a, b) => b.score - a.score));
  const scoreOf = ({ file, line, score }: Ranked): number =>
    score * (listed.some((other) => other.file === file && Math.abs(other.line - line) <= 1) ? BESIDE : 1);
  while (listed.length < MOST_SUSPECTS) {
    const best = maxBy([...left], scoreOf);
    if (!best) break;
    left.delete(best);
    listed.push({ ...best, score: scoreOf(best) });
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

const effectOf = ({ mends, breaks, candidate }: Screened): number =>
  mends * (breaks ? 0.4 : 1) * (candidate.proposer === EXPERIMENT ? 0.9 : 1);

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

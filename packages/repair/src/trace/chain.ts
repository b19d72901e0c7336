import type { Location } from "../project/source-file.js";
import { nameOfFunctionAround } from "../syntax/queries.js";
import type { Sharing } from "./causes.js";
import type { Flow } from "./flow.js";
import type { Recording } from "./replay.js";
import type { Slice } from "./slice.js";
import { isStatement, lineOfStep, placeOfStep, type Step } from "./step.js";

const MOST_LINKS = 8;
/** A write's result is looked for in so many steps after it. */
const LOOKED_AHEAD = 2000;
const LONGEST = { code: 160, expression: 60 };

/** A statement on a value's way. */
export interface Link extends Location {
  code: string;
  value: string;
  expression?: string;
  remark?: string;
  passing?: string;
}

const REMARKS: Record<Sharing["why"], string> = {
  copy: "the copy shares what is inside it with the original",
  "made once": "it is made once, and every call shares it",
  "earlier test": "",
};

/**
 * The few statements by which a value came about, from the first of some `suspects` that it depends on, or else from its
 * origin. With `isMended` the cause is known, so that nothing is said of code that may be missing.
 */
export function chainOf(flow: Flow, suspects: readonly Location[], isMended: boolean): Link[] {
  const { sharing, slice, thin, divergences, seeds } = flow;
  const { passing } = flow.known;
  const cause = suspects.map((place) => flow.stepsOn(place)).find((steps) => steps.length > 0);
  const isShared = sharing && (!cause || [sharing.change, sharing.cause].some((step) => step && cause.includes(step)));
  const start = cause?.find((step) => thin.has(step)) ?? cause?.[0];
  const steps = isShared
    ? [...sharing.aliases, ...pathFrom(sharing.change, thin)]
    : start
      ? withOrigin(pathFrom(start, thin.has(start) ? thin : slice))
      : pathToOrigin(flow);

  const remarks = new Map<Step, string>();
  for (const step of steps.filter(({ receiver, writes }) => receiver && writes === undefined))
    remarks.set(step, "changes it in place");
  if (isShared) {
    const isEarlier = sharing.change.test !== seeds[0]?.test && sharing.change.test !== null;
    remarks.set(sharing.change, `changes it in place${isEarlier ? ", in an earlier test" : ""}`);
    if (sharing.cause) remarks.set(sharing.cause, REMARKS[sharing.why]);
  }
  const first = steps.find(({ site }) => site.isSource);
  const divergence =
    divergences.find((step) => steps.includes(step)) ??
    divergences.find((step) => step.frame === first?.frame) ??
    divergences[0];
  if (passing && divergence && !isShared) {
    remarks.set(divergence, `"${passing.name}" goes the other way here`);
    const at = steps.findIndex(({ index }) => index >= divergence.index);
    if (!steps.includes(divergence)) steps.splice(at < 0 ? steps.length - 1 : at, 0, divergence);
  } else if (first && passing && !isShared && !isMended && !remarks.has(first)) {
    const home = nameOfFunctionAround(first.site.node);
    const remark = `"${passing.name}" runs the same code ${home ? `in ${home}()` : "here"}: if a branch is missing, it may belong there`;
    if (passing.comparison.goesAlikeIn(first.frame, flow.recording)) remarks.set(first, remark);
  }
  return shortened(linksOf(steps, remarks, flow));
}

function pathFrom(start: Step, slice: Slice): Step[] {
  const path: Step[] = [];
  for (let step: Step | null = start; step; step = slice.get(step)?.next ?? null) path.push(step);
  return path;
}

/** A path that lies on fewer lines than this says too little, so it begins earlier. */
const FEWEST_LINES = 2;

function withOrigin(path: readonly Step[]): Step[] {
  const longer = [...path];
  const lines = new Set(path.map(lineOfStep));
  for (let step = path[0]?.data.at(-1); step && lines.size < FEWEST_LINES; step = step.data.at(-1)) {
    longer.unshift(step);
    lines.add(lineOfStep(step));
  }
  return longer;
}

/** The way from the step of the thin slice that took the most work to come from, and so passes most of the rest. */
function pathToOrigin({ thin, seeds }: Flow): Step[] {
  const lengths = new Map<Step | null, number>();
  let best = seeds[0];
  for (const [step, { next }] of thin) {
    const isWork = step.site.isSource && step.statement !== next?.statement;
    lengths.set(step, (lengths.get(next) ?? 0) + Number(isWork));
    if ((lengths.get(step) ?? 0) > (lengths.get(best ?? null) ?? 0)) best = step;
  }
  return best ? pathFrom(best, thin) : [];
}

/** What an assertion was given to judge, as against what it expects. */
function judgedBy(assertion: Step | undefined): Step | undefined {
  const given = assertion?.data.find(({ site: { node } }) =>
    node.kind === "name" ? node.slot !== "object" : /^(call|member|index|await|parens)$/.test(node.kind),
  );
  return given?.site.node.text.startsWith("expect(") ? given.data[0] : given;
}

type RawLink = Link & { isHandedOn: boolean };

/** One link for each run of steps on a line. */
function linksOf(
  steps: readonly Step[],
  remarks: ReadonlyMap<Step, string>,
  { known: { passing }, recording }: Flow,
): RawLink[] {
  const runs: Step[][] = [];
  for (const step of steps) {
    const last = runs.at(-1)?.[0];
    const isSame = last?.frame === step.frame && (lineOfStep(last) === lineOfStep(step) || last.statement === step);
    if (isSame) runs.at(-1)?.push(step);
    else runs.push([step]);
  }
  let previous = 0;
  return runs.flatMap((run, index): RawLink[] => {
    const marked = run.find((step) => remarks.has(step));
    const isLast = index === runs.length - 1;
    // An assertion's own value is only `false`: what it was given says more.
    const isTest = isLast && run.some(isStatement) && run[0]?.site.isSource === false;
    const valued = run.filter(({ text, writes }) => text !== "" || writes !== undefined);
    const checked = isTest && valued.length === 0 ? judgedBy(run.at(-1)) : undefined;
    const shown =
      marked ??
      checked ??
      (isTest
        ? valued.findLast(({ text, site }) => !/^(true|false)$/i.test(text) && !/^expect\(/.test(site.node.text))
        : undefined) ??
      valued.at(-1) ??
      run[0];
    if (!shown) return [];
    const link = linkOf(shown, recording);
    const isHandedOn = shown.value !== 0 && shown.value === previous && !marked && !isLast;
    previous = shown.value;
    const other = passing?.comparison.otherValueAt(shown);
    const remark = marked && remarks.get(marked);
    if (remark) link.remark = remark;
    if (other && link.value === shown.text) link.passing = other;
    return [{ ...link, isHandedOn }];
  });
}

/** A step as a person reads it. A write whose result was not recorded shows what a later read saw. */
export function linkOf(step: Step, { steps }: Recording): Link {
  const { site, receiver, writes } = step;
  const place = placeOfStep(step);
  const code = cut(site.source.lineText(place.line).trim(), LONGEST.code);
  const isChange = receiver !== undefined && writes === undefined;
  const seenLater = steps
    .slice(step.index + 1, step.index + LOOKED_AHEAD)
    .find(
      (later) =>
        later.text !== "" &&
        (isChange ? later.value === receiver.value : later.data[0] === step && later.value !== 0 && !later.writes),
    );
  const given = step.data.map(({ text }) => text).filter(Boolean);
  const value = isChange
    ? (seenLater?.text ?? `${receiver.text}${given.length > 0 ? `, given ${given.join(", ")}` : ""}`)
    : step.text || (seenLater?.text ?? (writes && given.length > 0 ? `(changed by ${given.at(-1)})` : ""));
  const subject = isChange ? receiver.site.node : (site.node.child("left") ?? site.node);
  const shown = site.node.kind === "assignment" || isChange ? subject : site.node;
  const isValue = site.kind === "value" || site.kind === "parameter";
  const expression = !isValue ? "" : writes && !receiver ? writes : shown.text;
  const isShort = expression !== "" && expression.length <= LONGEST.expression && !expression.includes("\n");
  return { ...place, code, value, ...(isShort && expression !== value ? { expression } : {}) };
}

/** Between words: half a secret would get past the redaction. */
const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[^\s'"]+$/, "")}…` : text;

/** Leaves out steps that only hand a value on, then repeated lines, and then the middle. */
function shortened(links: readonly RawLink[]): Link[] {
  let kept = links.filter((link, index) => index === 0 || !link.isHandedOn || links.length <= MOST_LINKS / 2);
  if (kept.length > MOST_LINKS)
    kept = kept.filter(
      (link, index, all) =>
        index === 0 ||
        link.remark ||
        !all.some((other, at) => at > index && other.file === link.file && other.line === link.line),
    );
  while (kept.length > MOST_LINKS) {
    const plain = kept.slice(1, -1).filter(({ remark }) => !remark);
    const middle = plain[plain.length >> 1] ?? kept[MOST_LINKS >> 1];
    kept = kept.filter((link) => link !== middle);
  }
  return kept.map(({ isHandedOn, ...link }) => link);
}

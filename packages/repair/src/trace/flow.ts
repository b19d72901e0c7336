import type { TestError } from "@dbg/runner";
import { cached } from "../collections.js";
import type { Signs } from "../fitted.js";
import { lineOf } from "../locate/covered-lines.js";
import type { Location } from "../project/source-file.js";
import { functionAround } from "../syntax/queries.js";
import { sharingIn, type Comparison, type Sharing } from "./causes.js";
import type { Recording } from "./replay.js";
import { sliceFrom, type Slice } from "./slice.js";
import { lineOfStep, type Step } from "./step.js";

const MISSING = /^(undefined|null|NaN|None|nan)$/;

interface Known {
  passing?: { name: string; comparison: Comparison } | undefined;
  error?: Pick<TestError, "actual" | "expected"> | null | undefined;
  /** Whether the test fails only after others. */
  needsOthers?: boolean;
}

/** How a value came about: all that it depends on in one run. */
export class Flow {
  readonly slice: Slice;
  /** Only what it is made of. */
  readonly thin: Slice;
  readonly sharing: Sharing | null;
  readonly divergences: readonly Step[];
  private readonly run = new Set<string>();
  private readonly byLine = new Map<string, Step[]>();

  constructor(
    readonly recording: Recording,
    readonly seeds: readonly Step[],
    readonly known: Known = {},
  ) {
    this.slice = sliceFrom(seeds, recording);
    this.thin = sliceFrom(seeds, recording, true);
    this.sharing = sharingIn(this.thin, recording, seeds[0]?.test ?? null, known.needsOthers ?? false);
    this.divergences = known.passing?.comparison.divergencesIn(this.slice) ?? [];
    const test = seeds[0]?.test;
    const sites = new Set(recording.steps.flatMap((step) => (step.test === test ? step.site : [])));
    for (const { source, node } of sites) this.run.add(`${source.path}:${lineOf(node, source)}`);
    for (const step of this.slice.keys()) {
      const { source, node } = step.statement?.site.kind === "statement" ? step.statement.site : step.site;
      for (const line of new Set([lineOfStep(step), source.lineAt(node.start)])) {
        cached(this.byLine, `${step.site.source.path}:${line}`, () => []).push(step);
      }
    }
  }

  /** The steps of the slice on a line, the nearest first. */
  stepsOn({ file, line }: Location): readonly Step[] {
    return this.byLine.get(`${file}:${line}`) ?? [];
  }

  /** Whether the test ran a line, and the value depends on nothing there. A recording that was cut cannot tell. */
  isUnrelated(place: Location): boolean {
    return !this.recording.isCut && this.run.has(`${place.file}:${place.line}`) && this.stepsOn(place).length === 0;
  }

  /** What speaks for a line as the cause. */
  signsOf(place: Location): Signs {
    const steps = this.stepsOn(place).slice(0, 400);
    const [nearest] = steps;
    if (!nearest) return {};
    const thin = steps.filter((step) => this.thin.has(step));
    const has = (test: (step: Step) => boolean, among = steps): number => Number(among.some(test));
    const isNew = (step: Step): boolean => step.value !== 0 && !step.data.some(({ value }) => value === step.value);
    const gives = (wanted: string | undefined) => (step: Step) => wanted !== undefined && isAlike(step.text, wanted);
    const { actual, expected } = this.known.error ?? {};
    const comparison = this.known.passing?.comparison;
    const values = steps.filter(({ site, data }) => site.kind === "value" && data.length > 0);
    const isAtLoad = !functionAround(nearest.site.node);
    return {
      "in the slice": 1,
      distance: Math.log1p((this.slice.get(nearest)?.distance ?? 0) / 8),
      "in the data": Number(thin.length > 0),
      "makes a value": has((step) => isNew(step) && step.site.node.kind !== "name", thin),
      "changes in place": has(({ receiver }) => receiver !== undefined, thin),
      branch: has(({ next }) => next !== undefined),
      "constant in the slice": Number(isAtLoad),
      "makes the wrong value": has((step) => isNew(step) && gives(actual)(step)),
      "had the right value": has(gives(expected)) * (1 - has(gives(actual), thin.slice(0, 1))),
      "makes a missing value": has((step) => isNew(step) && step.data.length > 0 && MISSING.test(step.text)),
      "parts from the passing test": has((step) => this.divergences.includes(step)),
      "parts first": has((step) => step === this.divergences[0]),
      "as in the passing test": Number(values.length > 0 && values.every((step) => comparison?.hasSameValueAt(step))),
      "unlike the passing test": has((step) => comparison?.otherValueAt(step) !== undefined),
    };
  }
}

/** Runners and the recording quote text differently, and the recording cuts it. */
function isAlike(recorded: string, reported: string): boolean {
  const bare = (text: string): string => text.replace(/^\(later\)|[\s"']|…$|\.\.\.$/g, "");
  return (
    recorded !== "" &&
    (recorded.length > 70 ? bare(reported).startsWith(bare(recorded)) : bare(recorded) === bare(reported))
  );
}

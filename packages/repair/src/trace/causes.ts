/** What a recording shows beyond the bare dependences: state that is shared, and where a passing test goes another way. */
import { functionAround } from "../syntax/queries.js";
import type { Recording } from "./replay.js";
import type { Site } from "./sites.js";
import type { Slice } from "./slice.js";
import type { Frame, Step } from "./step.js";

/** A change in place that reaches further than its author would think. */
export interface Sharing {
  readonly change: Step;
  /** How the changed object got there, from its origin on. */
  readonly aliases: readonly Step[];
  /** The step that should have made an object of its own, if one is known. */
  readonly cause: Step | undefined;
  readonly why: "copy" | "made once" | "earlier test";
}

/** The nearest change in a thin slice to an object that a copy shares, that is made only once, or by an earlier test that the failure needs. */
export function sharingIn(
  slice: Slice,
  { heap }: Recording,
  test: string | null,
  needsOthers: boolean,
): Sharing | null {
  for (const change of slice.keys()) {
    if (!change.receiver || !change.site.isSource || !functionAround(change.site.node)) continue;
    const aliases: Step[] = [];
    for (let step: Step | undefined = change.receiver; step && aliases.length < 200; step = step.data[0])
      aliases.unshift(step);
    const { holders, creation } = heap.of(change.receiver.value);

    const holder = aliases.findLast(({ value, isInherited }) => value === change.receiver?.value && isInherited)
      ?.data[0];
    const copy = holder && holders.size > 1 ? heap.of(holder.value).creation : undefined;
    if (copy?.site.isSource && copy.reads.some((original) => original !== copy.value))
      return { change, aliases, cause: copy, why: "copy" };
    const around = creation?.site.node.closest(
      ({ slot, kind }) => slot === "parameter" || kind === "class" || kind === "function",
    );
    const isMadeAtLoad = creation?.site.isSource && creation.test === null && creation.frame.entry === null;
    if (isMadeAtLoad && around && around.kind !== "function")
      return { change, aliases, cause: creation, why: "made once" };
    const isLeftOver = change.test !== test && change.test !== null && creation?.test !== change.test;
    if (needsOthers && isLeftOver) return { change, aliases, cause: undefined, why: "earlier test" };
  }
  return null;
}

/** What a passing test did, to set beside the failing one. */
export class Comparison {
  private readonly texts = new Map<Site, Set<string>>();
  private readonly ways = new Map<Site, Set<Site | undefined>>();

  constructor(recording: Recording, test: string) {
    for (const { site, text, next } of recording.steps.filter((step) => step.test === test)) {
      if (text !== "") this.texts.set(site, (this.texts.get(site) ?? new Set<string>()).add(text));
      if (next) this.ways.set(site, (this.ways.get(site) ?? new Set<Site | undefined>()).add(next));
    }
  }

  /** Its last value at a step's place, unless it had the step's own there too. */
  otherValueAt({ site, text }: Step): string | undefined {
    const texts = this.texts.get(site);
    return texts?.has(text) ? undefined : [...(texts ?? [])].at(-1);
  }

  /** Whether it works out, in a call's function, every value that the call did. A cut recording cannot tell. */
  goesAlikeIn(frame: Frame, { steps, isCut }: Recording): boolean {
    const own = steps.filter((step) => step.frame === frame && step.text !== "");
    return !isCut && frame.entry !== null && own.every(({ site }) => this.texts.has(site));
  }

  hasSameValueAt({ site, text }: Step): boolean {
    return this.texts.get(site)?.has(text) ?? false;
  }

  /** The branches that it came to as well, and never left as the failing test did, in the order of time. */
  divergencesIn(slice: Slice): Step[] {
    return [...slice.keys()]
      .filter(({ site, next }) => site.isSource && next && this.ways.get(site)?.has(next) === false)
      .sort((a, b) => a.index - b.index);
  }
}

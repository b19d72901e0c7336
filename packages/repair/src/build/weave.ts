import type { Trial } from "@dbg/runner";
import { partsOf, type Candidate, type Edit, type FileEdits } from "../candidate.js";
import { cached, groupBy } from "../collections.js";
import type { Site } from "../languages/language.js";
import type { SourceFile } from "../project/source-file.js";
import { contains, type Node } from "../syntax/node.js";
import { splice, wrap, type Wrap } from "../syntax/splice.js";
import type { Build, Places } from "./places.js";

/** Each round drops at least one variant that does not compile. */
const MAX_ROUNDS = 40;

/** Many candidates in one build, and the picks that switch each on. One that does not compile has no picks. */
export interface Weave {
  build: Build;
  picks: ReadonlyMap<Candidate, Trial["picks"]>;
  /** The candidates at the site whose line a compiler's output names, for an error that dbg's own parser missed. */
  blamedBy(output: string): Candidate[];
}

interface Switch {
  site: Site;
  number: number;
  variants: { part: FileEdits; text: string }[];
}

/** Whether a candidate can share a build with others. */
export const canWeave = (candidate: Candidate): boolean =>
  partsOf(candidate).every(({ source, edits }) => edits.every((edit) => siteOf(edit, source)));

/** The nodes that a candidate's variants stand in for. No place inside them is counted while it is switched on. */
export const rewrittenBy = ({ edits, source }: Candidate): Node[] =>
  edits.flatMap((edit) => (edit.anchor?.at === "node" ? (siteOf(edit, source)?.node ?? []) : []));

/** `more` is what to put into files besides the counting of their places. */
export function weave(
  candidates: readonly Candidate[],
  places: Places,
  more?: ReadonlyMap<SourceFile, readonly Wrap[]>,
): Weave {
  const build = new Map<string, Buffer>();
  const picks = new Map<Candidate, [number, number][]>();
  let nextNumber = 0;
  const woven = new Map<FileEdits, [number, number][]>();
  const partsAt: ((output: string) => FileEdits[])[] = [];
  for (const [source, own] of groupBy(new Set(candidates.flatMap(partsOf)), (part) => part.source)) {
    const probes = [...places.countersIn(source), ...(more?.get(source) ?? [])];
    const { text, switches } = weaveFile(source, own, nextNumber, probes);
    nextNumber += switches.length;
    build.set(source.path, source.encode(source.language.probes.finish(text, source.path)));
    partsAt.push((output) => {
      const [, line] = /^(?:", line |:)(\d+)/.exec(output.split(source.path).at(-1) ?? "") ?? [];
      const offset = text.split("\n", Number(line)).join("\n").length;
      const [site] = (line && source.language.probes.variantAt(text, offset)) || [];
      return switches.find(({ number }) => number === site)?.variants.map(({ part }) => part) ?? [];
    });
    for (const { number, variants } of switches) {
      variants.forEach(({ part }, index) => woven.set(part, [...(woven.get(part) ?? []), [number, index + 1]]));
    }
  }
  for (const candidate of candidates) {
    const own = partsOf(candidate).map((part) => woven.get(part));
    if (own.every((some) => some !== undefined)) picks.set(candidate, own.flat());
  }
  const blamedBy = (output: string): Candidate[] => {
    const blamed = new Set(partsAt.flatMap((find) => find(output)));
    return candidates.filter((candidate) => partsOf(candidate).some((part) => blamed.has(part)));
  };
  return { build, picks, blamedBy };
}

/** One variant that does not compile would take the whole build with it, so drop those until the file compiles. */
function weaveFile(
  source: SourceFile,
  parts: FileEdits[],
  firstNumber: number,
  probes: readonly Wrap[],
): { text: string; switches: Switch[] } {
  const { language, path } = source;
  const tolerated = new Set(language.syntaxErrors(path, source.text).map(({ message }) => message));
  let left = parts;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const switches = switchesFor(left, firstNumber);
    // Where statements end together, what follows the inner one comes first.
    const innerFirst = switches.toSorted(
      (a, b) => b.site.node.start - a.site.node.start || a.site.node.end - b.site.node.end,
    );
    const wraps = innerFirst.map(({ site, number, variants }) => {
      const texts = variants.map(({ text }) => text);
      return language.probes.choose(site, number, texts);
    });
    const text = wrap(source.text, [...probes, ...wraps]);
    const errors = language.syntaxErrors(path, text).filter(({ message }) => !tolerated.has(message));
    if (errors.length === 0) return { text, switches };

    const broken = new Set(
      errors.map(({ offset }) => {
        const [number = -1, variant = 0] = language.probes.variantAt(text, offset) ?? [];
        return switches[number - firstNumber]?.variants[variant - 1]?.part;
      }),
    );
    if (!left.some((part) => broken.has(part))) break;
    left = left.filter((part) => !broken.has(part));
  }
  return { text: source.text, switches: [] };
}

function switchesFor(parts: readonly FileEdits[], firstNumber: number): Switch[] {
  const switches = new Map<string, Switch>();
  for (const part of parts) {
    for (const { site, text } of variantsOf(part)) {
      const key = `${site.node.start} ${site.node.end} ${site.node.role} ${site.at}`;
      const found = cached(switches, key, () => ({ site, number: firstNumber + switches.size, variants: [] }));
      found.variants.push({ part, text });
    }
  }
  return [...switches.values()];
}

/** A candidate's new text for each of its sites. An edit inside another's site goes into that site's text. */
function variantsOf({ edits, source }: FileEdits): { site: Site; text: string }[] {
  const sited = edits.flatMap((edit) => {
    const site = siteOf(edit, source);
    return site ? [{ edit, site }] : [];
  });
  const holds = (outer: Site, inner: Site): boolean =>
    outer.node === inner.node ? outer.at === inner.at : outer.at === "node" && contains(outer.node, inner.node);
  const outermost = sited.filter(({ site }, index) =>
    sited.every((other, at) => at === index || !holds(other.site, site) || (holds(site, other.site) && at > index)),
  );
  return outermost.map(({ site }) => {
    const own = sited.filter((other) => holds(site, other.site)).map(({ edit }) => edit);
    const text =
      site.at === "node"
        ? splice(site.node.text, clipped(own, site), site.node.start)
        : own.map((edit) => edit.text).join("");
    return { site, text };
  });
}

/** A deleted statement takes its line's white space with it, which lies outside its node. */
const clipped = (edits: readonly Edit[], { node }: Site): Edit[] =>
  edits.map((edit) => ({ ...edit, start: Math.max(edit.start, node.start), end: Math.min(edit.end, node.end) }));

function siteOf({ anchor }: Edit, { language }: SourceFile): Site | undefined {
  if (anchor?.at !== "node") return anchor ?? undefined;
  const stop = anchor.node.closest((node) => language.probes.canSwitch(node) || node.role === "statement");
  return stop && language.probes.canSwitch(stop) ? { node: stop, at: "node" } : undefined;
}

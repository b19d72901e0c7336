import type { Proposal } from "@dbg/proposal";
import { conclude, type Analysis } from "../conclude.js";
import { aliasesOf, executionsOf, idOf, iso, type Finding } from "../detect/detector.js";
import { resolveOptions, type AnalyzeOptions } from "../options.js";
import { inEffect, marksOf, pastIn } from "../propose/subject.js";
import type { Account } from "../read/account.js";
import type { Thrown } from "../read/exception.js";
import { trim } from "../tally/counter.js";
import { mergeInto, slide } from "../tally/merge.js";
import { toStored } from "../tally/stored.js";
import { DAY_MS, emptyTally, SLOT_MS } from "../tally/tally.js";
import { addOutside, describeOutside, latest, parseStored, REPORTED_MS, type Sample, type Stored } from "./stored.js";

export interface DigestOptions extends Pick<
  AnalyzeOptions,
  "project" | "days" | "now" | "thresholds" | "store" | "proposals" | "signal"
> {
  /** What the loop has made of some patterns, by their ids. Their proposals take the patches that still apply. */
  answers?: ReadonlyMap<string, Proposal> | undefined;
  /** Whether accepting only pushes a branch, so that a patch is judged from its merge on. */
  awaitsMerges?: boolean | undefined;
}

export interface DigestAnalysis extends Analysis {
  /** For each pattern's id, its latest few failures: each as a message, or as a trace where it has one. */
  samples: Map<string, { at: string; text: string }[]>;
  /** For each pattern's id, those that it had before its template widened. */
  aliases: Map<string, string[]>;
  /** What there is to say of records that lately arrived outside the window. */
  outsideNote: string | null;
}

const NO_FILES: Account = {
  files: 0,
  skipped_lines: 0,
  first_skipped: null,
  not_logs: [],
  unreadable: [],
  understood: [],
};

/** The sum of batches of logs, in any order. However many are added, its size is bounded. */
export class LogDigest {
  readonly #stored: Stored = { schemaVersion: 1, tally: emptyTally(), samples: new Map() };

  /** Takes what `BatchReader` or `toString` gave. */
  add(digest: string): void {
    const { tally, samples } = this.#stored;
    const other = parseStored(digest);
    mergeInto(tally, other.tally);
    const ungrouped = tally.ungrouped;
    trim(tally);
    const times = [this.#stored.ungroupedAt, other.ungroupedAt, tally.ungrouped > ungrouped ? tally.inside.last : 0];
    this.#stored.ungroupedAt = Math.max(...times.map((time) => time ?? 0));
    this.#stored.strays = addOutside(this.#stored.strays, other.strays);
    for (const [key, more] of other.samples) samples.set(key, latest([...more, ...(samples.get(key) ?? [])]));
  }

  /** As `analyze` does for files. What has left the window is forgotten. */
  async analyze({ answers, awaitsMerges, ...given }: DigestOptions): Promise<DigestAnalysis> {
    const options = resolveOptions(given);
    const { tally } = this.#stored;
    const now = options.now?.getTime() ?? Date.now();
    this.#forgetBefore(now - options.windowMs);
    if ((this.#stored.strays?.at ?? 0) < now - REPORTED_MS) delete this.#stored.strays;
    const { strays } = this.#stored;
    const outsideNote = strays ? describeOutside(strays, options.windowMs / DAY_MS) : null;
    const { store, project, proposals = true } = options;
    const { past, accepted: all } = await pastIn(store, now);
    const accepted = awaitsMerges
      ? await inEffect(all, now, store && proposals ? { root: project.root, store } : undefined)
      : all;
    const marks = marksOf(accepted);
    for (const service of tally.services.values()) {
      // Only whole slots are known to lie after an acceptance.
      const after = (mark: number): number => executionsOf(service, Math.ceil(mark / SLOT_MS) * SLOT_MS).successes;
      service.since = new Map(marks.get(service.name)?.map((mark) => [mark, after(mark)]));
    }

    const samples: DigestAnalysis["samples"] = new Map();
    const aliases: DigestAnalysis["aliases"] = new Map();
    const onFinding = (finding: Finding): void => {
      samples.set(idOf(finding), this.#samplesOf(finding));
      aliases.set(idOf(finding), aliasesOf(finding));
    };
    const read = { tally, account: NO_FILES, baselines: new Map(), past, accepted, now, answers, onFinding };
    return { ...(await conclude(read, options)), samples, aliases, outsideNote };
  }

  toString(): string {
    const { tally, samples } = this.#stored;
    for (const key of samples.keys()) if (!tally.groups.has(key)) samples.delete(key);
    return toStored(this.#stored);
  }

  #forgetBefore(from: number): void {
    const { tally, samples, ungroupedAt = 0 } = this.#stored;
    slide(tally, from);
    const isInside = ({ time }: Sample): boolean => time >= from;
    for (const [key, kept] of samples) samples.set(key, kept.filter(isInside));
    if (ungroupedAt < from) tally.ungrouped = 0;
  }

  #samplesOf({ faults }: Finding): { at: string; text: string }[] {
    const all = faults.flatMap(({ members }) => members.flatMap((key) => this.#stored.samples.get(key) ?? []));
    return latest(all).map(({ time, thrown }) => ({ at: iso(time), text: textOf(thrown) }));
  }
}

function textOf({ type, message, stack }: Thrown): string {
  return stack.includes(message) && stack !== "" ? stack : `${type}: ${message}\n${stack}`.trimEnd();
}

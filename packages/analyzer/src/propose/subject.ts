import { lacksPatch, type LogAnalysis, type Proposal, type ProposalStore } from "@dbg/proposal";
import { iso, type Finding } from "../detect/detector.js";
import type { Fault } from "../group/faults.js";
import { hash } from "../tally/tally.js";

/** What a proposal is about, in a form that a later run knows again. It is stored, and holds no text of a message. */
export interface Subject {
  version: 1;
  /** `fault`, or the type of a pattern that is about a whole service. */
  kind: string;
  service: string;
  /** Hashes: of the fault's service, type and function, and of the messages that it was seen with. */
  place: number | null;
  wordings: number[];
  /** The lines of other faults that are otherwise the same. Its own line may move with any edit. */
  otherLines: number[];
  /** What had risen, and from where. */
  rise: { metric: string | null; baseline: number } | null;
  /** How many occurrences were counted, among how many executions. */
  count: number;
  executions: number;
}

const wordingsOf = ({ template, wordings }: Fault): number[] => [...new Set([template, ...wordings])].map(hash);

export function subjectOf(
  { pattern, service, faults, isOfFault, rises }: Finding,
  all: readonly Fault[],
  executions: number,
): Subject {
  const fault = isOfFault || pattern.type === "correlated_errors" ? faults[0] : undefined;
  const subject: Subject = {
    version: 1,
    kind: isOfFault ? "fault" : pattern.type,
    service: service.name,
    place: fault ? hash(fault.place) : null,
    wordings: fault ? wordingsOf(fault) : [],
    otherLines: [],
    rise: rises?.[0] ? { metric: rises[0].metric, baseline: rises[0].baseline } : null,
    count: isOfFault ? (fault?.count ?? 0) : pattern.count,
    executions,
  };
  const twins = fault ? faultsOf(subject, all).flatMap(({ frames }) => frames[0]?.line ?? []) : [];
  return { ...subject, otherLines: twins.filter((line) => line !== fault?.frames[0]?.line) };
}

/** The faults of today's logs that a subject is about. */
export function faultsOf(subject: Subject, faults: readonly Fault[]): Fault[] {
  const own = faults.filter(({ service }) => service === subject.service);
  if (subject.place === null)
    return subject.rise ? [] : own.filter(({ isRateLimit }) => isRateLimit || subject.kind !== "rate_limit");
  return own.filter(
    (fault) =>
      hash(fault.place) === subject.place &&
      !subject.otherLines.includes(fault.frames[0]?.line ?? 0) &&
      wordingsOf(fault).some((wording) => subject.wordings.includes(wording)),
  );
}

export function isAbout(subject: Subject, { pattern, service, faults, isOfFault }: Finding): boolean {
  if (subject.kind !== (isOfFault ? "fault" : pattern.type) || subject.service !== service.name) return false;
  return subject.place === null || faultsOf(subject, faults.slice(0, 1)).length > 0;
}

export const isSame = (one: Subject, other: Subject): boolean =>
  one.kind === other.kind &&
  one.service === other.service &&
  one.place === other.place &&
  (one.place === null || one.wordings.some((wording) => other.wordings.includes(wording)));

/** A proposal that an earlier run made from logs. */
export interface Past {
  proposal: Proposal & { analysis: LogAnalysis };
  subject: Subject;
}

export interface Accepted extends Past {
  /** What the logs hold after this moment speaks for or against it. */
  mark: number;
}

/** The newest first. */
export async function pastIn(
  store: ProposalStore | undefined,
  now: number,
): Promise<{ past: Past[]; accepted: Accepted[] }> {
  const past = ((await store?.list({})) ?? []).flatMap((proposal) => {
    const { analysis } = proposal;
    return analysis ? { proposal: { ...proposal, analysis }, subject: analysis.subject as Subject } : [];
  });
  const accepted: Accepted[] = [];
  for (const one of past.filter(({ proposal }) => proposal.status === "accepted")) {
    const entry = (await store?.audit(one.proposal.id))?.findLast(({ action }) => action === "accepted");
    const at = Date.parse(entry?.at ?? one.proposal.createdAt);
    // In a replay of old logs the acceptance lies in their future, and counts from where the proposal had read to.
    accepted.push({ ...one, mark: at > now ? Date.parse(one.proposal.analysis.readUntil) : at });
  }
  return { past, accepted };
}

export function marksOf(accepted: readonly Accepted[]): Map<string, number[]> {
  const marks = new Map<string, number[]>();
  for (const { subject, mark } of accepted) marks.set(subject.service, [...(marks.get(subject.service) ?? []), mark]);
  return marks;
}

const UNMERGED = { status: "waiting", detail: "Its branch has not been merged yet." } as const;

/**
 * Where accepting only pushes a branch, logs say nothing of a patch until that is merged. Gives the proposals that are
 * in effect, each from when that was first seen. With `code`, it looks for new merges there, and records them.
 */
export async function inEffect(
  accepted: readonly Accepted[],
  now: number,
  code: { root: string; store: ProposalStore } | undefined,
): Promise<Accepted[]> {
  const found: Accepted[] = [];
  for (const one of accepted) {
    const { proposal } = one;
    const mergedAt = (): number => Date.parse(proposal.analysis.mergedAt ?? "");
    if (code && proposal.remedy && !(mergedAt() >= one.mark)) {
      const stored = await code.store.get(proposal.id);
      if (stored && (await lacksPatch(stored, code.root))) proposal.analysis.outcome = UNMERGED;
      else proposal.analysis.mergedAt = iso(now);
      await code.store.update(proposal.id, { record: proposal });
    }
    if (!proposal.remedy) found.push(one);
    else if (mergedAt() >= one.mark) found.push({ ...one, mark: mergedAt() });
  }
  return found;
}

import type { LogAnalysis, Proposal, ProposalStore } from "@dbg/proposal";
import type { Subject } from "./subject.js";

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

import type { Attempt, Ending, Offer, Proposer, Turn } from "../proposer.js";
import type { Shortlist } from "../shortlist.js";

const MOST_CANDIDATES = 40;

/** Proposes the edits that a person has accepted before, by themselves and before any search. */
export class Lessons implements Proposer {
  ending: Ending | null = null;

  constructor(private readonly shortlist: Shortlist) {}

  async *propose(_turn: Turn, earlier: readonly Attempt[]): AsyncIterable<Offer> {
    const { screen, memory } = this.shortlist;
    this.ending = "exhausted";
    const lessons = memory.candidates(screen.evidence);
    if (lessons.size === 0 || screen.isOutOfTime) return;

    screen.job.emit({ type: "stage", stage: "search", message: "Trying remembered edits" });
    await screen.round([...lessons.keys()].slice(0, MOST_CANDIDATES));
    yield* this.shortlist.offer(earlier, false, (draft) => {
      const { remedy, confidence, candidate } = draft;
      const { id, strategy } = (candidate && lessons.get(candidate)) ?? {};
      const basis = `${confidence.basis}; it repeats the accepted patch ${id}`;
      return {
        ...draft,
        // A remembered edit undoes no commit here, whatever it did where it was learnt.
        remedy: { ...remedy, strategy: strategy === "rollback" || !strategy ? remedy.strategy : strategy },
        // The model of confidence was fitted to searches that had looked for rivals.
        confidence: { ...confidence, basis, calibrated: false },
      };
    });
  }
}

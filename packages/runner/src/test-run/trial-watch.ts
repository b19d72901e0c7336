import type { Entry } from "./journals.js";
import type { JournalEvent, TrialPlan } from "./protocol.js";
import type { TrialLedger, Verdict } from "./trial-ledger.js";

/** How much longer than its own time limit a trial may be silent before its process counts as stalled. */
const STALL_MARGIN_MS = 1250;
/** A control seldom stalls, and the first may have much to load. */
const CONTROL_STALL_MARGIN_MS = 5000;
/** The least silence between loops, when the runner loads files and runs suite-wide hooks, that counts as a stall. */
const STALL_BETWEEN_LOOPS_MS = 15_000;

/** A loop that has begun in some journal, and not ended. */
interface Loop {
  id: string;
  fresh: boolean;
  /** The trial that is running; null for a control. */
  running: number | null;
  /** Verdicts that no control has yet stood behind. */
  unconfirmed: Verdict[];
  heardAt: number;
}

/** Follows one run's journals into the ledger, and decides when that run must end. */
export class TrialWatch {
  readonly #loops = new Map<string, Loop>();
  readonly #begun = new Set<string>();
  readonly #startedAt = performance.now();
  #startupMs = 0;
  #heardAt = 0;
  #isAbandoned = false;

  constructor(
    private readonly ledger: TrialLedger,
    private readonly plan: TrialPlan,
  ) {}

  /** Whether the run came to any of its tests. */
  get reached(): boolean {
    return this.#begun.size > 0;
  }

  /** Takes in new entries. True if the run has done all that it can. */
  read(entries: readonly Entry[]): boolean {
    const now = performance.now();
    for (const { journal, event } of entries) this.#follow(journal, event, now);
    if (entries.length > 0) {
      this.#heardAt = now;
      this.ledger.reportProgress();
    }

    for (const [journal, loop] of this.#loops) {
      const timeoutMs = this.plan.tests[loop.id]?.timeoutMs ?? 0;
      const margin = loop.running === null ? CONTROL_STALL_MARGIN_MS : STALL_MARGIN_MS;
      if (now - loop.heardAt > timeoutMs + margin) this.#died(journal, loop);
    }
    if (this.#isAbandoned) return true;
    if (this.#loops.size > 0 || !this.reached) return false;
    const stalled = now - this.#heardAt > Math.max(STALL_BETWEEN_LOOPS_MS, 2 * this.#startupMs);
    return stalled || !Object.keys(this.plan.tests).some((id) => this.ledger.isPending(id));
  }

  /** The run ended by itself, so whatever was still running brought its process down. */
  processesEnded(): void {
    for (const [journal, loop] of this.#loops) this.#died(journal, loop);
  }

  /** The tests that began and still have trials left. */
  stuck(): string[] {
    return [...this.#begun].filter((id) => this.ledger.isPending(id));
  }

  #follow(journal: string, event: JournalEvent, now: number): void {
    if (event.event === "loop") {
      if (!this.reached) this.#startupMs = now - this.#startedAt;
      this.#begun.add(event.id);
      this.#loops.set(journal, { id: event.id, fresh: event.fresh, running: null, unconfirmed: [], heardAt: now });
    }
    const loop = this.#loops.get(journal);
    if (!loop) return;
    loop.heardAt = now;

    if (event.event === "try") loop.running = event.trial;
    else if (event.event === "verdict") loop.unconfirmed.push(event);
    else if (event.event === "held") this.ledger.record(loop.id, loop.unconfirmed.splice(0));
    else if (event.event === "done") this.#loops.delete(journal);
    else if (event.event === "leaked") this.#leaked(journal, loop);
    else if (event.event === "unrepeatable") {
      this.ledger.giveUp([loop.id], event.reason);
      this.#abandon(journal);
    }
  }

  #died(journal: string, loop: Loop): void {
    if (loop.running !== null) {
      this.ledger.record(loop.id, [{ trial: loop.running, passed: false }]);
    } else if (loop.unconfirmed.length > 0 || !loop.fresh) {
      return this.#leaked(journal, loop);
    } else {
      this.ledger.giveUp([loop.id], "It ends or stalls its process even when nothing is changed.");
    }
    this.#abandon(journal);
  }

  #leaked(journal: string, { id, unconfirmed }: Loop): void {
    // A lone trial began from a sound state, so its own verdict holds. Of several, any may have spoilt the rest.
    if (unconfirmed.length === 1) this.ledger.record(id, unconfirmed);
    if (unconfirmed.length > 0) this.ledger.markLeaking(id);
    this.#abandon(journal);
  }

  #abandon(journal: string): void {
    this.#loops.delete(journal);
    this.#isAbandoned = true;
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { DbgError } from "@dbg/core";
import type { Strategy, Tier, Usage } from "@dbg/proposal";
import { hintedProposal } from "../failure/describe.js";
import { withValues } from "../localise/values.js";
import type { FixOptions } from "../options.js";
import type { Screen } from "../screen/screen.js";
import { suspectsAfter } from "../screen/suspects.js";
import { inParallel } from "../session/job.js";
import { msToVerify, type Verdict } from "../validate/judge.js";
import { agentOf } from "./agent.js";
import type { Author, NoPatch, AuthorPatch } from "./author.js";
import { briefOf } from "./brief.js";
import { modelOf } from "./model/model.js";
import { serverOf } from "./model/providers.js";
import { repairNearMiss } from "./near-miss.js";
import { solutionsOf, type Attempt, type Ending, type Offer, type Proposer, type Turn } from "./proposer.js";
import { draftOfAuthor } from "./remedy.js";

/** So many iterations in a row that bring no new patch to run, and an author is not asked again. */
const MOST_IDLE_ITERATIONS = 3;
const LONGEST_WAIT_MS = 60_000;

/** The strategies to ask for, one for each draft of an iteration. */
const ASKED: Record<Tier, readonly Strategy[]> = {
  minor_tweaks: ["direct", "defensive"],
  alternative_approach: ["direct", "refactoring"],
  expanded_search: ["direct", "defensive"],
  fundamental_rethink: ["direct", "refactoring"],
};

/** Refuses settings that cannot work, before any time is spent. */
export function checkAuthors({ model, baseUrl, agent }: FixOptions, { needsKey = true } = {}): void {
  const invalid = (message: string, hint: string): DbgError => new DbgError("invalid_option", message, { hint });
  if (agent && !agent.join("").trim()) throw invalid("The agent's command is empty.", "For example: --agent claude");
  if (baseUrl !== undefined && !model) throw invalid("A base URL needs a model.", "Add --model openai/NAME.");
  if (!model) return;
  const { keyVariable, isProvidersOwn } = serverOf(model, baseUrl);
  if (needsKey && isProvidersOwn && !process.env[keyVariable]) {
    throw new DbgError("missing_key", `${model} needs a key, and ${keyVariable} is not set.`, {
      hint: `Set ${keyVariable}, or name a local server with --base-url.`,
    });
  }
}

/** The user's model, then their coding agent. */
export function authorsOf(screen: Screen): AuthorProposer[] {
  const { evidence, job } = screen;
  const { model, agent } = job.options;
  const authors = [...(model ? [modelOf(model, evidence, job)] : []), ...(agent ? [agentOf(agent, job)] : [])];
  return authors.map((author) => new AuthorProposer(author, screen));
}

/** Asks a model or an agent. It is told the evidence and every earlier attempt, and is trusted with nothing. */
class AuthorProposer implements Proposer {
  ending: Ending | null = null;
  readonly readsHypotheses = true;
  private idleIterations = 0;
  private notBeforeMs = 0;

  constructor(
    private readonly author: Author,
    private readonly screen: Screen,
  ) {}

  get usage(): Usage | undefined {
    return this.author.usage;
  }

  async brief(turn: Turn, earlier: readonly Attempt[], strategy: Strategy = "direct"): Promise<string> {
    const { evidence, job, results } = this.screen;
    const { hypotheses } = turn;
    const ranked = suspectsAfter(evidence, results, undefined, job.snapshot, hypotheses);
    const suspects = await withValues(ranked, evidence, job);
    const hinted = hintedProposal(evidence.failure, job)?.attempts ?? [];
    const attempts = [...hinted, ...earlier.map(({ record }) => record)].filter(
      ({ diff, proposer }) => diff !== null || proposer !== "search",
    );
    const ask = { ...turn, strategy, instructions: this.author.instructions };
    return briefOf({ evidence, suspects, hypotheses, attempts }, ask, job);
  }

  async *propose(turn: Turn, earlier: readonly Attempt[]): AsyncIterable<Offer> {
    const { author } = this;
    const { evidence, job } = this.screen;
    let miss: { written: AuthorPatch; verdict: Verdict } | undefined;
    this.idleIterations++;
    for (const written of this.timeToWriteMs > 0 ? await this.ask(turn, earlier) : []) {
      if ("why" in written) {
        this.notBeforeMs = job.budget.elapsedMs + Math.min(written.waitMs ?? 0, LONGEST_WAIT_MS);
        if (written.isFinal) this.idleIterations = MOST_IDLE_ITERATIONS;
        yield { proposer: author.name, outcome: "no_patch", detail: written.why };
        continue;
      }
      yield draftOfAuthor(written, author.name, evidence, job);
      const { verdict } = earlier.at(-1) ?? {};
      if (verdict && verdict.outcome !== "refused") this.idleIterations = 0;
      if (verdict?.outcome === "partial" || (verdict?.outcome === "failed" && !miss)) miss = { written, verdict };
    }

    const maySearch =
      job.options.search !== false && !evidence.failure.obstacle && solutionsOf(earlier)[0]?.outcome !== "passed";
    const reservedMs = job.budget.leftMs - this.timeToWriteMs / 2;
    const better =
      miss && maySearch && (await repairNearMiss(miss.written, miss.verdict, evidence.failure, job, reservedMs));
    if (better) yield draftOfAuthor(better, `${author.name}+search`, evidence, job);
    if (this.timeToWriteMs <= 0) this.ending = "out_of_time";
    else if (this.idleIterations >= MOST_IDLE_ITERATIONS) this.ending = "repeating";
  }

  private async ask(turn: Turn, earlier: readonly Attempt[]): Promise<(AuthorPatch | NoPatch)[]> {
    const { author } = this;
    const { evidence, job } = this.screen;
    const { tier, iteration } = turn;
    job.emit({ type: "stage", stage: "search", message: `Asking the ${author.name} (iteration ${iteration})` });
    const waitMs = Math.max(0, Math.min(this.notBeforeMs - job.budget.elapsedMs, this.timeToWriteMs / 2));
    await sleep(waitMs, null, { signal: job.options.signal });

    // When the direct way keeps failing, a rollback or a workaround is the best there is to hand over.
    let strategies = ASKED[tier];
    if (iteration % 4 === 3 && evidence.changes.length > 0) strategies = ["rollback", "direct"];
    if (iteration % 4 === 0 && solutionsOf(earlier)[0]?.outcome !== "passed") strategies = ["workaround", "direct"];
    const briefs = await inParallel(strategies.slice(0, author.parallel), 1, (strategy) =>
      this.brief(turn, earlier, strategy),
    );
    return Promise.all(briefs.map((brief) => author.write(brief, Math.max(1, this.timeToWriteMs))));
  }

  private get timeToWriteMs(): number {
    const { evidence, job } = this.screen;
    return job.budget.leftMs - msToVerify(evidence, job);
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { DbgError } from "@dbg/core";
import type { Attempt, Hypothesis, Strategy, Suspect, Tier, Usage } from "@dbg/proposal";
import type { Ending } from "../breakers.js";
import type { Reproduction } from "../detect.js";
import type { FixOptions } from "../options.js";
import { hintedRun } from "../hinted-run.js";
import { suspectsAfter } from "../report/suspects.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";
import type { Screened } from "../screen/screened.js";
import { bestOf, type Solution } from "../solution.js";
import type { Approach } from "../tiers.js";
import { withValues } from "../values.js";
import { agentOf } from "./agent.js";
import type { Author, Draft } from "./author.js";
import { briefOf } from "./brief.js";
import { judge, patchOf, type Judged } from "./judge.js";
import { modelOf, providerOf, serverOf } from "./model.js";
import { mended } from "./near-miss.js";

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

export interface Turn extends Approach {
  iteration: number;
  hypotheses: readonly Hypothesis[];
  results: readonly Screened[];
  /** Search's own best, which is not trusted. */
  lead: Solution | null;
}

/** Refuses settings that cannot work, before any time is spent. */
export function checkAuthors({ model, baseUrl, agent }: FixOptions, { needsKey = true } = {}): void {
  const invalid = (message: string, hint: string): DbgError => new DbgError("invalid_option", message, { hint });
  if (agent && !agent.join("").trim())
    throw invalid("The agent's command is empty.", 'For example: --agent "claude -p"');
  if (baseUrl !== undefined && !model) throw invalid("A base URL needs a model.", "Add --model openai/NAME.");
  if (!model) return;
  const provider = providerOf(model);
  const { keyVariable } = provider;
  const { url, namedBy } = serverOf(provider, baseUrl);
  if (!(/^https?:\/\//i.test(url) && URL.canParse(url)))
    throw invalid(`${namedBy} is not an http or https URL.`, "For example: --base-url http://127.0.0.1:8080/v1");
  if (needsKey && namedBy === null && !process.env[keyVariable]) {
    throw new DbgError("missing_key", `${model} needs a key, and ${keyVariable} is not set.`, {
      hint: `Set ${keyVariable}, or name a local server with --base-url.`,
    });
  }
}

/** The user's model and coding agent. Each is told the evidence and every earlier attempt, and is trusted with nothing. */
export class Authors {
  ending: Ending | null = null;
  readonly solutions: Solution[] = [];
  private readonly idle = new Map<Author, number>();
  private readonly attempts: Attempt[];
  private readonly seen = new Map<string, Judged>();
  private suspects: Suspect[] | undefined;
  private notBeforeMs = 0;

  private constructor(
    private readonly authors: readonly Author[],
    private readonly reproduction: Reproduction,
    private readonly findings: Findings,
    private readonly run: Run,
  ) {
    this.attempts = (hintedRun(reproduction, run)?.attempts ?? []).filter(({ diff }) => diff !== null);
    run.reservedMs = run.budgetMs / 2;
  }

  /** Null if the user has named neither. */
  static of(reproduction: Reproduction, findings: Findings, run: Run): Authors | null {
    const { model, agent } = run.options;
    const authors = [...(model ? [modelOf(model, findings, run)] : []), ...(agent ? [agentOf(agent, run)] : [])];
    return authors.length > 0 ? new Authors(authors, reproduction, findings, run) : null;
  }

  get solution(): Solution | null {
    return bestOf(this.solutions);
  }

  get usage(): Usage | undefined {
    return this.authors.find(({ usage }) => usage)?.usage;
  }

  /** What the first author would be sent for the first draft of a turn. */
  async brief(turn: Turn, author = this.authors[0], strategy: Strategy = "direct"): Promise<string> {
    const { reproduction, findings, run } = this;
    this.suspects ??= await withValues(
      suspectsAfter(findings, turn.results, undefined, run.snapshot, turn.hypotheses),
      findings,
      reproduction,
      run,
    );
    const lead = turn.lead && {
      ...turn,
      proposer: "search",
      strategy: null,
      outcome: "partial" as const,
      detail: `it passes, but is not trusted: ${turn.lead.confidence.basis}`,
      diff: turn.lead.remedy.patch.diff,
      durationMs: 0,
    };
    const known = {
      reproduction,
      findings,
      suspects: this.suspects,
      hypotheses: turn.hypotheses,
      attempts: [...(lead ? [lead] : []), ...this.attempts],
    };
    return briefOf(known, { ...turn, strategy, instructions: author?.instructions ?? "" }, run);
  }

  /** Asks each author, the model first, until one's patch passes. */
  async iterate(turn: Turn): Promise<Attempt[]> {
    const { run } = this;
    const [beganMs, before] = [run.elapsedMs, this.attempts.length];
    for (const author of this.authors.filter((one) => !this.hasGivenUp(one))) {
      if (
        this.timeToWriteMs <= 0 ||
        this.attempts.slice(before).some(({ outcome, strategy }) => outcome === "passed" && strategy !== "workaround")
      )
        break;
      await this.ask(author, turn);
    }
    run.reservedMs = Math.max(0, run.reservedMs - (run.elapsedMs - beganMs));
    if (this.timeToWriteMs <= 0) this.ending = "out_of_time";
    else if (this.authors.every((author) => this.hasGivenUp(author))) this.ending = "repeating";
    if (this.ending) run.reservedMs = 0;
    return this.attempts.slice(before);
  }

  private async ask(author: Author, turn: Turn): Promise<void> {
    const { run } = this;
    run.emit({ type: "stage", stage: "search", message: `Asking the ${author.name} (iteration ${turn.iteration})` });
    await sleep(Math.max(0, Math.min(this.notBeforeMs - run.elapsedMs, this.timeToWriteMs / 2)), null, {
      signal: run.options.signal,
    });
    const briefs = [];
    for (const strategy of this.strategiesFor(turn).slice(0, author.parallel))
      briefs.push(await this.brief(turn, author, strategy));

    const [beganMs, timeoutMs] = [run.elapsedMs, Math.max(1, this.timeToWriteMs)];
    const drafts = await Promise.all(briefs.map((brief) => author.write(brief, timeoutMs)));
    const writtenMs = run.elapsedMs - beganMs;
    let idle = (this.idle.get(author) ?? 0) + 1;
    const misses: Draft[] = [];
    for (const draft of drafts) {
      if ("why" in draft) {
        this.record(
          turn,
          author.name,
          { outcome: "no_patch", detail: draft.why, diff: null, strategy: null, solution: null },
          writtenMs,
        );
        this.notBeforeMs = run.elapsedMs + Math.min(draft.waitMs ?? 0, LONGEST_WAIT_MS);
        if (draft.isFinal) idle = MOST_IDLE_ITERATIONS;
        continue;
      }
      const { outcome, isNew } = await this.tryDraft(draft, author.name, turn, writtenMs);
      if (isNew && outcome !== "refused") idle = 0;
      if (isNew && (outcome === "failed" || outcome === "partial"))
        misses[outcome === "partial" ? "unshift" : "push"](draft);
    }
    this.idle.set(author, idle);

    const [miss] = misses;
    if (
      !miss ||
      this.solution?.isWhole ||
      run.options.search === false ||
      run.obstacle ||
      this.reproduction.kind === "flaky"
    )
      return;
    const searchMs = 14 * this.commandMs + 6000;
    const [searchedAtMs, better] = [
      run.elapsedMs,
      searchMs < this.timeToWriteMs / 2 ? await mended(miss, searchMs, run) : null,
    ];
    if (better) await this.tryDraft(better, `${author.name}+search`, turn, run.elapsedMs - searchedAtMs);
  }

  /** When the direct way keeps failing, a rollback or a workaround is the best there is to hand over. */
  private strategiesFor({ tier, iteration }: Turn): readonly Strategy[] {
    if (iteration % 4 === 0 && !this.solution?.isWhole) return ["workaround", "direct"];
    return iteration % 4 === 3 && this.findings.changes.length > 0 ? ["rollback", "direct"] : ASKED[tier];
  }

  private async tryDraft(
    draft: Draft,
    proposer: string,
    turn: Turn,
    spentMs: number,
  ): Promise<Judged & { isNew: boolean }> {
    const { run } = this;
    const [beganMs, { diff }] = [run.elapsedMs, patchOf(draft.changes, run)];
    const known = this.seen.get(diff);
    const judged = known ?? (await judge(draft, proposer, this.reproduction, this.findings, run));
    this.seen.set(diff, judged);
    const told = known ? { ...judged, detail: "it is the same patch as before", diff: null, solution: null } : judged;
    this.record(turn, proposer, told, spentMs + run.elapsedMs - beganMs);
    return { ...judged, isNew: !known };
  }

  private record(
    { iteration, tier }: Turn,
    proposer: string,
    { solution, ...judged }: Judged,
    durationMs: number,
  ): void {
    if (solution) this.solutions.push(solution);
    this.attempts.push({ iteration, tier, proposer, ...judged, durationMs: Math.round(durationMs) });
    this.run.emit({ type: "found", message: `The ${proposer}'s attempt: ${judged.outcome.replace("_", " ")}` });
  }

  private hasGivenUp(author: Author): boolean {
    return (this.idle.get(author) ?? 0) >= MOST_IDLE_ITERATIONS;
  }

  /** What is left, less the time to verify a draft. */
  private get timeToWriteMs(): number {
    return this.run.leftMs - Math.min(3 * this.commandMs + 1000, 0.25 * this.run.budgetMs);
  }

  private get commandMs(): number {
    return this.reproduction.first.limit === null
      ? this.reproduction.first.durationMs
      : (this.findings.covered?.durationMs ?? 1000);
  }
}

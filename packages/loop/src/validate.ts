import type { Confidence } from "@dbg/proposal";
import { patchedText, type Candidate } from "@dbg/repair";
import { confidenceIn, plausibility } from "./confidence.js";
import { confirm, type Verdict } from "./confirm.js";
import { Contrast } from "./contrast.js";
import { recheck, repeat, type Reproduction } from "./detect.js";
import type { Findings } from "./retrieve.js";
import type { Changes, Run } from "./run.js";
import type { Screen } from "./screen/screen.js";
import { passes, type Screened } from "./screen/screened.js";

const MOST_CONFIRMED_AT_ONCE = 8;
const MOST_ALTERNATIVES = 3;

/** A slower command verifies only as many alternatives as can run at once. */
const QUICK_MS = 400;

/** A patch that the user's own command has judged. */
export interface Confirmed {
  readonly screened: Screened;
  readonly verdict: Verdict;
}

export interface Best extends Confirmed {
  readonly confidence: Confidence;
}

export const buildOf = (candidate: Candidate): Changes =>
  new Map([[candidate.source.path, candidate.source.encode(patchedText(candidate))]]);

/** Puts the candidates that got through the screen to the user's own command, the most plausible first. */
export class Validator {
  private readonly verdicts = new Map<Screened, Verdict>();
  private doubted = false;
  private contrast: Contrast | null = null;
  private compared = 0;

  constructor(
    private readonly screen: Screen,
    private readonly findings: Findings,
    private readonly reproduction: Reproduction,
    private readonly run: Run,
  ) {}

  /** The most plausible patch with which the command passes, if there is one yet. */
  async best(): Promise<Best | null> {
    await this.compareContenders();
    for (const screened of this.contenders().slice(0, MOST_CONFIRMED_AT_ONCE)) {
      const verdict = await this.judge(screened, { twice: true });
      if (verdict.mends === "all" && (await this.stillFails())) return this.rated({ screened, verdict });
      if (verdict.mends === "all" || verdict.mends === "unknown") this.noteUnverified(screened);
      else await this.doubtTheFailure();
      if (this.reproduction.kind === "flaky") this.screen.dismiss(screened);
      if (this.run.leftMs === 0 || (await this.screen.startOverIfFlaky())) break;
    }
    return null;
  }

  /** Of the patches that the screen saw mend only some tests, the one that mends the most and breaks none. */
  async bestPartial(): Promise<Best | null> {
    if (this.reproduction.kind === "flaky") return null;
    const partial = this.screen.patches.filter(({ mends, breaks }) => mends > 0 && mends < 1 && !breaks);
    partial.sort((a, b) => b.mends - a.mends || plausibility(b) - plausibility(a));
    for (const screened of partial.slice(0, 2)) {
      const verdict = await this.judge(screened, { twice: true });
      if (verdict.mends === "some") return this.rated({ screened, verdict });
      // Tests that share state can hide from the screen that a patch mends them all.
      if (verdict.mends === "all" && (await this.stillFails()))
        return this.rated({ screened: { ...screened, mends: 1 }, verdict });
    }
    return null;
  }

  /** The next most plausible patches with which the command passes too. */
  async alternativesTo(best: Best): Promise<Confirmed[]> {
    // Each would need as many runs as the best had.
    if (this.reproduction.kind === "flaky") return [];
    const isQuick = this.reproduction.first.durationMs < QUICK_MS;
    const most = isQuick ? MOST_ALTERNATIVES : Math.min(this.run.jobs, MOST_ALTERNATIVES);
    // Those that behave otherwise are worth a person's look more than other spellings are.
    const isSpelling = (rival: Screened): number => Number(this.contrast?.agree(best.screened, rival) ?? false);
    const rivals = this.rivalsOf(best.screened)
      .sort((a, b) => isSpelling(a) - isSpelling(b))
      .slice(0, most);
    const judged = await this.run.inParallel(rivals, async (screened) => ({
      screened,
      verdict: await this.judge(screened, { twice: false }),
    }));
    const questions = judged.map(
      ({ screened, verdict }) => verdict.mends === "all" && this.contrast?.question(best.screened, screened),
    );
    const question = questions.find(Boolean);
    if (question) this.run.notes.add(question);
    const unverified = judged
      .filter(({ verdict }) => verdict.mends === "unknown")
      .map(({ screened }) => screened.candidate.claim);
    if (unverified.length > 0)
      this.run.notes.add(
        `Other patches pass the quick checks too, but the budget ended before they were verified: ${unverified.join("; ")}.`,
      );
    return judged.filter(({ verdict }) => verdict.mends === "all");
  }

  /** With the confidence that follows from all that is known now. */
  rated({ screened, verdict }: Confirmed): Best {
    return {
      screened,
      verdict,
      confidence: confidenceIn(
        screened,
        this.rivalsOf(screened),
        this.screen.patches.length,
        this.contrast,
        this.findings,
      ),
    };
  }

  /** All that the screen saw, less what the user's own command then denied. */
  get results(): Screened[] {
    return this.screen.results.map((screened) =>
      this.verdicts.get(screened)?.mends === "nothing" ? { ...screened, breaks: true } : screened,
    );
  }

  private async compareContenders(): Promise<void> {
    const contenders = this.contenders();
    const timeoutMs = Math.min(3 * this.screen.commandMs + 2000, this.screen.spareMs);
    if (contenders.length === this.compared || timeoutMs <= 0 || this.reproduction.kind === "flaky") return;
    this.compared = contenders.length;
    this.contrast = await Contrast.of(contenders, this.findings, timeoutMs, this.run);
    for (const screened of contenders) screened.oddness = this.contrast?.oddnessOf(screened);
  }

  private stillFails(): Promise<boolean> {
    return recheck(this.reproduction, this.run);
  }

  private noteUnverified({ candidate }: Screened): void {
    this.run.notes.add(
      `An edit to ${candidate.source.path}:${candidate.line} passed the quick checks, but the budget ended before it was verified.`,
    );
  }

  private rivalsOf(best: Screened): Screened[] {
    return this.contenders().filter((other) => other !== best);
  }

  /** Those that got through the screen and were not turned down since; of two with the same result, one. */
  private contenders(): Screened[] {
    const standing = this.screen.patches.filter(
      (screened) => passes(screened) && !/^(some|nothing)$/.test(this.verdicts.get(screened)?.mends ?? ""),
    );
    const byResult = new Map<string, Screened>();
    for (const screened of standing.sort((a, b) => plausibility(b) - plausibility(a))) {
      const result = screened.candidate.source.path + patchedText(screened.candidate);
      if (!byResult.has(result)) byResult.set(result, screened);
    }
    return [...byResult.values()];
  }

  private async judge(screened: Screened, how: { twice: boolean }): Promise<Verdict> {
    const known = this.verdicts.get(screened);
    if (known) return known;
    if (this.run.leftMs === 0) return { mends: "unknown", checks: [] };
    const { source, line } = screened.candidate;
    if (how.twice)
      this.run.emit({
        type: "stage",
        stage: "validate",
        message: `Checking a patch to ${source.path}:${line} on a fresh copy`,
      });
    const verdict = await confirm(buildOf(screened.candidate), this.reproduction, this.run, how);
    this.verdicts.set(screened, verdict);
    return verdict;
  }

  /** A patch that passed once and then did not may have passed by chance, and so may the next. */
  private async doubtTheFailure(): Promise<void> {
    if (this.doubted || this.reproduction.kind === "flaky") return;
    this.doubted = this.reproduction.isDoubted = true;
    await repeat(this.reproduction, 4, this.run);
  }
}

import {
  codeLinesOf,
  groupBy,
  isSameCode,
  Places,
  Reach,
  weave,
  type Candidate,
  type Codebase,
  type CodeLine,
  type SourceFile,
} from "@dbg/repair";
import { isReported, type TestResult } from "@dbg/runner";
import { withinTime, codebaseOf, fileMsOf, loadsBuiltFiles, totalMs } from "../../failure/failure.js";
import { initialFailure } from "../../failure/narrow.js";
import { outcomesOf } from "../../screen/trials.js";
import { runtimeOf } from "../../session/code.js";
import { jobOver, type Job } from "../../session/job.js";
import { idsOf, type Observation } from "../../session/observe.js";
import { changedLinesIn, diffOf } from "../../session/patch.js";
import { UNCHANGED, type Patch, type RunPolicy } from "../../session/types.js";

/** The time for one run of instrumented tests, by their own times, and for one run of trials. */
export const RUN_MS = 2500;

/** Each mutant meets so many of the tests that reach it, the quickest first. */
const MOST_TESTS = 300;

/** The means to run code that nobody wrote, on the project as a change leaves it. */
export class ChangeRunner {
  private constructor(
    readonly job: Job,
    readonly codebase: Codebase,
    /** The lines of source that the change wrote, each with the text that it took the place of. */
    readonly lines: readonly (CodeLine & { replaced: string; isBeside: boolean })[],
    private readonly after: Observation,
    public policy: RunPolicy,
  ) {}

  /** Null where changed code could not be confined. `job` is on the project without the change. */
  static of(patch: Patch, after: Observation, job: Job): ChangeRunner | null {
    const { policy, obstacle } = initialFailure(after, job);
    if (obstacle || after.tests.length === 0 || isReported(after)) return null;
    const changed = jobOver(patch, job);
    const codebase = codebaseOf(after, changed);
    const guarded = changedLinesIn(diffOf(patch, job.snapshot)).filter(({ file }) =>
      after.effects.guard.some((one) => one === runtimeOf(file)),
    );
    // Code that has only moved, or has another indentation, was not written.
    const removed = guarded.flatMap((one) => one.removed.map((text) => text.trim()));
    const lines = [...groupBy(guarded, ({ file }) => file)].flatMap(([file, all]) => {
      const stretches = all.filter((one) => !isSameCode(one.removed, one.added, file));
      return codebase.sourcesAmong([file]).flatMap((source) =>
        codeLinesOf(source, codebase).flatMap((code) => {
          const own = stretches.find(
            ({ newLine, added }) => code.line >= newLine && code.line < newLine + added.length,
          );
          const gap = stretches.find(
            ({ newLine, added }) => added.length === 0 && (code.line === newLine || code.line === newLine - 1),
          );
          const isBeside = !own || removed.includes(source.lineText(code.line).trim());
          return own || gap ? { ...code, replaced: own?.removed.join("\n") ?? "", isBeside } : [];
        }),
      );
    });
    return new ChangeRunner(changed, codebase, lines, after, { ...policy, listsFiles: true });
  }

  /** The same, for files of tests that the recorded processes do not know. */
  byCommand(): ChangeRunner {
    const policy = { ...this.policy, processes: undefined, known: undefined };
    return new ChangeRunner(this.job, this.codebase, this.lines, this.after, policy);
  }

  get sources(): SourceFile[] {
    return [...new Set(this.lines.map(({ source }) => source))];
  }

  /** The first of some tests that fit into a time. */
  withinTime(tests: readonly TestResult[], ms = RUN_MS): TestResult[] {
    const some = withinTime(tests, ms, Math.min(ms / 4, fileMsOf(this.after)));
    return some.length > 0 ? some : tests.slice(0, 1);
  }

  /** Runs tests with `build` laid over the project. Where they load built files, only the command can bring it there. */
  async run(build: Patch, tests: readonly TestResult[]): Promise<Observation> {
    const timeoutMs = 3 * totalMs(tests) + this.after.durationMs + 2 * RUN_MS;
    const seen = await this.job.session.run(build, { tests: idsOf(tests) }, { ...this.policy, timeoutMs });
    if (!loadsBuiltFiles(seen, this.codebase) || !this.policy.processes) return seen;
    this.policy = { ...this.policy, processes: undefined };
    return this.run(build, tests);
  }

  /** Which of some tests run which code. One that ends otherwise once it is watched is left out. */
  async measureCoverage(places: Places, tests: readonly TestResult[], state: Patch = UNCHANGED): Promise<Reach> {
    const seen = await this.run(new Map([...state, ...places.build()]), tests);
    const statuses = new Map(tests.map(({ id, status }) => [id, status]));
    return new Reach(places, { ...seen, tests: seen.tests.filter(({ id, status }) => statuses.get(id) === status) });
  }

  /** Whether the passing tests notice each mutant. One is left out if they could not all be asked in time, or if its code
   * also runs outside them, where a trial cannot switch it. */
  async noticed(
    mutants: readonly Candidate[],
    reach: Reach,
    state: Patch = UNCHANGED,
  ): Promise<Map<Candidate, boolean>> {
    const switchable = mutants.filter(({ edits: [{ anchor }] }) => anchor && !reach.of(anchor.node).outside);
    const { build, picks } = weave(switchable, reach.places);
    const reachOf = ({ edits: [{ anchor }] }: Candidate): TestResult[] =>
      anchor ? reach.of(anchor.node).passing.toSorted((a, b) => a.durationMs - b.durationMs) : [];
    const woven = [...picks.keys()];
    const trials = woven.map((mutant) => ({
      picks: picks.get(mutant) ?? [],
      tests: idsOf(reachOf(mutant).slice(0, MOST_TESTS)),
    }));
    if (trials.length === 0) return new Map();
    const how = { until: this.job.budget.elapsedMs + 1.5 * RUN_MS, bail: true, baseline: reach.passing };
    const outcomes = await outcomesOf(trials, how, new Map([...state, ...build]), { reach, failure: this }, this.job);
    const noticed = new Map<Candidate, boolean>();
    for (const [index, mutant] of woven.entries()) {
      const { passed = [], failed = [] } = outcomes[index] ?? {};
      if (failed.length > 0 || passed.length === reachOf(mutant).length) noticed.set(mutant, failed.length > 0);
    }
    return noticed;
  }
}

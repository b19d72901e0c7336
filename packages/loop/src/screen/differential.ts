import { canWeave, variedInputs, weave } from "@dbg/repair";
import { hasSeparateTests } from "../failure/failure.js";
import type { Evidence } from "../localise/localise.js";
import type { Note } from "../notes.js";
import type { Job } from "../session/job.js";
import { isWorthRepeating, reachOf } from "./queue.js";
import type { Screened } from "./screened.js";
import { outcomesOf, wasRun } from "./trials.js";

const MOST_PATCHES = 16;
const MOST_TESTS = { failing: 2, passing: 4 };

/** An output is short text. Null is none: the call threw, never ended or was not reached. */
type Output = string | null;

/** What patches that all pass the tests do on inputs varied from the tests' own. */
export class DifferentialTest {
  private constructor(
    private readonly inputs: readonly { call: string; before: Output; isFromPassingTest: boolean }[],
    private readonly outputs: ReadonlyMap<Screened, readonly Output[]>,
  ) {}

  /** Null when there is nothing to compare, or the tests offer no input to vary. */
  static async of(
    passing: readonly Screened[],
    evidence: Evidence,
    until: number,
    job: Job,
  ): Promise<DifferentialTest | null> {
    const { reach, codebase, failure } = evidence;
    const patches = passing.filter(({ candidate }) => canWeave(candidate)).slice(0, MOST_PATCHES);
    if (patches.length < 2 || !hasSeparateTests(failure)) return null;
    const tests = (["failing", "passing"] as const).flatMap((group) =>
      [...new Set(patches.flatMap(({ candidate }) => reachOf(candidate, evidence)[group]))]
        .filter(isWorthRepeating)
        .slice(0, MOST_TESTS[group]),
    );
    const { inputs, watchers } = variedInputs(tests, codebase);
    if (inputs.length === 0) return null;

    const changes = [...patches.map(({ candidate }) => candidate), ...inputs.map(({ change }) => change)];
    const { build, picks } = weave(changes, reach.places, watchers);
    const versions = [[], ...patches.map(({ candidate }) => picks.get(candidate) ?? [])];
    const trials = inputs.flatMap(({ change, test }) =>
      versions.map((version) => ({ picks: [...version, ...(picks.get(change) ?? [])], tests: [test.id] })),
    );
    const how = { until, baseline: tests, bail: false, slack: 5 };
    const outcomes = await outcomesOf(trials, how, build, evidence, job);

    const rows = inputs.flatMap((input, index) => {
      const own = outcomes.slice(index * versions.length, (index + 1) * versions.length);
      const isComplete = picks.has(input.change) && own.every(wasRun);
      const [before = null, ...after] = own.map(
        ({ values }) => values?.get(input.slot)?.replace(/ at 0x\w+/g, "") ?? null,
      );
      return isComplete && after.some((output) => output !== null)
        ? [{ call: input.call, before, after, isFromPassingTest: input.test.status === "passed" }]
        : [];
    });
    const outputs = new Map(patches.map((patch, index) => [patch, rows.map(({ after }) => after[index] ?? null)]));
    return new DifferentialTest(rows, outputs);
  }

  /**
   * From 0 to 1: on how many of the inputs that split the patches this one fails where another does not, or changes
   * what the code gave near a passing test. One that was not compared gets the middle.
   */
  anomalyOf(patch: Screened): number {
    const own = this.outputs.get(patch);
    const splitting = [...this.inputs.entries()].filter(
      ([index]) => new Set(Array.from(this.outputs.values(), (outputs) => outputs[index])).size > 1,
    );
    if (splitting.length === 0) return 0;
    if (!own) return 0.5;
    const anomalous = splitting.filter(([index, { before, isFromPassingTest }]) =>
      isFromPassingTest ? own[index] !== before : own[index] === null && before !== null,
    );
    // One input alone says little.
    return anomalous.length / (splitting.length + 1);
  }

  /** Whether both were compared on some inputs, and never differed. */
  agree(one: Screened, other: Screened): boolean {
    const wereCompared = this.inputs.length > 0 && this.outputs.has(one) && this.outputs.has(other);
    return wereCompared && this.decidingInput(one, other) === null;
  }

  /** On how many inputs a patch changes the result. Only those can show that another patch does the same. */
  changedBy(patch: Screened): number {
    const own = this.outputs.get(patch);
    return this.inputs.filter(({ before }, index) => own && own[index] !== before).length;
  }

  /** The shortest input on which two patches differ. */
  decidingInput(best: Screened, rival: Screened): Note | null {
    const ours = this.outputs.get(best);
    const theirs = this.outputs.get(rival);
    const differing = [...this.inputs.entries()].filter(([index]) => ours && theirs && ours[index] !== theirs[index]);
    const [index, input] = differing.sort((a, b) => a[1].call.length - b[1].call.length)[0] ?? [];
    if (index === undefined || !input) return null;
    const call = input.call.replace(/\s*\n\s*/g, " ");
    const results = { result: ours?.[index] ?? "no result", rivalResult: theirs?.[index] ?? "no result" };
    return { code: "deciding_input", call, rival: rival.candidate.claim, ...results };
  }
}

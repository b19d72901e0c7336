import type { TestResult } from "@dbg/runner";
import { chanceOfGap, countOf, rateOf, type Count } from "../../failure/statistics.js";
import type { Observation } from "../../session/observe.js";
import { AS_IT_IS, type RunUnder, type Setting } from "./runs.js";
import type { Arm, FlakyCause } from "./types.js";

/** Strict, because several factors are tried, and each is looked at after every run. */
const BY_LUCK = 0.005;
const MOST_ROUNDS = 10;

export type Gap = Pick<FlakyCause, "raised" | "control" | "chance">;

/** Asks under which settings one test fails, or, without one, the command. */
export class Comparison {
  /** How it fares as it is. */
  readonly usual: Count;

  constructor(
    readonly test: TestResult | null,
    readonly baseline: readonly Observation[],
    readonly runUnder: RunUnder,
  ) {
    this.usual = countOf(baseline.flatMap((seen) => this.failsIn(seen) ?? []));
  }

  about(test: TestResult): Comparison {
    return new Comparison(test, this.baseline, this.runUnder);
  }

  /** Null if it did not run. */
  failsIn(seen: Observation | null): boolean | null {
    if (!seen || !this.test) return seen && !seen.passed;
    const status = seen.tests.find(({ id }) => id === this.test?.id)?.status ?? "skipped";
    return status === "skipped" ? null : status === "failed";
  }

  /** One run, to pick a setting by. It is no evidence: among many settings, some fail by chance. */
  async failsUnder(setting: Setting): Promise<boolean | null> {
    return this.failsIn(await this.runUnder(setting, 0));
  }

  /** Runs two settings in turn, until the first is shown to fail more often, or no longer can be. */
  async compare(raised: Setting, control: Setting): Promise<Gap | null> {
    const start = (setting: Setting): Count => (setting === AS_IT_IS ? { ...this.usual } : { runs: 0, failures: 0 });
    const more = start(raised);
    const fewer = start(control);
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      const hoped = (setting: Setting, { runs, failures }: Count): Count => {
        const left = setting === AS_IT_IS ? 0 : MOST_ROUNDS + 1 - round;
        return { runs: runs + left, failures: failures + (setting === raised ? left : 0) };
      };
      if (chanceOfGap(hoped(raised, more), hoped(control, fewer)) > BY_LUCK) return null;

      for (const setting of [raised, control]) {
        const count = setting === raised ? more : fewer;
        if (setting === AS_IT_IS) continue;
        const fails = this.failsIn(await this.runUnder(setting, round));
        if (fails === null) return null;
        count.runs++;
        count.failures += Number(fails);
      }
      const chance = chanceOfGap(more, fewer);
      if (chance <= BY_LUCK && round >= 3)
        return { raised: armOf(raised, more), control: armOf(control, fewer), chance };
      if (round >= 4 && rateOf(more).rate <= rateOf(fewer).rate) return null;
    }
    return null;
  }
}

const armOf = ({ label }: Setting, count: Count): Arm => ({ condition: label, ...rateOf(count) });

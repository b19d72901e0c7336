import type { Reproduction } from "../detect.js";
import { failed, observe, sameMessages, sameOutcome } from "../observe.js";
import type { Findings } from "../retrieve.js";
import type { Run } from "../run.js";

/** Whether the failing tests fail otherwise without the tests before them, so that no test can be left out. */
export async function dependsOnOrder(
  { covered, entry, reach }: Findings,
  reproduction: Reproduction,
  run: Run,
): Promise<boolean> {
  const isComparable =
    covered &&
    covered.tests.length > 1 &&
    reproduction.first.limit === null &&
    sameMessages(covered, reproduction.first);
  if (!isComparable) return false;
  for (const { id } of failed(covered).slice(0, 2)) {
    const limits = { ...run.limits(reproduction.patienceMs), only: [id] };
    const alone = await run.withSandbox(reach.build, (sandbox) => observe(sandbox, entry, limits, run));
    const asBefore = { ...covered, tests: covered.tests.filter((test) => test.id === id) };
    if (alone.limit === null && !(sameOutcome(alone, asBefore) && sameMessages(alone, covered))) return true;
  }
  return false;
}

import type { Attempt as AttemptRecord } from "@dbg/proposal";
import { commandLine } from "@dbg/runner";
import type { Failure } from "../failure/failure.js";
import { isOverLimit } from "../failure/limits.js";
import type { Evidence } from "../localise/localise.js";
import { runMsOf } from "../screen/alone.js";
import { isOutOfBudget } from "../session/budget.js";
import { ownCodePolicy, type Job } from "../session/job.js";
import { failed, idsOf, passing, type Observation } from "../session/observe.js";
import type { Patch } from "../session/types.js";
import { acceptingRun, apartFromOld, commandPasses, compare, failingTestsFirst } from "./command.js";
import { notLuck } from "./luck.js";
import { projectTests, typesAndLint } from "./own-checks.js";
import { notSlower, withinLimits } from "./performance.js";
import { noPlaceholder, notSilenced, readDraft } from "./rules.js";
import { allPass, validate, type Change, type Check, type CheckResult } from "./validate.js";

/** A patch that is meant to mend a failure. */
export interface Fix extends Change {
  readonly failure: Failure;
  readonly clues: Pick<Evidence, "codebase" | "diagnostics">;
  /** The patch without what it does to tests. */
  readonly source: Patch;
  /** How many patches have been tried, each a chance to pass by luck. */
  readonly tried: number;
  /** The runs that the checks have made of the failure's scope or the whole command. */
  readonly runs: Observation[];
}

/** What the user's own command said of a patch. */
export interface Verdict {
  /** `passed`: but for old failures, which the checks then show. `partial`: fewer tests fail or fewer findings remain, and none is new. `unknown`: the budget ended first. */
  readonly outcome: Exclude<AttemptRecord["outcome"], "no_patch"> | "unknown";
  readonly checks: CheckResult[];
  /** The last run. */
  readonly seen?: Observation | undefined;
  /** The tests that passed before and failed in the whole command. */
  readonly broke: string[];
}

/** The cheap ones first. Only `commandPasses` accepts: the others can only reject. */
const CHECKS: readonly Check<Fix>[] = [
  ...[noPlaceholder, notSilenced, failingTestsFirst, projectTests, typesAndLint],
  ...[commandPasses, withinLimits, notLuck, notSlower],
];

/** What a patch that mends the failure may still spoil. A person may want it all the same, so it is named. */
const SIDE_EFFECTS = /^(confined|type_check|lint|not_slower|duration|memory)$/;

interface Submitted {
  patch: Patch;
  tried?: number;
  /** A model's or an agent's patch is read for broken rules before it is run. */
  isWritten?: boolean;
  /** One that will not be called a fix is spared the type check and lint, which can take longer than the tests. */
  isLead?: boolean;
}

export async function judge(
  { patch, tried = 1, isWritten = false, isLead = false }: Submitted,
  failure: Failure,
  clues: Fix["clues"],
  job: Job,
): Promise<Verdict> {
  const before = failure.baseline;
  const { broken, source } = isWritten
    ? readDraft(patch, clues.codebase, before, job)
    : { broken: null, source: patch };
  if (broken) return { outcome: "refused", checks: [{ name: "rules", passed: false, detail: broken }], broke: [] };

  const files = [...patch.keys()].join(", ");
  job.emit({ type: "stage", stage: "validate", message: `Checking a patch to ${files}` });
  const policy = failure.policy.confine ? failure.policy : { ...failure.policy, ...ownCodePolicy(job) };
  const runs: Observation[] = [];
  let whole: Observation | undefined;
  const after = async (): Promise<Observation> =>
    (whole ??= apartFromOld(await acceptingRun(patch, policy, job), before));
  try {
    const fix: Fix = { patch, source, before, policy, after, failure, clues, tried, runs };
    const wanted = CHECKS.filter((check) => !isLead || check !== typesAndLint);
    const checks = await validate(wanted, fix, job, { stopsEarly: true });
    const sideEffect = checks.find(({ name, passed }) => !passed && SIDE_EFFECTS.test(name));
    const isNews = sideEffect && !isOverLimit(before.symptom) && !job.notes.some(({ code }) => code === "turned_down");
    if (isNews) job.notes.push({ code: "turned_down", files, why: sideEffect.detail });
    const isPartial = whole && !sideEffect && failure.kind !== "flaky" && compare(before, whole).mendsSome;
    const passedBefore = new Set(idsOf(passing(before)));
    const broke = idsOf(failed(whole ?? { tests: [] })).filter((id) => passedBefore.has(id));
    const detail = `\`${commandLine(job.command)}\` still fails, in the old failures alone`;
    const stillFails = { name: "command", passed: false, detail };
    return {
      outcome: allPass(checks) ? "passed" : isPartial ? "partial" : "failed",
      checks: checks.map((check) => (whole?.oldFailures && check.name === "command" ? stillFails : check)),
      seen: whole ?? runs.at(-1),
      broke,
    };
  } catch (error) {
    if (!isOutOfBudget(error)) throw error;
    const detail = `the budget ended before it was verified with \`${commandLine(job.command)}\``;
    return { outcome: "unknown", checks: [{ name: "command", passed: false, detail }], seen: runs.at(-1), broke: [] };
  }
}

/** What to keep back of a given budget for a verdict. The default does not count those runs. */
export function msToVerify(evidence: Evidence, { budget }: Job): number {
  const { limit, durationMs } = evidence.failure.baseline;
  const runMs = runMsOf(evidence);
  return budget.isGiven ? Math.min(1.3 * (limit ? runMs : durationMs) + 2 * runMs + 500, 0.4 * budget.totalMs) : 0;
}

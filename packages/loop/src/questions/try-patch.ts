import type { Location } from "@dbg/proposal";
import type { TestResult } from "@dbg/runner";
import { uniqBy, upperFirst } from "es-toolkit";
import { withinTime, codebaseOf, fileMsOf, totalMs, type Failure } from "../failure/failure.js";
import { noted } from "../notes.js";
import { runtimeOf } from "../session/code.js";
import { redactedAcross, type Job } from "../session/job.js";
import { failed, filesOf, idsOf, passedIds, passing, type Observation } from "../session/observe.js";
import { fileChangesOf } from "../session/patch.js";
import { testsIn, UNCHANGED, type Patch, type RunPolicy, type Scope } from "../session/types.js";
import { nearestFirst, reachingFiles, startsAlike } from "../validate/before.js";
import { readDraft } from "../validate/rules.js";
import { plural, truncated } from "../wording.js";

const NEARBY = { tests: 200, ms: 3000 };
const MOST_LISTED = 5;
const LONGEST_MESSAGE = 400;

const NO_VERDICT = "This is no verdict: only `dbg verify` runs the whole command and the other checks.";

export interface TrialFailure {
  /** Null for a failure outside any test. */
  name: string | null;
  file: string | null;
  message: string;
  /** In the patched source. */
  at: Location | null;
}

/** What a patch does to some of the tests. Bounded, and without secrets. It may reject a patch, and never accepts one. */
export interface Trial {
  /** `breaks` outranks the others. `breaks_nothing` is for a command that passed already. */
  outcome: "mends" | "mends_some" | "mends_none" | "breaks" | "breaks_nothing" | "not_tried";
  /** The outcome as a sentence. */
  summary: string;
  /** A command that fails in no test counts as one. */
  failing: { ran: number; mended: number };
  /** The passing tests nearest to the patch. */
  nearby: { ran: number; broken: number };
  /** The first few of each that differ in their message or place. */
  stillFailing: TrialFailure[];
  broken: TrialFailure[];
  notes: string[];
}

/** Whether a patch mends the failing tests, and what it breaks among the passing tests nearest to it. */
export async function tryPatch(patch: Patch, failure: Failure, job: Job): Promise<Trial> {
  const trial = await trialOf(patch, failure, job);
  const shown = redactedAcross(trial, patch, job);
  // Cut only now: half a secret would get past the redaction.
  const brief = (failures: TrialFailure[]): TrialFailure[] =>
    failures.map((one) => ({ ...one, message: truncated(one.message, LONGEST_MESSAGE) }));
  return { ...shown, stillFailing: brief(shown.stillFailing), broken: brief(shown.broken) };
}

async function trialOf(patch: Patch, failure: Failure, job: Job): Promise<Trial> {
  const { baseline, obstacle, scope } = failure;
  if (obstacle) return notTried("changed code may not run here", noted([obstacle]).notes);
  const { broken: rule, source } = readDraft(patch, codebaseOf(baseline, job), baseline, job);
  if (rule) return notTried(rule);

  const asked = testsIn(scope) ?? [];
  const failing = failed(baseline).filter(({ id }) => asked.includes(id));
  const failsOutsideTests = !baseline.passed && failing.length === 0;
  const inReach = nearestFirst(passing(baseline), reachingFiles(source, baseline.tests, job));
  const near = withinTime(inReach.slice(0, NEARBY.tests), NEARBY.ms, Math.min(500, fileMsOf(baseline)));
  const tests = idsOf([...failing, ...near]);
  const needsCommand = failsOutsideTests || baseline.tests.length === 0;
  if (!needsCommand && tests.length === 0)
    return notTried(inReach.length > 0 ? "the tests that reach it are slow" : "no test reaches what it changes");

  const policy = policyFor(source, near, failure, job);
  const run = (files: Patch, held: Scope): Promise<Observation> => job.session.run(files, held, policy);
  const ofCommand = needsCommand ? await run(source, scope) : null;
  const seen = ofCommand && (scope === "whole" || tests.length === 0) ? ofCommand : await run(source, { tests });
  const runs = ofCommand ? [ofCommand, seen] : [seen];
  if (runs.some(({ isCut }) => isCut)) return notTried("the budget ended");
  const [refused] = runs.flatMap(({ refusals }) => refusals);
  if (refused)
    return { ...notTried(""), outcome: "breaks", summary: `The patch reaches outside its run (${refused}).` };

  if (baseline.passed && ofCommand?.passed === false && !(await run(UNCHANGED, scope)).passed)
    return notTried("the command does not pass when it is confined, even without it");

  const passed = passedIds(seen);
  const failedIds = new Set(idsOf(failed(seen)));
  const reached = near.filter(({ id }) => seen.limit === null || passed.has(id) || failedIds.has(id));
  const lost = reached.filter(({ id }) => !passed.has(id));
  // A test may fail for being confined, or for running without the others.
  const passedBefore = lost.length > 0 ? passedIds(await run(UNCHANGED, { tests })) : passed;
  const ofBroken = lost.filter(({ id }) => passedBefore.has(id));
  const broken = ofBroken.map((test) => failureIn(seen, test));
  const stillFailing = failing.filter(({ id }) => !passed.has(id)).map((test) => failureIn(seen, test));
  if (ofCommand?.passed === false) (failsOutsideTests ? stillFailing : broken).push(failureIn(ofCommand, null));

  const ran = failing.length + Number(failsOutsideTests);
  const counts = {
    failing: { ran, mended: ran - stillFailing.length },
    nearby: { ran: reached.length - (lost.length - ofBroken.length), broken: broken.length },
  };
  const leftOut = failed(baseline).length - failing.length + inReach.length - counts.nearby.ran;
  const notes = [
    leftOut > 0 && `It says nothing of ${plural(leftOut, "more test")} that failed or may reach the patch.`,
    failure.kind === "flaky" && "The command is flaky, so one run proves little.",
    source.size < patch.size && "What the patch adds to tests was left out.",
    NO_VERDICT,
  ];
  return {
    ...outcomeOf(counts, needsCommand),
    ...counts,
    stillFailing: someOf(stillFailing),
    broken: someOf(broken),
    notes: notes.filter((note) => note !== false),
  };
}

const someOf = (failures: readonly TrialFailure[]): TrialFailure[] =>
  uniqBy(failures, ({ message, at }) => JSON.stringify([message, at])).slice(0, MOST_LISTED);

function policyFor(patch: Patch, near: readonly TestResult[], failure: Failure, job: Job): RunPolicy {
  const { baseline, policy, scopeMs, loaded } = failure;
  const isDirect =
    [...patch.keys()].every(runtimeOf) &&
    startsAlike(fileChangesOf(patch, job.snapshot), { ...baseline, loaded: [...loaded] }, job);
  const expectedMs = scopeMs + totalMs(near) + filesOf(near).length * fileMsOf(baseline);
  // The command's own scripts may take any part of its time.
  const ownMs = isDirect && policy.processes ? 5 * expectedMs + 5000 : Infinity;
  const timeoutMs = Math.min(policy.timeoutMs ?? Infinity, ownMs);
  return { ...policy, processes: isDirect ? policy.processes : undefined, timeoutMs, isOutsideBudget: true };
}

/** A test that did not run is told by what stopped the run. */
function failureIn(seen: Observation, test: TestResult | null): TrialFailure {
  const own = seen.failingTests[failed(seen).findIndex(({ id }) => id === test?.id)];
  const { type, message, frames } = (own ?? seen).symptom;
  return {
    name: test?.name ?? null,
    file: test?.file ?? null,
    message: test && !own ? `It did not run${seen.passed ? "." : `: ${type}: ${message}`}` : `${type}: ${message}`,
    at: frames[0] ?? null,
  };
}

function outcomeOf(
  { failing: { ran, mended }, nearby }: Pick<Trial, "failing" | "nearby">,
  isOfCommand: boolean,
): Pick<Trial, "outcome" | "summary"> {
  const mending = ran === 0 ? "breaks_nothing" : mended === ran ? "mends" : mended > 0 ? "mends_some" : "mends_none";
  const ofCommand = ran > 0 ? (mended > 0 ? "the failure is gone" : "the command still fails") : "";
  const parts = [
    isOfCommand ? ofCommand : ran > 0 && `it mends ${mended} of ${plural(ran, "failing test")}`,
    nearby.ran > 0 && `it breaks ${nearby.broken} of ${plural(nearby.ran, "passing test")} nearby`,
  ];
  const said = parts.filter(Boolean).join(", and ") || `the command ${nearby.broken > 0 ? "fails" : "still passes"}`;
  return { outcome: nearby.broken > 0 ? "breaks" : mending, summary: `${upperFirst(said)}.` };
}

const notTried = (why: string, notes: string[] = []): Trial => ({
  outcome: "not_tried",
  summary: `The patch was not tried: ${why}.`,
  failing: { ran: 0, mended: 0 },
  nearby: { ran: 0, broken: 0 },
  stillFailing: [],
  broken: [],
  notes: [...notes, NO_VERDICT],
});

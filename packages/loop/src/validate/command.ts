import { commandLine } from "@dbg/runner";
import { shareMended } from "../failure/failure.js";
import { runtimeOf } from "../session/code.js";
import { newFindings } from "../session/findings.js";
import type { Job } from "../session/job.js";
import { failed, idsOf, passedIds, passing, withOldFailures, type Observation } from "../session/observe.js";
import { testsIn, type Patch, type RunPolicy } from "../session/types.js";
import { plural } from "../wording.js";
import type { Fix } from "./judge.js";
import { checkedRun, type Check, type CheckResult } from "./validate.js";

/** A run that fails in none of its tests, and says this, may have been stopped by its confinement. */
const DENIED =
  /EACCES|EROFS|EPERM|permission denied|read-only file system|network is unreachable|failed to (fetch|download)|dns error/i;

/** The run that accepts a patch. A launcher or a script that cannot work while it is confined gets a second, in which only the tests are. */
export async function acceptingRun(patch: Patch, policy: RunPolicy, job: Job): Promise<Observation> {
  const seen = await checkedRun(patch, "whole", policy, job);
  const { confine } = policy;
  const isStopped = !seen.passed && failed(seen).length + seen.refusals.length === 0 && DENIED.test(seen.output);
  // Any other file could itself be what was stopped.
  const isOfSource = [...patch.keys()].every((file) => runtimeOf(file) !== null);
  if (!isStopped || !isOfSource || confine?.from !== "command" || confine.allowed.guard.length === 0) return seen;
  return checkedRun(patch, "whole", { ...policy, confine: { ...confine, from: "tests" } }, job);
}

/** A run in which only the old failures still fail counts as passing for the other checks. It keeps its exit status. */
export function apartFromOld(seen: Observation, { oldFailures = [] }: Observation): Observation {
  const old = new Set(idsOf(oldFailures));
  const failing = failed(seen);
  const isOnlyOld =
    failing.length > 0 && failing.every(({ id }) => old.has(id)) && seen.errors.length === 0 && !seen.limit;
  return isOnlyOld ? { ...seen, passed: true, oldFailures: failing } : seen;
}

/** A run with its old failures as skipped tests. It then counts as passing if nothing else fails. */
export function withoutOld(seen: Observation, ids: readonly string[]): Observation {
  const rest = withOldFailures(seen, ids);
  return rest.oldFailures?.length ? { ...rest, passed: apartFromOld(seen, rest).passed } : seen;
}

/** Rejects cheaply: the failing tests, and those that earlier patches failed, with the plain patch and no test that it adds. */
export const failingTestsFirst: Check<Fix> = async ({ source, patch, failure, policy, runs }, job) => {
  const { scope, priorityTests = [] } = failure;
  if (scope === "whole" && source.size === patch.size) return [];
  const own = testsIn(scope);
  const tests = own ? { tests: [...own, ...priorityTests] } : scope;
  const seen = await checkedRun(source, tests, policy, job);
  runs.push(seen);
  const broken = failed(seen).find(({ id }) => priorityTests.includes(id));
  if (broken) return [{ name: "other_tests", passed: false, detail: `the test "${broken.name}" fails with it` }];
  return shareMended(seen, failure) > 0
    ? confined(seen)
    : [{ name: "failing_tests", passed: false, detail: "what failed still fails" }];
};

/** The exact command passes, and every test that ran before is seen to pass. */
export const commandPasses: Check = async (change, { command }) => {
  const { before } = change;
  const after = await change.after();
  if (after.refusals.length > 0) return confined(after);
  const ending = after.passed ? "passes" : before.exitCode === 0 ? "now fails" : "still fails";
  const detail = `\`${commandLine(command)}\` ${ending} on a fresh copy`;
  return [...compare(before, after).checks, { name: "command", passed: after.passed, detail }];
};

const confined = ({ refusals: [refused] }: Observation): CheckResult[] =>
  refused ? [{ name: "confined", passed: false, detail: `it reaches outside its run (${refused})` }] : [];

export const compare = (before: Observation, after: Observation): ReturnType<typeof compareTests> =>
  before.diagnostics.length > 0 ? compareFindings(before, after) : compareTests(before, after);

function compareFindings(before: Observation, after: Observation): ReturnType<typeof compareTests> {
  const all = before.diagnostics.length;
  // A checker that crashes, or a later step that fails, says nothing of the findings.
  if (!after.passed && after.diagnostics.length === 0) return { checks: [], mendsSome: false };
  const gone = newFindings(after.diagnostics, before.diagnostics).length;
  const added = newFindings(before.diagnostics, after.diagnostics).length;
  const subject = `${gone === all ? "" : `${gone} of `}${plural(all, "finding")} ${gone === 1 ? "is" : "are"} gone`;
  const detail = added > 0 ? `${subject}, but ${added} ${added === 1 ? "is" : "are"} new` : subject;
  return {
    checks: [{ name: "findings", passed: after.passed, detail }],
    mendsSome: gone > 0 && gone < all && added === 0,
  };
}

/** A test counts only if it is seen to pass: one that no longer runs is not mended. */
export function compareTests(before: Observation, after: Observation): { checks: CheckResult[]; mendsSome: boolean } {
  const nowPassing = passedIds(after);
  const wereFailing = failed(before);
  const werePassing = passing(before);
  const mended = wereFailing.filter(({ id }) => nowPassing.has(id)).length;
  const kept = werePassing.filter(({ id }) => nowPassing.has(id)).length;
  const checks: CheckResult[] = [];

  if (wereFailing.length > 0) {
    const all = mended === wereFailing.length;
    const subject = `${all ? "" : `${mended} of `}${plural(wereFailing.length, "failing test")}`;
    const detail = `${subject} now ${mended === 1 || wereFailing.length === 1 ? "passes" : "pass"}`;
    checks.push({ name: "failing_tests", passed: all, detail });
  }
  if (werePassing.length > 0) {
    const all = kept === werePassing.length;
    const subject = `${all ? "" : `only ${kept} of `}${plural(werePassing.length, "other test")}`;
    checks.push({ name: "other_tests", passed: all, detail: `${subject} still ${kept === 1 ? "passes" : "pass"}` });
  }
  return { checks, mendsSome: mended > 0 && mended < wereFailing.length && kept === werePassing.length };
}

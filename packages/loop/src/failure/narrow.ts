import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { groupBy } from "@dbg/repair";
import { fileIdOf, isReported, type TestResult } from "@dbg/runner";
import { sortBy } from "es-toolkit";
import type { Note } from "../notes.js";
import { inParallel, type Job } from "../session/job.js";
import {
  failed,
  filesOf,
  idsOf,
  knownTests,
  sameMessages,
  sameOutcome,
  serversOf,
  type Observation,
} from "../session/observe.js";
import { AS_THE_USER, testsIn, UNCHANGED, type RunPolicy, type Scope } from "../session/types.js";
import { withinTime, buildMsOf, codebaseOf, fileMsOf, loadsBuiltFiles, totalMs, type Failure } from "./failure.js";
import { asFlaky } from "./flaky.js";
import { countOf } from "./statistics.js";

/** Of the failing tests, so many stand for the rest until a patch is checked. */
const MOST_FAILING = { tests: 40, ms: 3000 };

/** A default budget has room for at least this many runs of the scope. */
const RUNS_OF_SCOPE = 30;

/** Once two copies have not failed alike, so many lone runs tell chance from a cause. */
const LONE_RUNS = 3;

/**
 * Finds the cheapest and strictest way to run the failing tests in which they fail as they did. `others` are passing
 * tests that must go on passing too.
 */
export async function narrowFailure(baseline: Observation, job: Job, others: readonly string[] = []): Promise<Failure> {
  const failure = initialFailure(baseline, job, others);
  // To see a hang again would take as long again.
  if (baseline.limit !== null) return failure;

  const { scope } = failure;
  const runs: Observation[] = [];
  const run = async (policy: RunPolicy): Promise<Observation> => {
    const how = { ...policy, known: baseline.tests, listsFiles: true, isOutsideBudget: true };
    const seen = await job.session.run(UNCHANGED, scope, how);
    runs.push(seen);
    return seen;
  };
  const isAlike = (seen: Observation, byMessage = true): boolean =>
    seen.isCut === true || (endsAlike(seen, baseline, scope) && (!byMessage || sameMessages(seen, baseline)));
  const settled = (policy: RunPolicy, more: Partial<Failure> = {}): Failure => {
    const [last = baseline] = runs.slice(-1);
    const count = countOf([baseline, ...runs].flatMap(({ isCut, passed }) => (isCut ? [] : !passed)));
    job.budget.allow(RUNS_OF_SCOPE * last.durationMs);
    return { ...withSource({ ...failure, policy, count, scopeMs: last.durationMs }, last, job), ...more };
  };

  const quick = failure.policy;
  const jobs =
    serversOf(baseline).length > 0 || isReported(baseline) ? 1 : (job.options.jobs ?? availableParallelism());
  const copies = await inParallel([quick, quick].slice(0, jobs), jobs, run);
  if (copies.every((seen) => isAlike(seen))) return settled({ ...quick, jobs });

  const lone = await inParallel(Array<RunPolicy>(LONE_RUNS).fill(quick), 1, run);
  const [first = baseline] = lone;
  if (!lone.every((seen) => seen.isCut === true || endsAlike(seen, first, scope))) return asFlaky(settled(quick), job);
  // A message may differ in every run, as with a random id.
  const byMessage = lone.every((seen) => sameMessages(seen, first));
  if (isAlike(first, byMessage)) {
    const isSerial = !copies.every((seen) => isAlike(seen, byMessage));
    if (isSerial) job.notes.push({ code: "ran_serially" });
    return settled({ ...quick, jobs: isSerial ? 1 : jobs }, { mayBeFlaky: isSerial });
  }

  const { confine } = quick;
  const slow = { ...quick, processes: undefined };
  for (const needs of scope === "whole" ? [undefined] : ([undefined, "file", "suite"] as const)) {
    const asUser = { ...slow, ...AS_THE_USER, confine: undefined, needs };
    if (!isAlike(await run(asUser), byMessage)) continue;
    if (needs) job.notes.push({ code: "depends_on_order" });
    if (needs && isAlike(await run({ ...quick, needs }), byMessage))
      return settled({ ...quick, needs }, { mayBeFlaky: true });
    for (const from of baseline.effects.guard.length > 0 ? (["command", "tests"] as const) : (["command"] as const)) {
      const policy = { ...slow, needs, confine: confine && { ...confine, from } };
      if (isAlike(await run(policy), false)) return settled(policy, { mayBeFlaky: true });
    }
    const needsNetwork = isAlike(await run({ ...slow, needs, network: "open" }), false);
    const obstacle: Note = needsNetwork ? { code: "needs_network", servers: [] } : { code: "needs_writes" };
    return settled(asUser, { obstacle: failure.obstacle ?? obstacle });
  }
  return asFlaky({ ...failure, scopeMs: baseline.durationMs, policy: { ...slow, needs: "suite" } }, job);
}

/** A failure with the quickest policy that might do, before any run has tried it. */
export function initialFailure(baseline: Observation, job: Job, others: readonly string[] = []): Failure {
  const { allowNetwork } = job.options;
  const { effects, limit, durationMs } = baseline;
  const servers = allowNetwork ? [] : serversOf(baseline).slice(0, 3);
  const what = whatTheSandboxLacks(baseline, job);
  const lacking: Note | null = what ? { code: "sandbox_lacks", what } : null;
  const failing = representatives(baseline);
  const scope = failing.length > 0 ? { tests: [...idsOf(failing), ...others] } : scopeOfErrors(baseline);
  const codebase = codebaseOf(baseline, job);
  // A module with doctests may be changed, so the guards must not trust it as they do a test.
  const testFiles = filesOf(baseline.tests).filter((file) => codebase.whyProtected(file));
  const confined: RunPolicy = {
    jobs: 1,
    network: allowNetwork ? "open" : "isolated",
    confine: { allowed: effects, testFiles, from: "command" },
  };
  return {
    kind: limit === "time" ? "hangs" : "fails",
    baseline,
    count: { runs: 1, failures: 1 },
    scope,
    scopeMs: failing.length > 0 ? totalMs(failing) + fileMsOf(baseline) : durationMs,
    policy: {
      ...(servers.length > 0 ? AS_THE_USER : confined),
      processes: baseline.processes,
      known: knownTests(baseline, null),
      timeoutMs: limit === null ? 5 * durationMs + 5000 + buildMsOf(baseline) : Math.min(durationMs, 20_000),
    },
    obstacle: servers.length > 0 ? { code: "needs_network", servers } : lacking,
    loaded: [],
  };
}

/** Some of each file and each kind of error, the cheapest first. */
function representatives(baseline: Observation): TestResult[] {
  const cheapestFirst = sortBy(failed(baseline), ["durationMs"]);
  const groups = [...groupBy(cheapestFirst, ({ file, error }) => `${file} ${error?.type}`).values()];
  const ranks = new Map(groups.flatMap((group) => group.map((test, rank) => [test, rank])));
  const ranked = sortBy(cheapestFirst, [(test) => ranks.get(test)]);
  const some = withinTime(ranked.slice(0, MOST_FAILING.tests), MOST_FAILING.ms, Math.min(500, fileMsOf(baseline)));
  return some.length > 0 ? some : ranked.slice(0, 1);
}

/** For a test file that does not load: all but the files whose tests all passed. */
function scopeOfErrors({ errors, tests }: Observation): Scope {
  const others = new Set(tests.flatMap(({ id, status }) => (status === "passed" ? [] : fileIdOf(id))));
  const exceptFiles = [...new Set(idsOf([...tests]).map(fileIdOf))].filter((file) => !others.has(file));
  return errors.length > 0 && exceptFiles.length > 0 ? { exceptFiles } : "whole";
}

function endsAlike(one: Observation, other: Observation, scope: Scope): boolean {
  if (!testsIn(scope)) return sameOutcome(one, other);
  const asked = new Set(testsIn(scope));
  const outline = ({ tests }: Observation): string =>
    tests
      .flatMap(({ id, status, error }) => (asked.has(id) ? `${id} ${status} ${error?.type}` : []))
      .sort()
      .join();
  return outline(one) === outline(other);
}

/** Adds what a run of the scope showed: the source that it loads, and which failing tests change their titles. */
function withSource(failure: Failure, seen: Observation, job: Job): Failure {
  const { baseline, policy } = failure;
  const codebase = codebaseOf(baseline, job);
  const isBuilt = loadsBuiltFiles(seen, codebase);
  const loaded = isBuilt ? [] : codebase.sourcesAmong(seen.loaded).map((source) => source.path);
  const processes = loaded.length > 0 || (!isBuilt && baseline.errors.length > 0) ? policy.processes : undefined;
  // With no source among them, the files that did run tell why.
  const told = loaded.length > 0 || isBuilt ? baseline : { ...baseline, loaded: seen.loaded };
  return { ...failure, baseline: told, loaded, policy: { ...policy, known: knownTests(baseline, seen), processes } };
}

/** A failure that the copy itself causes is not the user's, and a patch that made it go would be wrong. */
function whatTheSandboxLacks({ failingTests, symptom, output }: Observation, { snapshot }: Job): string | undefined {
  const told = failingTests.map((test) => test.symptom.message).join("\n") || `${symptom.message}\n${output}`;
  if (/not a git repository/i.test(told) && existsSync(path.join(snapshot.project.root, ".git")))
    return "the git repository";
  const isMissing = /ENOENT|no such file|cannot find|not found/i.test(told);
  return isMissing ? snapshot.leftOut.find((file) => told.includes(file.replace(/\/$/, ""))) : undefined;
}

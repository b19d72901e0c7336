import {
  cached,
  Comparison,
  failingSteps,
  Flow,
  replay,
  tracedBuild,
  type Codebase,
  type Recording,
} from "@dbg/repair";
import { isReported, isSecretFile, type TestResult } from "@dbg/runner";
import { maxBy, minBy } from "es-toolkit";
import { totalMs, type Failure } from "../failure/failure.js";
import type { Note } from "../notes.js";
import type { Job } from "../session/job.js";
import { filesOf, idsOf, type Observation } from "../session/observe.js";
import { learnSecrets, withoutSecretFiles } from "./chain.js";
import type { Evidence } from "./localise.js";

/** A recorded run may take so many times as long as a plain one, and this much more. */
const TIME = { factor: 3, moreMs: 8000 };

interface Subject {
  failure: Failure;
  codebase: Codebase;
  /** The project's files that the tests load, the tests' helpers among them. */
  files: readonly string[];
  maxSteps?: number | undefined;
}

export interface Recorded {
  /** What the process of a test did from its start, if the test ended as it does unrecorded. No test is the command. */
  of(test: TestResult | undefined): Recording | null;
  /** Why there may be none. */
  lack: Note;
}

/** Runs tests, or else the failure's scope, with every statement, call and value recorded. */
export async function record(tests: readonly TestResult[], subject: Subject, job: Job): Promise<Recorded> {
  const { failure, codebase, maxSteps } = subject;
  const files = [...new Set([...subject.files, ...filesOf(tests)])].filter((file) => !isSecretFile(file));
  const ofTests = files.flatMap((file) =>
    codebase.whyProtected(file) === "a test" ? (codebase.open(file) ?? []) : [],
  );
  const { build, sites } = tracedBuild(codebase.sourcesAmong(files), ofTests, maxSteps !== undefined);
  const scope = tests.length > 0 ? { tests: idsOf(tests) } : failure.scope;
  const timeoutMs = TIME.factor * (totalMs(tests) + failure.scopeMs) + TIME.moreMs;
  const seen = await job.session.run(build, scope, { ...failure.policy, maxSteps, timeoutMs });

  const endsAlike = (test: TestResult | undefined): boolean => {
    const { baseline } = failure;
    const then = baseline.tests.find(({ id }) => id === test?.id);
    const now = seen.tests.find(({ id }) => id === test?.id);
    if (seen.limit || now?.status !== then?.status || (!test && seen.passed !== baseline.passed)) return false;
    // A hang is cut by its steps, and so fails otherwise. An assertion's message may quote its instrumented code.
    if (baseline.limit !== null) return true;
    const isSameType = test ? now?.error?.type === then?.error?.type : seen.symptom.type === baseline.symptom.type;
    return isSameType && framesOf(test, seen)[0]?.file === framesOf(test, baseline)[0]?.file;
  };
  const recordings = new Map<string, Recording>();
  const of = (test: TestResult | undefined): Recording | null => {
    const { journal } = seen.traces?.findLast(({ id }) => id === (test?.id ?? null)) ?? {};
    if (journal === undefined || !endsAlike(test)) return null;
    return cached(recordings, journal, () => {
      const chunks = seen.traces?.filter((chunk) => chunk.journal === journal) ?? [];
      const recording = replay(withoutSecretFiles(chunks, job.snapshot), sites);
      learnSecrets(recording, job.snapshot);
      return recording;
    });
  };
  return { of, lack: { code: "not_recorded", why: seen.limit ? "limit" : "differs" } };
}

/** How the value came about at which a test failed, beside the passing test that is most like it. */
export async function flowOf(evidence: Evidence, job: Job): Promise<Flow | null> {
  const { reach, failure, coverageRun } = evidence;
  if (!coverageRun || reach.sources.length === 0 || failure.obstacle || failure.kind === "flaky") return null;
  if (isReported(failure.baseline)) return null;
  const failing = shortestOf(reach.failing);
  // Tests that disturb each other are recorded as they were run, with no other added.
  const passing = failing && !failure.policy.needs ? mostAlike(failing, reach.passing) : undefined;
  const files = [...reach.sources.map(({ path }) => path), ...failure.baseline.symptom.frames.map(({ file }) => file)];
  const tests = [failing ?? [], passing ?? []].flat();
  const { of, lack } = await record(tests, { ...evidence, files }, job);

  const recording = of(failing);
  if (!recording) {
    job.notes.push(lack);
    return null;
  }
  if (recording.isCut) job.notes.push({ code: "recording_cut" });
  const beside = passing && of(passing);
  return new Flow(recording, failingSteps(recording, failing?.id ?? null, framesOf(failing, failure.baseline)), {
    passing: passing && beside ? { name: passing.name, comparison: new Comparison(beside, passing.id) } : undefined,
    error: failure.baseline.tests.find(({ id }) => id === failing?.id)?.error,
    needsOthers: failure.policy.needs !== undefined,
  });
}

/** Where a test failed in a run, or else the command. A test that passed has none. */
export function framesOf(test: TestResult | undefined, seen: Observation): Observation["symptom"]["frames"] {
  const own = test ? seen.failingTests.find(({ name, file }) => name === test.name && file === test.file) : seen;
  return own?.symptom.frames ?? [];
}

/** The chain and the values at the suspects both show this test, so that they tell of one run. */
export const shortestOf = (tests: readonly TestResult[]): TestResult | undefined =>
  minBy(tests, ({ steps }) => steps || Infinity);

/** From 0 to 1: the share of the code that either of two tests runs which both do. */
export function coverageOverlap(one: TestResult, other: TestResult): number {
  const shared = [...one.hits.keys()].filter((place) => other.hits.has(place)).length;
  return shared / (one.hits.size + other.hits.size - shared || 1);
}

function mostAlike(failing: TestResult, others: readonly TestResult[]): TestResult | undefined {
  const best = maxBy(others, (test) => coverageOverlap(failing, test));
  return best && coverageOverlap(failing, best) > 0 ? best : undefined;
}

import { DbgError } from "@dbg/core";
import type { ChainStep, Location } from "@dbg/proposal";
import { cached, callsIn, failingSteps, Flow, stepsAt, writesIn, type Recording } from "@dbg/repair";
import type { Snapshot, TestResult } from "@dbg/runner";
import { codebaseOf, type Failure } from "../failure/failure.js";
import { chainFor, withoutSecret } from "../localise/chain.js";
import { framesOf, record } from "../localise/record.js";
import { noted, type Note } from "../notes.js";
import type { Job } from "../session/job.js";
import { failed, filesOf } from "../session/observe.js";
import { redactByName, redacted } from "../session/redact.js";
import { testsIn } from "../session/types.js";
import { quotedNames } from "../wording.js";

const MOST = { calls: 30, writes: 15, recordings: 4, names: 5 };

const ONLY_SOURCE = "Only the project's own code is recorded: no mock, dependency or code that a compiler adds.";

/** An endless loop is recorded for so many steps. */
const STEPS_OF_ENDLESS_RUN = 50_000;

/** What a recorded run of one test can answer. `test` is a part of its name, and the first failing test by default. */
export type Question =
  /** Why a value is what it is. Without a place, it is the value at which the test failed. */
  | { kind: "why"; test?: string; file?: string; line?: number; expression?: string }
  /** Which of the project's functions the test called: those of one name, or else the outermost. */
  | { kind: "calls"; test?: string; name?: string }
  /** Who wrote a field, a key or a variable, or changed its value in place. */
  | { kind: "writes"; test?: string; name: string };

export interface RecordedCall extends Location {
  name: string;
  /** How many of the listed calls it lies within. */
  depth: number;
  arguments: { name: string; value: string }[];
  /** Null if it returned no value, or threw. */
  result: string | null;
}

export interface RecordedWrite extends ChainStep {
  /** The function that wrote it. Null while a module loads. */
  function: string | null;
  /** The test during which it did. Null outside the tests. */
  test: string | null;
}

/** Bounded, and without secrets. */
export type Answer = {
  /** Null for a command that has no tests. */
  test: { name: string; file: string | null; status: "passed" | "failed" | "skipped" } | null;
  /** How many more calls or writes there were than are listed. */
  more: number;
  notes: string[];
} & (
  | { kind: "why"; chain: ChainStep[] }
  | { kind: "calls"; calls: RecordedCall[] }
  | { kind: "writes"; writes: RecordedWrite[] }
);

/** A test's recording holds for as long as the files are those of its snapshot. */
const recordings = new WeakMap<Snapshot, Map<string | null, Recording>>();

/** Answers from a recorded run of one test. A later question on that test and the same files runs nothing. */
export async function answer(question: Question, failure: Failure, job: Job): Promise<Answer> {
  const { snapshot } = job;
  const test = testOf(question, failure);
  const id = test?.id ?? null;
  const recording = await recordingOf(test, failure, job);
  const notes: Note[] = recording.isCut ? [{ code: "recording_cut" }] : [];
  const lastName = question.kind === "why" ? undefined : /[.[]\W*(\w+)\W*$/.exec(question.name ?? "")?.[1];
  const known = {
    test: test ? { name: test.name, file: test.file, status: test.status } : null,
    more: 0,
    notes: [...noted(notes).notes, ...(lastName ? [`These are of all that is named \`${lastName}\`.`] : [])],
  };
  const shown = (found: Answer, places: readonly { file: string }[]): Answer =>
    redacted(places.length > 0 ? found : { ...found, notes: [...found.notes, ONLY_SOURCE] }, snapshot, filesOf(places));

  if (question.kind === "calls") {
    const { calls, more } = callsIn(recording, id, question.name, MOST.calls);
    for (const call of calls) {
      for (const given of call.arguments) given.value = redactByName(given.name, given.value, snapshot) ?? "";
      call.result = redactByName(call.name, call.result, snapshot);
    }
    return shown({ kind: "calls", ...known, calls, more }, calls);
  }
  if (question.kind === "writes") {
    const { writes, more } = writesIn(recording, question.name, MOST.writes);
    const titleOf = (other: string | null): string | null =>
      failure.baseline.tests.find((one) => one.id === other)?.name ?? null;
    const named = writes.map((write) => ({ ...withoutSecret(write, snapshot), test: titleOf(write.test) }));
    return shown({ kind: "writes", ...known, writes: named, more }, writes);
  }
  const needsOthers = failure.policy.needs !== undefined;
  const flow = new Flow(recording, seedsOf(question, recording, test, failure), { needsOthers });
  const chain = chainFor(flow, [], snapshot);
  return shown({ kind: "why", ...known, chain }, chain);
}

function seedsOf(
  { file, line, expression }: Extract<Question, { kind: "why" }>,
  recording: Recording,
  test: TestResult | undefined,
  failure: Failure,
): Flow["seeds"] {
  const id = test?.id ?? null;
  if (file === undefined && line === undefined && expression === undefined)
    return failingSteps(recording, id, framesOf(test, failure.baseline));
  if (file === undefined || line === undefined)
    throw new DbgError("bad_question", "A value is named by its file and its line.", {
      hint: "Give both, or neither to ask about the value at which the test failed.",
    });
  const place = { file: file.replace(/^\.\//, ""), line };
  const seeds = stepsAt(recording, id, place, expression);
  if (seeds.length > 0) return seeds;
  const who = test ? `"${test.name}"` : "the command";
  const isRun = stepsAt(recording, id, place).length > 0;
  const message = `The recording of ${who}${recording.isCut ? ", which was cut," : ""} has ${isRun ? `no \`${expression}\`` : "no value"} at ${file}:${line}.`;
  const hint = isRun
    ? "Write the expression as that line has it, or leave it out."
    : "See that the file exists, by its path from the project's root. Ask for the test's calls to see what it runs.";
  throw new DbgError("not_reached", message, { hint });
}

function testOf({ test: wanted }: Question, { baseline }: Failure): TestResult | undefined {
  const tests = [...failed(baseline), ...baseline.tests.filter(({ status }) => status === "passed")];
  const fitting = tests.filter(
    ({ id, name }) => wanted !== undefined && (id.includes(wanted) || name.includes(wanted)),
  );
  const exact = fitting.find(({ id, name }) => id === wanted || name === wanted || name.endsWith(` > ${wanted}`));
  if (wanted === undefined && (!baseline.passed || tests.length <= 1))
    return baseline.passed ? tests[0] : failed(baseline)[0];
  if (exact ?? fitting.length === 1) return exact ?? fitting[0];
  const why =
    wanted === undefined
      ? "No test fails, so the question must name one."
      : `${fitting.length === 0 ? "No test's name has" : `${fitting.length} tests' names have`} "${wanted}" in it.`;
  throw new DbgError("unknown_test", why, {
    hint:
      tests.length > 0
        ? `Name one test, such as ${quotedNames(fitting.length > 0 ? fitting : tests, MOST.names)}.`
        : "The command shows no tests: leave the test out.",
  });
}

async function recordingOf(test: TestResult | undefined, failure: Failure, job: Job): Promise<Recording> {
  const id = test?.id ?? null;
  const kept = cached(recordings, job.snapshot, () => new Map());
  const known = kept.get(id);
  if (known) return known;

  const { baseline, scope } = failure;
  const codebase = codebaseOf(baseline, job);
  const isKnown = testsIn(scope)?.includes(id ?? "") && failure.loaded.length > 0;
  const sources = isKnown ? failure.loaded : codebase.sources.map(({ path }) => path);
  const files = [...sources, ...filesOf(framesOf(test, baseline))];
  const maxSteps = baseline.limit === null ? undefined : STEPS_OF_ENDLESS_RUN;
  const { of, lack } = await record(test ? [test] : [], { failure, codebase, maxSteps, files }, job);
  const recording = of(test);
  if (!recording) {
    const [message = ""] = noted([lack]).notes;
    throw new DbgError("not_recorded", message, {
      hint: "Only JavaScript, TypeScript and Python are recorded. `dbg debug` can stop at a line instead.",
    });
  }
  for (const old of [...kept.keys()].slice(0, 1 - MOST.recordings)) kept.delete(old);
  kept.set(id, recording);
  return recording;
}

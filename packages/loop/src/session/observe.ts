import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseStack } from "@dbg/core";
import type { FailingTest, Location, Symptom } from "@dbg/proposal";
import { readJson, type Diagnostic } from "@dbg/repair";
import {
  runAnyTests,
  type KnownTest,
  type Sandbox,
  type Snapshot,
  type TestEntry,
  type TestError,
  type TestResult,
  type TestRun,
  type TestRunOptions,
} from "@dbg/runner";
import { uniq } from "es-toolkit";
import type { Note } from "../notes.js";
import { DEFAULTS, type LocateOptions } from "../options.js";
import { diagnosticsOf, symptomOfFindings } from "./findings.js";

const MOST_FRAMES = 12;
const LONGEST_MESSAGE = 2000;

/** A run of the tests, read while its sandbox could still say which of the project's files a trace names. */
export interface Observation extends TestRun {
  passed: boolean;
  failingTests: FailingTest[];
  symptom: Symptom;
  /** What a checker found, if that is why the run failed. */
  diagnostics: Diagnostic[];
  /** The loaded files that it had written itself, as a build does. */
  made?: string[];
  /** Whether the budget ended it. Then it says nothing of the code. */
  isCut?: boolean;
  /** Whether what it says of the passing tests comes from the test map. */
  isRecalled?: boolean;
  /** Whether it stands for tests that it did not run, though they reach the change. */
  isNarrow?: boolean;
  /** Tests that failed before the uncommitted change too. They are set aside, and stand as skipped. */
  oldFailures?: TestResult[];
}

/** Runs tests, or any command, with dbg's probes in it. */
export async function observe(
  sandbox: Sandbox,
  entry: TestEntry,
  options: TestRunOptions,
  snapshot: Snapshot,
): Promise<Observation> {
  const beganAt = Date.now();
  const seen = await runAnyTests(sandbox, entry, options, snapshot);
  const { root } = snapshot.project;
  const asUserKnowsIt = (text: string): string =>
    text.replaceAll(pathToFileURL(sandbox.root).href, pathToFileURL(root).href).replaceAll(sandbox.root, root);
  const symptomOf = (error: TestError): Symptom => ({
    type: error.type,
    message: shortened(asUserKnowsIt(error.message)),
    frames: framesIn(error.stack, sandbox, snapshot),
  });

  const isUnexplained = Boolean(seen.exitCode) && seen.errors.length + failed(seen).length === 0;
  const diagnostics =
    isUnexplained && "command" in entry
      ? diagnosticsOf({ ...entry, output: seen.output, beganAt }, sandbox, snapshot)
      : [];
  const found = symptomOfFindings(diagnostics);
  const overall = found
    ? { ...found, message: shortened(found.message) }
    : symptomOf(seen.errors[0] ?? errorOfExit(seen));
  const failingTests = failed(seen).map(({ name, file, error }) => ({
    name,
    file,
    symptom: error ? symptomOf(error) : overall,
  }));
  if (overall.frames.length === 0) overall.frames = framesIn(seen.output, sandbox, snapshot);
  return {
    ...seen,
    output: asUserKnowsIt(seen.output),
    passed: seen.exitCode === 0,
    made: seen.loaded.filter(
      (file) => (statSync(`${sandbox.root}/${file}`, { throwIfNoEntry: false })?.mtimeMs ?? 0) > beganAt,
    ),
    failingTests,
    symptom: failingTests[0]?.symptom ?? overall,
    diagnostics,
  };
}

/** Cut between words: half a secret would get past the redaction. */
const shortened = (text: string): string =>
  text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE).replace(/\S+$/, "")}…` : text;

export const failed = ({ tests }: Pick<TestRun, "tests">): TestResult[] =>
  tests.filter(({ status }) => status === "failed");

export const passing = ({ tests }: Pick<TestRun, "tests">): TestResult[] =>
  tests.filter(({ status }) => status === "passed");

/** The ids of the tests that passed. One that failed before it reached its subtests is, once mended, known only by them. */
export function passedIds(seen: Pick<TestRun, "tests">): Set<string> {
  const withParents = (tests: readonly TestResult[]): string[] =>
    tests.flatMap(({ id }) => id.split(" > ").map((_part, index, parts) => parts.slice(0, index + 1).join(" > ")));
  const ids = new Set(withParents(passing(seen)));
  for (const id of withParents(failed(seen))) ids.delete(id);
  return ids;
}

/** A title without the times, dates and random ids in it. */
export const steadyPartOf = (name: string): string =>
  name.replace(/[\d-]*T?\d+:\d\d[\d:.]*|\d{4}-\d\d[\d-]*|\d{9,}|[\da-f]{8}(-[\da-f]{4,12}){4}/gi, "0");

/**
 * A run's tests, for later runs to know them by. A failing one is followed to another title only if its own changes by
 * itself: a patch must not pass by putting another test in its place.
 */
export function knownTests({ tests }: Observation, again: Observation | null): KnownTest[] {
  const titles = new Set((again?.tests ?? tests).map(({ name }) => name));
  const isSteady = (name: string): boolean => titles.has(name) && steadyPartOf(name) === name;
  return tests.map(({ id, position, name, status }) =>
    status === "failed" && isSteady(name) ? { id } : { id, position },
  );
}

export const idsOf = (tests: readonly Pick<TestResult, "id">[]): string[] => tests.map(({ id }) => id);

export const filesOf = (tests: readonly Pick<TestResult, "file">[]): string[] =>
  uniq(tests.flatMap(({ file }) => file ?? []));

/** A run in which some failing tests stand as skipped, since they failed before the change too. */
export function withOldFailures(seen: Observation, ids: readonly string[]): Observation {
  const failing = failed(seen);
  const failingTests = seen.failingTests.filter((_test, index) => !ids.includes(failing[index]?.id ?? ""));
  return {
    ...seen,
    tests: seen.tests.map((test) => (ids.includes(test.id) ? { ...test, status: "skipped" } : test)),
    oldFailures: failing.filter(({ id }) => ids.includes(id)),
    failingTests,
    symptom: failingTests[0]?.symptom ?? seen.symptom,
  };
}

/** Those that a run reached, and had not started. */
export const serversOf = ({ effects }: TestRun): string[] => [...effects.connect, ...effects.service];

/** Without long numbers, such as times, ports and addresses. */
const withoutNumbers = (text: string): string => text.replace(/0x[\da-f]+|\d{3,}|\d+\.\d+|\d+ ?m?s\b/gi, "0");

/** What a run could not see, and what its exit status hides. */
export function notesOn(
  { notes, passed, tests, output, stalled }: Observation,
  { hangAfterMs }: LocateOptions,
): Note[] {
  const count = passed && tests.length === 0 ? readJson(output).length : 0;
  const all: (Note | false)[] = [
    ...notes.map((detail) => ({ code: "runner_unobserved", detail }) as const),
    count > 0 && { code: "findings_ignored", count },
    stalled === "test" && { code: "test_hangs", limitMs: hangAfterMs ?? DEFAULTS.longestTestMs },
    stalled === "silence" && { code: "command_silent", limitMs: hangAfterMs ?? DEFAULTS.longestSilenceMs },
  ];
  return all.filter((note) => note !== false);
}

/** Whether two runs ended alike: the same tests failed with errors of the same type, or else the same error did. */
export function sameOutcome(one: Observation, other: Observation): boolean {
  const outline = (seen: Observation): string => {
    const tests = failed(seen).map(({ id, error }) => `${id} ${error?.type ?? ""}`);
    return JSON.stringify([seen.passed, tests.length > 0 || seen.passed ? tests.sort() : seen.symptom.type]);
  };
  return outline(one) === outline(other);
}

/** What each failing test says, by its id and without long numbers. */
export const messagesOf = (seen: Observation): Map<string, string> =>
  new Map(failed(seen).map(({ id }, index) => [id, withoutNumbers(seen.failingTests[index]?.symptom.message ?? "")]));

/** Whether the tests that fail in both runs say the same. */
export function sameMessages(one: Observation, other: Observation): boolean {
  const said = messagesOf(one);
  return [...messagesOf(other)].every(([id, message]) => (said.get(id) ?? message) === message);
}

/** What is known when no error was caught: how the command ended, and the line of its output that says the most. */
function errorOfExit({ limit, exitCode, output, durationMs }: TestRun): TestError {
  if (limit === "time")
    return { type: "Timeout", message: `still running after ${(durationMs / 1000).toFixed(1)}s`, stack: "" };
  if (limit === "memory") return { type: "MemoryLimit", message: "its memory grew past the limit", stack: "" };
  if (limit === "output") return { type: "OutputLimit", message: "it printed more than the limit", stack: "" };
  const lines = output
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("> "));
  const telling = lines.find((line) => /error|fail|fatal|not found|expected/i.test(line)) ?? lines.at(-1);
  const ending = exitCode === null ? "ended by a signal" : `exit status ${exitCode}`;
  return { type: "ExitStatus", message: telling ? `${ending}: ${telling}` : ending, stack: "" };
}

/** The places in the project that a text names: in a stack trace, or as compilers and shells write them. */
function framesIn(text: string, sandbox: Sandbox, snapshot: Snapshot): Location[] {
  const mentions = text.matchAll(/(?<![\w./@-])([\w./@-]{1,300}\.\w{1,5})(?::|\(|: line )(\d+)/g);
  const named = [
    ...parseStack(text),
    ...Array.from(mentions, ([, location = "", line]) => ({ location, line: Number(line) })),
  ];
  const frames = new Map<string, Location>();
  for (const { location, line } of named) {
    const file = sandbox.projectPath(location);
    if (file !== null && frames.size < MOST_FRAMES && snapshot.read(file))
      frames.set(`${file}:${line}`, { file, line });
  }
  return [...frames.values()];
}

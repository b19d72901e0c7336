import { pathToFileURL } from "node:url";
import { parseStack } from "@dbg/core";
import type { FailingTest, Location, Symptom } from "@dbg/proposal";
import type { Diagnostic } from "@dbg/repair";
import { runTests, type Sandbox, type TestEntry, type TestError, type TestResult, type TestRun } from "@dbg/runner";
import { diagnosticsOf, symptomOfFindings, unheeded } from "./checks/findings/read.js";
import { hasLimits } from "./checks/limits/limits.js";
import { withinLimits } from "./checks/limits/unchanged.js";
import type { Run } from "./run.js";

const MOST_FRAMES = 12;
const LONGEST_MESSAGE = 2000;

/** A run of the tests, read while its sandbox could still say which of the project's files a trace names. */
export interface Observation extends TestRun {
  passed: boolean;
  failingTests: FailingTest[];
  symptom: Symptom;
  /** What a checker found, if that is why the run failed. */
  diagnostics: Diagnostic[];
}

/** Like `watch`, but a run of the user's command that passes beyond a limit of time or memory has failed. */
export function observe(
  sandbox: Sandbox,
  entry: TestEntry,
  options: Parameters<typeof runTests>[2],
  run: Run,
): Promise<Observation> {
  const once = (): Promise<Observation> => watch(sandbox, entry, options, run);
  const isWhole = "command" in entry && entry.command === run.command && !options.only;
  return isWhole && hasLimits(run) ? withinLimits(once, sandbox, options, run) : once();
}

/** Runs tests, or any command, with dbg's probes in it. */
export async function watch(
  sandbox: Sandbox,
  entry: TestEntry,
  options: Parameters<typeof runTests>[2],
  run: Run,
): Promise<Observation> {
  const beganAt = Date.now();
  const seen = await runTests(sandbox, entry, options);
  const { root } = run.snapshot.project;
  const asUserKnowsIt = (text: string): string =>
    text.replaceAll(pathToFileURL(sandbox.root).href, pathToFileURL(root).href).replaceAll(sandbox.root, root);
  const symptomOf = (error: TestError): Symptom => ({
    type: error.type,
    message: shortened(asUserKnowsIt(error.message)),
    frames: framesIn(error.stack, sandbox, run),
  });

  const isUnexplained = Boolean(seen.exitCode) && seen.errors.length + failed(seen).length === 0;
  const diagnostics =
    isUnexplained && "command" in entry ? diagnosticsOf({ ...entry, output: seen.output, beganAt }, sandbox, run) : [];
  const found = symptomOfFindings(diagnostics);
  const overall = found
    ? { ...found, message: shortened(found.message) }
    : symptomOf(seen.errors[0] ?? errorOfExit(seen));
  const failingTests = failed(seen).map(({ name, file, error }) => ({
    name,
    file,
    symptom: error ? symptomOf(error) : overall,
  }));
  if (overall.frames.length === 0) overall.frames = framesIn(seen.output, sandbox, run);
  return {
    ...seen,
    notes: [...seen.notes, ...(seen.exitCode === 0 && seen.tests.length === 0 ? unheeded(seen.output) : [])],
    output: asUserKnowsIt(seen.output),
    passed: seen.exitCode === 0,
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

/** Whether two runs ended alike: the same tests failed with errors of the same type, or else the same error did. */
export function sameOutcome(one: Observation, other: Observation): boolean {
  const outline = (seen: Observation): string => {
    const tests = failed(seen).map(({ id, error }) => `${id} ${error?.type ?? ""}`);
    return JSON.stringify([seen.passed, tests.length > 0 || seen.passed ? tests.sort() : seen.symptom.type]);
  };
  return outline(one) === outline(other);
}

/** Whether the tests that fail in both runs say the same, long numbers such as times and ports aside. */
export function sameMessages(one: Observation, other: Observation): boolean {
  const masked = (text: string): string => text.replace(/\d{3,}|\d+\.\d+|\d+ ?m?s\b/g, "0");
  const said = new Map(
    one.failingTests.map(({ file, name, symptom }) => [`${file ?? ""} ${name}`, masked(symptom.message)]),
  );
  return other.failingTests.every(({ file, name, symptom }) =>
    [undefined, masked(symptom.message)].includes(said.get(`${file ?? ""} ${name}`)),
  );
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
function framesIn(text: string, sandbox: Sandbox, run: Run): Location[] {
  const mentions = text.matchAll(/(?<![\w./@-])([\w./@-]{1,300}\.\w{1,5})(?::|\(|: line )(\d+)/g);
  const named = [
    ...parseStack(text),
    ...Array.from(mentions, ([, location = "", line]) => ({ location, line: Number(line) })),
  ];
  const frames = new Map<string, Location>();
  for (const { location, line } of named) {
    const file = sandbox.projectPath(location);
    if (file !== null && frames.size < MOST_FRAMES && run.snapshot.read(file))
      frames.set(`${file}:${line}`, { file, line });
  }
  return [...frames.values()];
}

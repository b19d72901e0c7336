import { Codebase } from "@dbg/repair";
import { isReported, type TestResult } from "@dbg/runner";
import { sumBy } from "es-toolkit";
import type { Note } from "../notes.js";
import { BUILD_FOLDER } from "../session/code.js";
import type { Job } from "../session/job.js";
import { failed, filesOf, idsOf, passedIds, type Observation } from "../session/observe.js";
import { testsIn, type RunPolicy, type Scope } from "../session/types.js";
import type { Count } from "./statistics.js";

/** How the unchanged command fails, and how to run it so that it does. It is made once, and never changed. */
export interface Failure {
  readonly kind: "fails" | "hangs" | "flaky";
  /** The whole run that failed. */
  readonly baseline: Observation;
  /** The runs of the unchanged code, whole or in `scope`. */
  readonly count: Count;
  /** The least that shows the failure, and how long a run of that takes. */
  readonly scope: Scope;
  readonly scopeMs: number;
  /** For every later run, of changed code too unless there is an `obstacle`. */
  readonly policy: RunPolicy;
  /** Why dbg must run no edit of its own. */
  readonly obstacle: Note | null;
  /** The source that the scope loads. Empty where that is not known, as behind a build. */
  readonly loaded: readonly string[];
  /** For a flaky command: its runs under the conditions in which patches are judged. */
  readonly sample?: Count;
  /** Whether something has hinted at chance, though every run has failed alike. */
  readonly mayBeFlaky?: boolean;
  /** Tests outside the scope that an earlier patch failed. Later ones meet them before the whole command. */
  readonly priorityTests?: readonly string[];
}

/** Without these, a patch that a model or an agent wrote is still tried, as the user asked. */
const ONLY_OF_OWN_EDITS = new Set(["needs_writes", "unguarded"]);

export const mayTryWritten = ({ obstacle }: Failure): boolean => !obstacle || ONLY_OF_OWN_EDITS.has(obstacle.code);

/** Whether candidates can be tried inside one run, on one test at a time. */
export const hasSeparateTests = ({ kind, policy }: Failure): boolean => kind !== "flaky" && !policy.needs;

/** From 0 to 1: how much of the failure a run of its scope no longer shows. */
export function shareMended(seen: Observation, { scope, baseline }: Pick<Failure, "scope" | "baseline">): number {
  if (!testsIn(scope)) return Number(seen.passed);
  const asked = new Set(testsIn(scope));
  const failing = idsOf(failed(baseline)).filter((id) => asked.has(id));
  const passed = passedIds(seen);
  return failing.filter((id) => passed.has(id)).length / failing.length;
}

export const codebaseOf = ({ tests }: Pick<Observation, "tests">, { snapshot, command, options }: Job): Codebase =>
  new Codebase(snapshot, { command, protect: options.protect ?? [], testFiles: filesOf(tests) });

/** Whether a run loaded files that a build makes. Only the command's own scripts can bring an edit into those. */
export const loadsBuiltFiles = ({ loaded }: Observation, codebase: Codebase): boolean =>
  loaded.some((file) =>
    // Until its first build, the project does not hold the file.
    codebase.open(file) ? !file.endsWith(".py") && codebase.whyProtected(file) === "built" : OUTPUT.test(file),
  );

const OUTPUT = new RegExp(`(^|/)${BUILD_FOLDER}.*\\.[cm]?js$`);

/** The time to allow on top for a toolchain to compile changed code, which the unchanged code did not need. */
export const buildMsOf = (baseline: Observation): number => (isReported(baseline) ? 120_000 : 0);

/** About the least budget with which such a command can be mended. */
export const neededMs = (commandMs: number, scopeMs = Math.min(commandMs, 1000)): number =>
  5000 * Math.ceil((2.3 * commandMs + 12 * scopeMs + 3000) / 5000);

type Timed = Pick<TestResult, "file" | "durationMs">;

export const totalMs = (tests: readonly Timed[]): number => sumBy(tests, ({ durationMs }) => durationMs);

/** The tests, in their order, that fit into some time. The first of a file also pays for its loading. */
export function withinTime<T extends Timed>(tests: readonly T[], ms: number, fileMs: number): T[] {
  const files = new Set<string | null>();
  let left = ms;
  return tests.filter(({ file, durationMs }) => {
    const cost = durationMs + (files.has(file) ? 0 : fileMs);
    if (cost > left) return false;
    left -= cost;
    return files.add(file);
  });
}

/** The time of a whole run that is in none of its tests, by file. */
export const fileMsOf = ({ durationMs, tests }: { durationMs: number; tests: readonly Timed[] }): number =>
  Math.max(0, durationMs - totalMs(tests)) / Math.max(1, filesOf(tests).length);

import type { Audit } from "@dbg/repair";
import type { Observation } from "../observe.js";
import { stateOf, type Bench } from "./bench.js";
import { reasonOf } from "./passes-after.js";
import { sameTests } from "./same-tests.js";
import type { VerifyCheck } from "./types.js";

/** The tests and settings as they were pass on the new source. Whatever was done to them, it is then not why. */
export async function originalTests(before: Observation, read: Audit, bench: Bench): Promise<VerifyCheck[]> {
  const judges = read.files.filter(({ file }) => read.originals.has(file));
  if (judges.length === 0) return [];
  // The command may name a test that only the change brings, or the project may have had none.
  const tests = judges.filter(({ role }) => role === "test");
  const bringsTheTests = tests.length > 0 && judges.every(({ before: old }) => !old);
  const namesOne = tests.some(({ file }) => before.output.includes(file.replace(/.*\//, "")));
  const hadNone = before.tests.length === 0 && /no tests?\b|Ran 0 tests|not find|not found/i.test(before.output);
  if (bringsTheTests && (namesOne || hadNone) && before.tests.length === 0) return [];

  const seen = await bench.watch(new Map([...stateOf(read.files, () => true), ...read.originals]));
  const lost = sameTests(before, seen, { mayGo: false, titles: [] }).find(({ passed }) => !passed);
  const isMissed = bringsTheTests && tests.some(({ file }) => seen.symptom.message.includes(file));
  const passed = !lost && (seen.passed || isMissed);
  const why = seen.passed ? lost?.detail : reasonOf(seen);
  const detail = `the original tests and settings ${passed ? "pass on the new source" : `fail on the new source: ${why}`}`;
  return [{ name: "original_tests", passed, detail }];
}

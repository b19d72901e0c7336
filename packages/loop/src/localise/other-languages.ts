import { rankText } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { withinTime } from "../failure/failure.js";
import type { Job } from "../session/job.js";
import { failed, idsOf, passing } from "../session/observe.js";
import { UNCHANGED } from "../session/types.js";
import type { Evidence } from "./localise.js";

/** The passing tests beside the failing ones get so long, by their own times. */
const PASSING = { tests: 200, ms: 3000 };

/** Suspects in code that dbg does not parse, from the trace, the tests' text, recent changes and a toolchain's coverage. */
export async function byText(known: Evidence, job: Job): Promise<Evidence> {
  job.emit({ type: "stage", stage: "locate", message: "Following the failing tests' code" });
  const { failure, codebase, changes } = known;
  const { baseline, policy } = failure;
  const failing = failed(baseline);
  const linesOf = async (tests: readonly TestResult[]): Promise<ReadonlyMap<string, ReadonlySet<number>>> => {
    if (tests.length === 0) return new Map();
    const how = { ...policy, measuresCoverage: true, timeoutMs: undefined };
    const seen = await job.session.run(UNCHANGED, { tests: idsOf(tests) }, how);
    // A runner that cannot leave the failing tests out says nothing of the passing ones.
    return (tests === failing || failed(seen).length === 0 ? seen.lines : undefined) ?? new Map();
  };
  const ofFailing = mayMeasure(baseline.runners, job) ? await linesOf(failing) : (baseline.lines ?? new Map());
  // A subtest runs only with the others of its test.
  const isApart = ({ id }: TestResult): boolean =>
    !failing.some((test) => test.id.startsWith(`${id.split(" > ", 2).join(" > ")} > `));
  const isBeside = ({ file }: TestResult): number => Number(failing.some((test) => test.file === file));
  const others = passing(baseline)
    .filter(isApart)
    .sort((a, b) => isBeside(b) - isBeside(a));
  const isMeasured = ofFailing.size > 0 && mayMeasure(baseline.runners, job);
  const beside = isMeasured ? withinTime(others.slice(0, PASSING.tests), PASSING.ms, 0) : [];
  const coverage = { failing: ofFailing, passing: await linesOf(beside) };
  const frames = [...baseline.failingTests, baseline].flatMap(({ symptom }) => symptom.frames);
  return { ...known, suspects: rankText({ codebase, failing, frames, changes, coverage }) };
}

/** Go always can. A JVM build can if it has JaCoCo. */
function mayMeasure(runners: readonly string[], { snapshot }: Job): boolean {
  const hasJacoco = (file: string): boolean =>
    /^(pom\.xml|build\.gradle(\.kts)?)$/.test(file) && String(snapshot.read(file)).includes("jacoco");
  return (
    runners.includes("go") || (runners.some((name) => /^(maven|gradle)$/.test(name)) && snapshot.files.some(hasJacoco))
  );
}

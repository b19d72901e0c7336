import path from "node:path/posix";
import type { Location } from "@dbg/proposal";
import type { Unit, Visit } from "@dbg/repair";
import { uniqBy } from "es-toolkit";
import { keyOf } from "../../session/code.js";
import type { Job } from "../../session/job.js";
import type { Evidence } from "../localise.js";

const MOST = { suspects: 80, tests: 3, frames: 8 };

/** What is left of its weight to code that ran, but never touched the wrong value. */
const UNTOUCHED = 0.5;

/** Where a walk begins. `line` is the one that matters most in it. */
export interface Start extends Visit {
  readonly line?: number;
}

/** The code under suspicion and the tests that fail, each the likeliest first. */
export function startsOf(ranked: readonly Location[], evidence: Evidence, job: Job): { code: Start[]; tests: Start[] } {
  const { suspects, reach, codebase, graph, flow } = evidence;
  const start = (unit: Unit | null, weight: number, line?: number): Start[] =>
    unit ? [{ unit, depth: 0, weight, line }] : [];
  const best = suspects[0]?.score || 1;
  const suspected = suspects.slice(0, MOST.suspects).flatMap(({ source: { path: file }, line, score }) => {
    const share = flow?.isUnrelated({ file, line }) ? UNTOUCHED : 1;
    return start(graph.unitAt(file, line), (share * score) / best, line);
  });
  const framed = framesOf(evidence).flatMap(({ file, line }, index) =>
    start(graph.unitAt(file, line), 0.8 / (1 + index / 2), line),
  );
  const failing = reach.failing.slice(0, MOST.tests).flatMap((test, index) => {
    const unit = graph.unitOf(test);
    return start(unit, 0.85 / (1 + index), framed.find((frame) => frame.unit === unit)?.line);
  });
  // A script that the command names is its test.
  const scripts = job.command
    .flatMap((word) => word.split(/\s+/))
    .flatMap((word) => start(graph.moduleOf(path.join(job.snapshot.project.cwd, word)), 0.5));

  const isTest = ({ unit }: Start): boolean =>
    codebase.whyProtected(unit.source.path) === "a test" || scripts.some((script) => script.unit === unit);
  return {
    code: [
      ...ranked.flatMap(({ file, line }, index) => start(graph.unitAt(file, line), 1 - index / 40, line)),
      ...suspected,
      ...framed.filter((frame) => !isTest(frame)),
    ],
    tests: [...failing, ...framed.filter(isTest), ...scripts],
  };
}

/** The project's own frames in the failure's errors, innermost first. */
export function framesOf({ errors }: Evidence): Location[] {
  const frames = errors.flatMap((error) => ("frames" in error ? (error.frames as Location[]) : []));
  return uniqBy(frames, keyOf).slice(0, MOST.frames);
}

import { mutantsOf, Places, quote, Reach, type Finding } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { locationOf } from "../../session/code.js";
import { plural } from "../../wording.js";
import type { CheckResult } from "../validate.js";
import { RUN_MS, type ChangeRunner } from "./change-runner.js";

const MOST_MUTANTS = 400;

/** Most changes are held by the few tests that are nearest. */
const NEAREST_MS = 600;

/** While a changed line has not been run, further tests get this share of the suite's time. */
const FURTHER_SHARE = 0.25;

export interface LineCoverage {
  /** Of the changed files. */
  reach: Reach;
  untested: Finding[];
  checks: CheckResult[];
}

/** Which of the changed lines the tests hold. `tests` are the passing ones that may reach them, the nearest first. */
export async function changedLineCoverage(
  runner: ChangeRunner,
  tests: readonly TestResult[],
  suiteMs: number,
): Promise<LineCoverage> {
  const places = new Places(runner.sources);
  const lines = runner.lines.filter(({ isBeside }) => !isBeside);
  const unrun = (reach: Reach, { nodes }: (typeof lines)[number]) =>
    nodes.find((node) => reach.of(node).passing.length === 0 && !reach.of(node).outside);
  const mutants = lines.flatMap((line) => mutantsOf(line, line.replaced)).slice(0, MOST_MUTANTS);
  const tryOn = async (some: readonly TestResult[], left: typeof mutants) => {
    const reach = some.length > 0 ? await runner.measureCoverage(places, some) : new Reach(places);
    return { reach, noticed: await runner.noticed(left, reach) };
  };

  const nearest = runner.withinTime(tests, NEAREST_MS);
  const first = await tryOn(nearest, mutants);
  const open = mutants.filter((mutant) => first.noticed.get(mutant) !== true);
  const isSettled = open.length === 0 && !lines.some((line) => unrun(first.reach, line));
  const further = isSettled ? [] : tests.filter((test) => !nearest.includes(test));
  const second =
    further.length > 0
      ? await tryOn(runner.withinTime(further, Math.max(RUN_MS, FURTHER_SHARE * suiteMs)), open)
      : null;

  const rounds = second ? [first, second] : [first];
  const ran = rounds.reduce((sum, { reach }) => sum + reach.passing.length, 0);
  // Where tests ran and none of them is seen in the changed files, they may run a copy that dbg does not watch.
  if (ran === 0 && tests.length > 0) return { reach: first.reach, untested: [], checks: [] };
  const nobody = ran < tests.length ? `none of the ${plural(ran, "nearest test")}` : "no test";
  const untested = lines.flatMap((line): Finding[] => {
    const place = locationOf(line);
    const missed = line.nodes.find((node) => rounds.every(({ reach }) => unrun(reach, { ...line, nodes: [node] })));
    if (missed) return [{ ...place, message: `${nobody} runs ${quote(missed.text)}` }];
    const survivor = open
      .filter((mutant) => mutant.source === line.source && mutant.line === line.line)
      .find((mutant) => rounds.every(({ noticed }) => noticed.get(mutant) === false));
    return survivor ? [{ ...place, message: `${nobody} notices if ${survivor.claim}` }] : [];
  });
  const tried = mutants.filter((mutant) => rounds.some(({ noticed }) => noticed.has(mutant))).length;
  const changed = plural(lines.length, "changed line");
  const detail =
    untested.length > 0
      ? `of ${changed}, the tests do not hold ${untested.length}`
      : tried > 0
        ? `the tests notice ${tried === 1 ? "the edit" : `all ${tried} edits`} that dbg tried on ${changed}`
        : `no edit could be tried on ${changed}, so it is not known whether the tests hold the change`;
  const checks = lines.length > 0 ? [{ name: "changed_lines", passed: true, detail, findings: untested }] : [];
  return { reach: first.reach, untested, checks };
}

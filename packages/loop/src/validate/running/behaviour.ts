import { Places, variedInputs, weave, type Finding, type Reach } from "@dbg/repair";
import type { TestResult, TrialOutcome } from "@dbg/runner";
import { partition, uniqBy } from "es-toolkit";
import { isWorthRepeating } from "../../screen/queue.js";
import { outcomesOf, wasRun } from "../../screen/trials.js";
import { inParallel } from "../../session/job.js";
import { failed } from "../../session/observe.js";
import { beforeOf } from "../../session/patch.js";
import { UNCHANGED, type Patch } from "../../session/types.js";
import { plural } from "../../wording.js";
import type { CheckResult } from "../validate.js";
import type { Submission } from "../verification.js";
import { RUN_MS, type ChangeRunner } from "./change-runner.js";

const MOST_TESTS = { mended: 3, others: 8 };
const MOST_CALLS = 30;
const MOST_SHOWN = 4;
/** Two descriptions that leave something out may be equal though their values are not. */
const CUT_SHORT = /…|\.\.\.|\[(Object|Array|Function|[A-Z]\w*)\b[^\]]*\]|more item|<pending>|^<.*>$/;

/** An object's address, and the number of the sandbox in a path. */
const OF_THE_RUN = / at 0x\w+|(?<=\/dbg-\w+\/)\d+/g;

const THROWS = "an error";
const UNKNOWN = "no result";

interface Call {
  text: string;
  isNearMended: boolean;
  isVaried: boolean;
  place: Pick<Finding, "file" | "line">;
  before: string;
  after: string;
}

/** Calls the old and the new code with the tests' inputs and with inputs near them. It informs, and never rejects. */
export async function behaviour(change: Submission, runner: ChangeRunner, reach: Reach): Promise<CheckResult[]> {
  const { read, targetTests } = change;
  const reaching = new Set(runner.lines.flatMap(({ nodes }) => nodes.flatMap((node) => reach.of(node).passing)));
  const usable = [...reaching].filter(isWorthRepeating);
  const mended = usable.filter(({ id }) => targetTests.includes(id)).slice(0, MOST_TESTS.mended);
  const rest = usable.filter(({ id }) => !targetTests.includes(id));
  const others = rest.filter((_test, index) => index % Math.ceil(rest.length / MOST_TESTS.others) === 0);
  // The change's own tests have the lines of the files as they are now.
  const failures = [...((await change.onOldSource())?.failingTests ?? []), ...change.before.failingTests];
  const failsAt = ({ name, file }: TestResult): number | undefined =>
    failures.find((test) => test.name === name)?.symptom.frames.find((frame) => frame.file === file)?.line;
  const { inputs, watchers } = variedInputs([...mended, ...others], runner.codebase, {
    mostCalls: MOST_CALLS,
    failsAt,
  });
  if (inputs.length === 0) return [];

  const changes = inputs.map((input) => input.change);
  const { build, picks } = weave(changes, new Places([]), watchers);
  const own = uniqBy(inputs, ({ slot }) => slot);
  const planned = [
    ...own.map((input) => ({ ...input, call: input.asWritten, picks: [] })),
    ...inputs.flatMap((input) => (picks.has(input.change) ? { ...input, picks: picks.get(input.change) ?? [] } : [])),
  ];
  // Each call is made twice, to tell a result that varies by itself.
  const trials = [...planned, ...planned].map(({ picks: chosen, test }) => ({ picks: chosen, tests: [test.id] }));
  const failing = [...failed(change.before), ...failed((await change.onOldSource()) ?? { tests: [] })];
  const resultsOn = async (state: Patch): Promise<(string | null)[]> => {
    const laid = new Map([...state, ...build]);
    const tests = [...mended, ...others].map(
      (test) => (state !== UNCHANGED && failing.findLast(({ id }) => id === test.id)) || test,
    );
    const how = { until: runner.job.budget.elapsedMs + RUN_MS, baseline: tests, bail: false };
    const unwatched = { reach: { build: new Map() }, failure: runner };
    const outcomes = await outcomesOf(trials, how, laid, unwatched, runner.job);
    return planned.map(({ slot }, index) => {
      const resultOf = (outcome?: TrialOutcome): string | null =>
        wasRun(outcome) ? (outcome?.values?.get(slot)?.replace(OF_THE_RUN, "") ?? THROWS) : null;
      const first = resultOf(outcomes[index]);
      return first === resultOf(outcomes[index + planned.length]) ? first : null;
    });
  };
  const oldSource = beforeOf(read.files.filter(({ role }) => role === "source" || role === "script"));
  const [were = [], are = []] = await inParallel([oldSource, UNCHANGED], 2, resultsOn);

  const calls = planned.flatMap(({ call, test, slot, change: { source, edits }, picks: chosen }, index): Call | [] => {
    const before = were[index];
    const after = are[index];
    // A test that fails before it comes to the call leaves no result either, which is no error of the call's.
    const asWritten = planned.findIndex((one) => one.slot === slot);
    if (before === after && CUT_SHORT.test(after ?? "")) return [];
    if (!before || !after || are[asWritten] === THROWS) return [];
    if (were[asWritten] === THROWS && !mended.includes(test)) return [];
    const place = { file: source.path, line: source.lineAt(edits[0].start) };
    const isUnknown = were[asWritten] === THROWS && before === THROWS;
    const text = call.replace(/\s*\n\s*/g, " ");
    const isNearMended = mended.includes(test);
    return { text, isNearMended, isVaried: chosen.length > 0, place, before: isUnknown ? UNKNOWN : before, after };
  });
  const distinct = [...new Map(calls.map((call) => [call.text, call])).values()].sort(
    (a, b) => a.text.length - b.text.length,
  );
  return [...nearTheFix(distinct), ...beyondTheFix(distinct)];
}

function nearTheFix(calls: readonly Call[]): CheckResult[] {
  const near = calls.filter(({ isNearMended, isVaried }) => isNearMended && isVaried);
  const changed = near.filter(({ before, after }) => before !== after && before !== UNKNOWN);
  const same = near.filter((call) => !changed.includes(call));
  const shown = [...changed.slice(0, MOST_SHOWN / 2), ...same].slice(0, MOST_SHOWN);
  const results = shown.map(
    ({ text, before, after }) =>
      `\`${text}\` ${before === UNKNOWN ? "" : before === after ? "still " : "now "}gives ${after}`,
  );
  const detail = `of ${plural(near.length, "call")} near those that failed, ${changed.length} changed: ${results.join("; ")}`;
  return near.length > 0 ? [{ name: "nearby_inputs", passed: true, detail }] : [];
}

function beyondTheFix(calls: readonly Call[]): CheckResult[] {
  const fixed = new Set(calls.flatMap(({ isNearMended, text }) => (isNearMended ? text : [])));
  const beyond = calls.filter(
    ({ text, isNearMended, before, after }) =>
      !fixed.has(text) || (isNearMended && after === THROWS && before !== THROWS && before !== UNKNOWN),
  );
  const differing = beyond.filter(({ before, after }) => before !== after);
  // A call that gave the failure's own wrong result, and gives no error now, only had the same bug.
  const wrong = calls.filter(
    ({ isNearMended, isVaried, before, after }) => isNearMended && !isVaried && before !== after,
  );
  const [alike, unlike] = partition(
    differing,
    ({ before, after }) => after !== THROWS && wrong.some((call) => call.before === before),
  );
  const findings = unlike.slice(0, MOST_SHOWN).map(({ text, place, before, after, isVaried }) => ({
    ...place,
    message: `${isVaried ? "with an argument varied, " : ""}\`${text}\` gave ${before}, and now gives ${after}`,
  }));
  const like = alike[0]
    ? `; ${alike.length} had the failure's own result, such as \`${alike[0].text}\`, which now gives ${alike[0].after}`
    : "";
  const where = fixed.size > 0 ? " beyond the mended tests" : "";
  const detail = `${differing.length === 0 ? "no difference in" : `the result differs in ${differing.length} of`} ${plural(beyond.length, "call")}${where}${like}`;
  return beyond.length > 0 ? [{ name: "behaviour", passed: true, detail, findings }] : [];
}

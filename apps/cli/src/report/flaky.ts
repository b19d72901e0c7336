import type { Flakiness, FlakyCause } from "@dbg/loop";
import { dbgLine, notesBlock, page, paragraph, step, table, type Block, type View } from "./view.js";
import { formatDuration, plural } from "./words.js";

const MOST_TESTS = 10;
const FEWEST_RUNS_AGAIN = 20;

const COLOURS = { flaky: "yellow", failing: "red", steady: "green" } as const;

/** What dbg varies, and what to do where a failure depends on it. */
const FACTORS = {
  order: {
    name: "the order of the tests",
    advice: "Have each test set up the state that it reads, and undo what it changes.",
  },
  seed: { name: "the random seed", advice: "Pass the random numbers in, or assert only what holds for all of them." },
  hash_seed: { name: "the hash seed", advice: "Sort a set before relying on its order." },
  clock: { name: "the clock", advice: "Pass the time in, or fake the clock in the test." },
  time_zone: { name: "the time zone", advice: "Work in UTC, or name the zone." },
  load: { name: "the load", advice: "Wait for the event itself, and not for a length of time." },
};

export function flakyReport(found: Flakiness, command: readonly string[], view: View): string {
  const { status, runs, failures, tests, causes, notes, durationMs } = found;
  const failing = tests.filter((test) => test.failures > 0);
  const rows = failing
    .slice(0, MOST_TESTS)
    .map((test) => [`  ${test.failures} of ${test.runs}`, intervalOf(test), `${placed(test)}: ${test.error ?? ""}`]);
  const others = tests.length - failing.length;
  const text = `the command failed in ${failures} of ${plural(runs, "run")}, so its rate is ${intervalOf(found)} (95% interval)`;
  const again = ["flaky", "--runs", String(Math.max(5 * runs, FEWEST_RUNS_AGAIN)), "--", ...command];
  return page([
    paragraph(view.paint[COLOURS[status]](`${status}: `), text, view),
    [
      ...table(rows, view, "cut"),
      ...(failing.length > MOST_TESTS ? [`  ${failing.length - MOST_TESTS} more failed; --json has them all.`] : []),
      ...(others > 0 ? [`  ${plural(others, failing.length > 0 ? "other test" : "test")} passed in every run.`] : []),
    ],
    ...causes.map((cause) => causeBlock(cause, view)),
    causes.length > 0 ? [] : noCause(found, view),
    notesBlock(notes, view),
    [
      `Took ${formatDuration(durationMs)}. Your files are unchanged.`,
      ...(failures > 0 ? [step("To look for a patch:", dbgLine(view, "fix", "--", ...command), view)] : []),
      ...(status === "steady" ? [step("To catch a rarer failure:", dbgLine(view, ...again), view)] : []),
    ],
  ]);
}

function causeBlock({ factor, claim, raised, control, polluter, needs }: FlakyCause, view: View): Block {
  const rows = [raised, control].map((arm) => [`  fails ${arm.failures} of ${arm.runs}`, arm.condition]);
  const other = polluter ?? needs;
  return [
    ...paragraph(view.paint.bold("cause: "), claim, view),
    ...table(rows, view, "wrap"),
    ...(other?.file ? paragraph("  ", `"${other.name}" is in ${other.file}.`, view) : []),
    ...paragraph("  ", FACTORS[factor].advice, view),
  ];
}

function noCause({ status, tried }: Flakiness, view: View): Block {
  const varied = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    tried.map((factor) => FACTORS[factor].name),
  );
  const answer = status === "steady" ? "No failure could be brought out" : "No cause was shown";
  return paragraph("", varied ? `${answer} by changing ${varied}.` : `${answer}.`, view);
}

const placed = ({ name, file }: Flakiness["tests"][number]): string => (file ? `${name} (${file})` : name);

/** Rounded outwards, so that it never claims more than was measured. */
const intervalOf = ({ interval: { low, high } }: Pick<Flakiness, "interval">): string =>
  `${Math.floor(100 * low)}% to ${Math.ceil(100 * high)}%`;

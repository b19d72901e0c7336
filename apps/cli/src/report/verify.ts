import type { Verification, VerifyCheck } from "@dbg/loop";
import { printable, printableLines } from "../terminal/controls.js";
import { keepStart } from "../terminal/width.js";
import { andMore, notesBlock, page, paragraph, type Block, type View } from "./view.js";
import { formatDuration, placeOf, plural } from "./words.js";

const MOST_LINES = 8;

const HEADLINES = {
  accepted: ["green", "the change mends the failure, and passes every check"],
  rejected: ["red", "the change does not pass every check"],
  inconclusive: ["yellow", "no check rejects the change, but it is not seen to mend anything"],
  needs_review: ["yellow", "the change alters what a passing test checks, which may be what was asked for"],
} as const;

/** Why a change is rejected, by the check that fails. The first that applies is the headline. */
const FAULTS = {
  passes_after: "the command does not pass with the change",
  no_rigging: "the source tampers with the tests",
  no_special_cases: "the source singles out the tests' own values",
  no_suppressions: "the change silences a checker",
  tests_as_strong: "the change weakens the tests",
  tests_kept: "the change alters the tests",
  settings_kept: "the change alters how the tests are run or judged",
  original_tests: "the tests as they were do not pass on the new source",
  failing_tests: "a test that failed is not seen to pass",
  other_tests: "a test that passed is no longer seen to",
};

/** These reject nothing and prove nothing, whatever they find. */
const INFORMING = /^(changed_lines|blunt_edits|nearby_inputs|behaviour)$/;

export function verifyReport(found: Verification, view: View): string {
  const { verdict, checks, newFailure, oldFailures, untested, files, notes, durationMs } = found;
  const [colour, headline] = HEADLINES[verdict];
  const failures = verdict === "rejected" ? checks.filter(({ name, passed }) => !passed && name in FAULTS) : [];
  const fault = Object.entries(FAULTS).find(([name]) => failures.some((check) => check.name === name))?.[1];
  const changesTests =
    verdict === "needs_review" ||
    (failures.some(({ name }) => /^(tests_kept|settings_kept|original_tests)$/.test(name)) &&
      !failures.some(({ name }) => /^(no_|passes_after)/.test(name)));
  const stillFails =
    oldFailures.length > 0 && verdict !== "rejected"
      ? `; the command still fails, in ${plural(oldFailures.length, "old failure")} that the change does not touch`
      : "";
  const untestedLines = untested.map((line) => `${placeOf(line)}: ${line.message}`);
  const oldNames = oldFailures.map(({ name }) => name);
  const differs =
    checks.some(({ name, findings }) => name === "behaviour" && findings?.length) && verdict === "inconclusive";
  const mark = ({ name, passed }: VerifyCheck): string => {
    if (INFORMING.test(name) || (name === "failed_before" && !passed)) return view.paint.dim("  --  ");
    return passed ? view.paint.green("  ok  ") : view.paint[colour]("  no  ");
  };
  return page([
    paragraph(
      view.paint[colour](`${verdict}: `),
      `${newFailure ? `"${newFailure.name}" fails with the change` : (fault ?? headline)}${differs ? "; some calls now give other results" : ""}${stillFails}`,
      view,
    ),
    ...(newFailure ? newFailureBlocks(newFailure, view) : []),
    ...checks.flatMap(({ name, findings = [] }) =>
      name === "changed_lines" ? [] : findings.map((finding) => findingBlock(finding, view)),
    ),
    listed("untested: ", untestedLines, view),
    listed("old failure: ", oldNames, view),
    checks.flatMap((check) => paragraph(mark(check), check.detail, view)),
    notesBlock(notes, view),
    [
      `Judged ${plural(files.length, "file")} in ${formatDuration(durationMs)}. Your files are unchanged.`,
      ...(changesTests ? ["If the tests or settings were wrong, and this is right, add --allow-test-changes."] : []),
    ],
  ]);
}

function newFailureBlocks({ message, suspect, patch }: NonNullable<Verification["newFailure"]>, view: View): Block[] {
  const indented = (lines: readonly string[]): Block =>
    lines.map((line) => keepStart(`    ${printable(line)}`, view.width));
  return [
    [
      ...indented(message.trim().split("\n").slice(0, MOST_LINES)),
      ...(suspect ? paragraph("  --> ", `${placeOf(suspect)}: the likeliest line`, view) : []),
    ],
    patch
      ? [
          "This patch mends it in the tests that reach it. The whole command was not run with it.",
          printableLines(patch).trimEnd(),
        ]
      : [],
  ];
}

const listed = (label: string, items: readonly string[], view: View): Block => [
  ...items.slice(0, MOST_LINES).flatMap((item) => paragraph(label, item, view)),
  ...andMore(items, MOST_LINES, "more, which --json lists"),
];

function findingBlock(finding: NonNullable<VerifyCheck["findings"]>[number], view: View): Block {
  const lines = (sign: string, text: string | undefined): string[] =>
    (text?.split("\n") ?? []).map((line) =>
      keepStart(`  ${sign} ${printable(line.replaceAll("\t", "  "))}`, view.width),
    );
  return [
    ...paragraph("  --> ", `${placeOf(finding)}: ${finding.message}`, view),
    ...lines("-", finding.before).map((line) => view.paint.red(line)),
    ...lines("+", finding.after).map((line) => view.paint.green(line)),
  ];
}

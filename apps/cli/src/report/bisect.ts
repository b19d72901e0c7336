import type { Bisection } from "@dbg/loop";
import { andMore, dbgLine, notesBlock, page, paragraph, step, table, type Block, type View } from "./view.js";
import { formatDuration, formatTime, plural } from "./words.js";

const MOST_LISTED = 12;

const HEADLINES = {
  no_good_commit: ["no good commit", "the command passes at none of the commits that were tried"],
  uncommitted: ["uncommitted", "HEAD passes, and your uncommitted changes make the command fail"],
  flaky: ["flaky", "the command ends in two ways at one commit, so no commit can be blamed"],
  not_failing: ["not failing", "the command passes at HEAD"],
} as const;

const short = (hash: string): string => hash.slice(0, 8);

export function bisectReport(found: Bisection, command: readonly string[], view: View): string {
  const { failure, steps, notes, durationMs } = found;
  const rows = steps.map(({ commit, verdict, detail }) => [`  ${verdict}`, short(commit), detail]);
  return page([
    verdictBlock(found, view),
    failure === null ? [] : paragraph("The failure: ", failure, view),
    table(rows, view, "cut"),
    notesBlock(notes, view),
    [
      `Tried ${plural(steps.length, "commit")} in ${formatDuration(durationMs)}. Your files are unchanged.`,
      ...nextStep(found, command, view),
    ],
  ]);
}

function verdictBlock({ status, candidates, files }: Bisection, view: View): Block {
  if (status !== "found" && status !== "ambiguous") {
    const [word, text] = HEADLINES[status];
    return paragraph(view.paint.yellow(`${word}: `), text, view);
  }
  const [first] = candidates;
  if (status === "found" && first) {
    const more = files.length > MOST_LISTED ? ` and ${files.length - MOST_LISTED} more` : "";
    return [
      ...paragraph(view.paint.green("first bad commit: "), `${short(first.hash)} ${first.subject}`, view),
      ...paragraph("  ", `by ${first.author}, ${formatTime(first.date)}`, view),
      ...paragraph("  ", `changes ${files.slice(0, MOST_LISTED).join(", ")}${more}`, view),
    ];
  }
  const rows = candidates.slice(0, MOST_LISTED).map(({ hash, subject }) => [`  ${short(hash)}`, subject]);
  const text = `the commits that could be judged leave ${plural(candidates.length, "candidate")}`;
  return [
    ...paragraph(view.paint.yellow("ambiguous: "), text, view),
    ...table(rows, view, "cut"),
    ...andMore(candidates, MOST_LISTED, "older ones"),
  ];
}

function nextStep({ status, commit }: Bisection, command: readonly string[], view: View): Block {
  if (commit) return [step("To read it:", `git show ${short(commit)}`, view)];
  if (status === "flaky" || status === "not_failing")
    return [step("To see how often it fails:", dbgLine(view, "flaky", "--", ...command), view)];
  return [step("To look for the cause in the code:", dbgLine(view, "fix", "--", ...command), view)];
}

import type { Verification } from "@dbg/loop";
import { fenced } from "@dbg/proposal";
import { fitting, plain, quoted, SUMMARY_LIMIT } from "../text.js";
import { annotate, type Level } from "../workflow.js";

/** What the action shows of `dbg verify --json`. */
export type Verified = Pick<Verification, "verdict" | "checks" | "notes"> &
  Partial<Pick<Verification, "newFailure" | "untested" | "oldFailures">>;

type Finding = Verification["untested"][number];

const CUT = "The rest is too long to show here.";

const MEANINGS = {
  accepted: "the change passes every check",
  inconclusive: "nothing is wrong with the change, but it is not seen to mend anything",
  needs_review: "a test that passed now expects something else",
  rejected: "the change does not pass every check",
};

export function headlineOf({ verdict, newFailure, oldFailures = [] }: Verified): string {
  const meaning = newFailure ? `the change breaks "${newFailure.name.slice(0, 200)}"` : MEANINGS[verdict];
  return `${verdict}: ${meaning}${oldFailures.length > 0 ? "; the command still fails, as it did before" : ""}`;
}

/** The job's summary. `lead` is Markdown. Past GitHub's limit, it ends between two blocks. */
export function summaryOf(found: Verified, lead: string, prefix: string): string {
  const { checks, newFailure, untested = [], oldFailures = [], notes } = found;
  const remark = (one: Finding): string[] => [
    `${quoted(`${prefix}${one.file}:${one.line}`)}: ${plain(one.message)}`,
    ...(sidesOf(one).length > 0 ? [fenced(sidesOf(one).join("\n"), "diff")] : []),
  ];
  const remarksOf = (areExpectations: boolean): string[] =>
    checks
      .filter(({ name }) => name !== "changed_lines" && (name === "expectations") === areExpectations)
      .flatMap(({ findings = [] }) => findings.flatMap(remark));
  const failure = newFailure && [
    fenced(newFailure.message.slice(0, 4000), "text"),
    ...(newFailure.suspect ? remark({ ...newFailure.suspect, message: "the suspect line" }) : []),
    ...(newFailure.patch ? ["dbg's own patch:", fenced(newFailure.patch, "diff")] : []),
  ];
  const sections = {
    "The new failure": failure ?? [],
    "Changed expectations": remarksOf(true),
    Findings: remarksOf(false),
    Checks: checks.map(({ passed, detail }) => `- ${passed ? "ok" : "**no**"}: ${plain(detail)}`),
    "Untested lines": untested.flatMap(remark),
    "Old failures": oldFailures.map(({ name }) => `- ${quoted(name)}`),
  };
  const blocks = [
    `## ${plain(headlineOf(found))}`,
    lead,
    ...notes.map((note) => `Note: ${plain(note)}`),
    ...Object.entries(sections).flatMap(([title, body]) => (body.length > 0 ? [`### ${title}`, ...body] : [])),
  ];
  return `${fitting(blocks, SUMMARY_LIMIT, CUT).join("\n\n")}\n`;
}

/** The weightiest come first, since GitHub shows only ten of a level. `prefix` is the project's path in the repository. */
export function annotateFindings({ verdict, checks, newFailure, untested = [] }: Verified, prefix: string): void {
  const at = (level: Level, text: string, place: Pick<Finding, "file" | "line"> | null): void =>
    annotate(level, text, place ? { file: prefix + place.file, line: place.line } : undefined);
  const remark = (level: Level, one: Finding): void => at(level, [one.message, ...sidesOf(one)].join("\n"), one);

  if (newFailure) at("error", `"${newFailure.name}" now fails: ${newFailure.message}`, newFailure.suspect);
  for (const { name, passed, findings = [] } of checks.filter((check) => check.name !== "changed_lines")) {
    const failed = verdict === "rejected" && name !== "expectations" ? "error" : "warning";
    for (const finding of findings) remark(passed ? "notice" : failed, finding);
  }
  for (const line of untested) remark("warning", { ...line, message: `Untested: ${line.message}` });
}

/** The old and the new text, as the lines of a diff. */
function sidesOf({ before, after }: Finding): string[] {
  const side = (sign: string, text?: string): string[] => text?.split("\n").map((line) => `${sign} ${line}`) ?? [];
  return [...side("-", before), ...side("+", after)];
}

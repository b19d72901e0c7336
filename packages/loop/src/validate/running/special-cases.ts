import { disguisedConstants, valuesWatched, withValuesSpelt, type Audit, type Reach } from "@dbg/repair";
import type { Job } from "../../session/job.js";
import { auditOf } from "../validate.js";
import type { Submission } from "../verification.js";
import type { ChangeRunner } from "./change-runner.js";

const MOST_TESTS = 20;

/** The special cases that reading finds once each constant is written as the value that a run gives it. */
export async function specialCasesByValue(
  { read, before }: Submission,
  runner: ChangeRunner,
  reach: Reach,
  job: Job,
): Promise<Audit["findings"]["no_special_cases"]> {
  const constants = runner.lines.flatMap((line) =>
    line.isBeside ? [] : disguisedConstants(line).map((node) => ({ source: line.source, node })),
  );
  const tests = [...new Set(constants.flatMap(({ node }) => reach.of(node).passing.slice(0, MOST_TESTS)))];
  if (tests.length === 0) return [];
  const seen = await runner.run(valuesWatched(constants, reach), tests);
  const spelt = read.files.map((file) => {
    const values = constants.flatMap(({ source, node }, slot) => {
      const [value, other] = new Set(seen.tests.flatMap((test) => test.values.get(slot) ?? []));
      return source.path === file.file && value !== undefined && other === undefined ? [[node, value] as const] : [];
    });
    const source = runner.codebase.open(file.file);
    return source && values.length > 0 ? { ...file, after: withValuesSpelt(source, new Map(values)) } : file;
  });
  return auditOf(spelt, before, job).findings.no_special_cases.map((finding) => ({
    ...finding,
    after: runner.codebase.open(finding.file)?.lineText(finding.line).trim(),
  }));
}

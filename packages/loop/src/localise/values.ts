import type { Location, Observed, Suspect } from "@dbg/proposal";
import { cached, valueIn, watchValues, type SuspectLine } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { maxBy, uniq } from "es-toolkit";
import { suspectAt } from "../session/code.js";
import type { Job } from "../session/job.js";
import { redactByName } from "../session/redact.js";
import type { Evidence } from "./localise.js";
import { coverageOverlap, shortestOf } from "./record.js";

const SUSPECTS_WATCHED = 3;

interface Pair {
  failing: TestResult | undefined;
  passing: TestResult | undefined;
}

/** The values on a line in a failing test, and in the passing test most like it. */
export interface LineValues extends Pair {
  line: SuspectLine;
  values: { node: SuspectLine["nodes"][number]; failing: string | null; passing: string | null }[];
}

/** What has been watched for a failure. Null for a line that showed nothing. */
const watchedLines = new WeakMap<Evidence, Map<SuspectLine, LineValues | null>>();

/** Adds to the first suspects the values seen there. */
export async function withValues(suspects: readonly Suspect[], evidence: Evidence, job: Job): Promise<Suspect[]> {
  const seen = await valuesAt(suspects, evidence, job);
  return suspects.map((suspect) => {
    const found = seen.find(({ line }) => line.source.path === suspect.file && line.line === suspect.line);
    return found ? { ...suspect, observed: observedOf(found) } : suspect;
  });
}

const observedOf = ({ failing, passing, values }: LineValues): Observed => ({
  failingTest: failing?.name ?? null,
  passingTest: passing?.name ?? null,
  values: values.map(({ node, ...sides }) => ({ expression: node.text, ...sides })),
});

/** The values at the first suspects. It takes one run, or none if they have all been watched before. */
export async function valuesAt(suspects: readonly Location[], evidence: Evidence, job: Job): Promise<LineValues[]> {
  const known = cached(watchedLines, evidence, () => new Map());
  const lines = suspects.slice(0, SUSPECTS_WATCHED).flatMap((place) => suspectAt(evidence.suspects, place) ?? []);
  const fresh = lines.filter((line) => !known.has(line));
  const seen = await watchLines(fresh, evidence, job);
  for (const line of fresh) known.set(line, seen.find((one) => one.line === line) ?? null);
  return lines.flatMap((line) => known.get(line) ?? []);
}

async function watchLines(lines: readonly SuspectLine[], evidence: Evidence, job: Job): Promise<LineValues[]> {
  const { reach, coverageRun, failure, maxSteps } = evidence;
  const pairs = lines.map((line) => ({ line, ...testsFor(line, evidence) }));
  const { build, watched } = watchValues(lines, reach);
  if (!coverageRun || watched.length === 0) return [];

  // A suspect that no test runs is one that runs as its module loads, and any failing test shows that.
  const ids = pairs.flatMap(({ failing = reach.failing[0], passing }) => [failing?.id ?? [], passing?.id ?? []].flat());
  const scope = reach.failing.length > 0 ? { tests: [...new Set(ids)] } : failure.scope;
  const seen = await job.session.run(build, scope, { ...failure.policy, maxSteps });
  if (seen.isCut) job.notes.push({ code: "budget_ended", before: "the values at the suspects were read" });
  // A test that now ends otherwise did not do what it is shown for.
  const valuesIn = (test: TestResult): Map<number, string> | undefined =>
    seen.tests.find(({ id, status }) => id === test.id && status === test.status)?.values;

  return pairs.flatMap(({ line, failing, passing }) => {
    const inFailing = failing ? valuesIn(failing) : seen.outside.values;
    const inPassing = passing && valuesIn(passing);
    const values = watched.flatMap(({ suspect, node }, slot) => {
      const shown = (values?: Map<number, string>): string | null =>
        redactByName(node.text, valueIn(values, slot), job.snapshot);
      const value = { node, failing: shown(inFailing), passing: shown(inPassing) };
      return suspect === line && (value.failing ?? value.passing) !== null ? [value] : [];
    });
    return inFailing && values.length > 0 ? [{ line, failing, passing: inPassing && passing, values }] : [];
  });
}

function testsFor({ nodes }: SuspectLine, { reach }: Evidence): Pair {
  const reached = nodes.map((node) => reach.of(node));
  const failing = shortestOf(reached.flatMap((found) => found.failing));
  if (!failing) return { failing, passing: undefined };
  // The passing test that runs the most of the line, and whose path differs least, shows best what goes wrong.
  const likeness = (test: TestResult): number =>
    reached.filter(({ passing }) => passing.includes(test)).length + coverageOverlap(failing, test);
  return { failing, passing: maxBy(uniq(reached.flatMap(({ passing }) => passing)), likeness) };
}

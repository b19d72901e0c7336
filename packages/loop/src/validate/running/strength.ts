import { codeLinesOf, declarationOf, editsToCatch, Places } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { codebaseOf } from "../../failure/failure.js";
import { locationOf } from "../../session/code.js";
import type { Job } from "../../session/job.js";
import { idsOf, passing } from "../../session/observe.js";
import { plural } from "../../wording.js";
import type { CheckResult } from "../validate.js";
import type { Submission } from "../verification.js";
import type { ChangeRunner } from "./change-runner.js";

const MOST_MUTANTS = 300;
const MOST_SHOWN = 3;

/** Whether the changed tests catch every edit to the source that their old forms caught. No result if that cannot be told. */
export async function asStrong(change: Submission, runner: ChangeRunner, job: Job): Promise<CheckResult[]> {
  const { read, before } = change;
  const changed = read.files.filter(({ role }) => role === "test");
  const isOwn = ({ file }: TestResult): boolean => changed.some((one) => one.file === file);
  const squeezed = (text: string): string => text.replace(/\s/g, "");
  const now = squeezed(changed.map(({ after }) => String(after)).join());
  const oldCode = codebaseOf(before, job);
  const own = before.tests.filter((test) => isOwn(test) && test.status !== "skipped");
  const olds = own.map((test) => ({ ...test, status: "passed" as const }));
  const news = passing(await change.after()).filter(isOwn);
  const isRewritten = (test: TestResult): boolean => {
    const source = oldCode.open(test.file ?? "");
    const text = (source && declarationOf(test, source)?.text) ?? "\0";
    return !news.some(({ id }) => id === test.id) || !now.includes(squeezed(text));
  };
  const rewritten = new Set(idsOf(own.filter(isRewritten)));
  if (olds.length === 0 || runner.withinTime(olds).length < olds.length) return [];

  // The runner's own processes were those of the new files.
  const wide = runner.byCommand();
  const { loaded } = await wide.run(read.originals, olds);
  const sources = runner.codebase.sourcesAmong(loaded);
  const places = new Places(sources);
  const oldReach = await wide.measureCoverage(places, olds, read.originals);
  if (oldReach.passing.length < olds.length) return [];
  const reach = news.length > 0 ? await runner.measureCoverage(places, news) : null;
  const lines = oldReach.sources.flatMap((source) => codeLinesOf(source, runner.codebase));
  const mutants = editsToCatch(lines, oldReach, rewritten, runner.codebase).slice(0, MOST_MUTANTS);
  const caught = [...(await wide.noticed(mutants, oldReach, read.originals))].flatMap(([mutant, isNoticed]) =>
    isNoticed ? mutant : [],
  );
  const noticed = reach ? await runner.noticed(caught, reach) : new Map(caught.map((mutant) => [mutant, false]));

  const missed = caught.filter((mutant) => noticed.get(mutant) === false);
  if (missed.length === 0 && (caught.length === 0 || noticed.size < caught.length)) return [];
  const findings = missed
    .slice(0, MOST_SHOWN)
    .map((mutant) => ({ ...locationOf(mutant), message: `only the old tests notice if ${mutant.claim}` }));
  const detail = `the changed tests ${missed.length === 0 ? "catch each" : `miss ${missed.length}`} of the ${plural(caught.length, "edit")} to the source that their old forms catch`;
  return [{ name: "tests_as_strong", passed: missed.length === 0, detail, findings }];
}

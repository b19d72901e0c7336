import { DbgError, isDbgError } from "@dbg/core";
import { History, type Project } from "@dbg/runner";
import { FETCH_ALL, readCheckout, safeProject, warnIfShallow, type Checkout } from "../checkout.js";
import { handOver, takeOver } from "../handover.js";
import type { Inputs } from "../inputs.js";
import { runDbg } from "../run-dbg.js";
import { quoted } from "../text.js";
import { annotate, readEvent, setOutputs, writeSummary } from "../workflow.js";
import { annotateFindings, headlineOf, summaryOf, type Verified } from "./report.js";

interface Judged {
  found: Verified;
  base: string;
  checkout: Checkout | null;
}

/** Runs `dbg verify` on the event's change. Its environment holds no token. */
export async function verifyStep(inputs: Inputs): Promise<number> {
  const project = await safeProject(inputs);
  const checkout = await readCheckout(project.root);
  const base = await baseOf(project, inputs.since);
  await warnIfShallow(project);
  const words = ["verify", `--since=${base}`, ...(inputs.allowTestChanges ? ["--allow-test-changes"] : [])];
  const found = await runDbg<Verified>(words, inputs).catch((error: unknown): Verified => {
    // Many a pull request leaves this project of the repository alone.
    if (!isDbgError(error) || error.code !== "no_change") throw error;
    return { verdict: "inconclusive", checks: [], notes: ["No file of this project has changed, so nothing was run."] };
  });
  handOver(inputs, { found, base, checkout } satisfies Judged);
  return 0;
}

/** Gives the verdict as an output, a summary, annotations and the exit status. It calls no API. */
export function verdictStep(inputs: Inputs): number {
  const { command, failOn } = inputs;
  const { found, base, checkout } = takeOver(inputs) as Judged;
  const { verdict } = found;
  const prefix = checkout?.prefix ?? "";
  const more = checkout?.isDirty ? ", and those from earlier steps" : "";
  setOutputs({ verdict });
  writeSummary(
    summaryOf(found, `dbg judged the changes since ${base}${more}, by ${quoted(command.slice(0, 200))}.`, prefix),
  );

  const fails = verdict === "rejected" ? failOn !== "never" : verdict === "needs_review" && failOn === "failure";
  annotate(fails ? "error" : "notice", headlineOf(found));
  annotateFindings(found, prefix);
  return fails ? 1 : 0;
}

interface Event {
  pull_request?: { head: { sha: string }; base: { sha: string } };
  merge_group?: { base_sha: string };
  /** Of a push. All zeros for a new branch. */
  before?: string;
}

const NAME_IT = "Name the commit before the change in the input `since`.";

/** The commit that the checkout is judged against: `since`, or else where the event's change left its base. */
async function baseOf(project: Project, since: string): Promise<string> {
  const history = new History(project);
  const found = async (base: string | null, name: string): Promise<string> => {
    if (base) return base;
    const shallow = await history.isShallow();
    const message = `The checkout ${shallow ? "is shallow, and " : ""}has no history back to ${name}.`;
    throw new DbgError("no_base", message, { hint: shallow ? FETCH_ALL : NAME_IT });
  };
  if (since) return found(await history.resolve(since), since);

  const { pull_request: pull, merge_group: group, before } = readEvent() as Event;
  // GitHub's merge may be with a later commit of the base branch than the event names.
  if (pull && (await history.resolve("HEAD^2")) === pull.head.sha)
    return found(await history.resolve("HEAD^1"), "the base branch");
  const tip = pull?.base.sha ?? group?.base_sha ?? before ?? "";
  if (/^0*$/.test(tip)) throw new DbgError("no_base", "This event names no commit to compare with.", { hint: NAME_IT });
  const commit = await history.resolve(tip);
  return found(commit && (await history.mergeBase(commit, "HEAD")), tip);
}

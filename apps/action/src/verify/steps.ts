import { isDbgError } from "@dbg/core";
import { readCheckout, safeProject, warnIfShallow, type Checkout } from "../checkout.js";
import { handOver, takeOver } from "../handover.js";
import type { Inputs } from "../inputs.js";
import { runDbg } from "../run-dbg.js";
import { quoted } from "../text.js";
import { annotate, setOutputs, writeSummary } from "../workflow.js";
import { baseOf } from "./base.js";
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

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDbgError } from "@dbg/core";
import { readCheckout, warnIfShallow, type Checkout } from "../checkout.js";
import type { Inputs } from "../inputs.js";
import { runDbg } from "../run-dbg.js";
import { safeProject } from "../safe-project.js";
import { quoted } from "../text.js";
import { annotate, setOutputs, writeSummary } from "../workflow.js";
import { annotationsOf } from "./annotations.js";
import { baseOf } from "./base.js";
import { summaryOf } from "./summary.js";
import { headlineOf, type Verification } from "./verification.js";

/** What the step that runs the command hands to the step that may write outputs. */
interface Judged {
  found: Verification;
  base: string;
  checkout: Checkout | null;
}

const fileIn = (folder: string): string => path.join(folder, "judged.json");

/** Runs `dbg verify` on the event's change. Its environment holds no token. */
export async function verifyStep(inputs: Inputs): Promise<number> {
  const { root } = await safeProject(inputs);
  const checkout = await readCheckout(root);
  const base = await baseOf(root, inputs.since);
  await warnIfShallow(root);
  const words = ["verify", `--since=${base}`, ...(inputs.allowTestChanges ? ["--allow-test-changes"] : [])];
  const found = await runDbg<Verification>(words, inputs).catch((error: unknown): Verification => {
    // Many a pull request leaves this project of the repository alone.
    if (!isDbgError(error) || error.code !== "no_change") throw error;
    return { verdict: "inconclusive", checks: [], notes: ["No file of this project has changed, so nothing was run."] };
  });
  writeFileSync(fileIn(inputs.folder), JSON.stringify({ found, base, checkout } satisfies Judged));
  return 0;
}

/** Gives the verdict as an output, a summary, annotations and the exit status. It calls no API. */
export function verdictStep({ folder, command, failOn }: Inputs): number {
  const { found, base, checkout } = JSON.parse(readFileSync(fileIn(folder), "utf8")) as Judged;
  const { verdict } = found;
  const prefix = checkout?.prefix ?? "";
  const more = checkout?.isDirty ? ", and those from earlier steps" : "";
  setOutputs({ verdict });
  writeSummary(
    summaryOf(found, `dbg judged the changes since ${base}${more}, by ${quoted(command.slice(0, 200))}.`, prefix),
  );

  const fails = verdict === "rejected" ? failOn !== "never" : verdict === "needs_review" && failOn === "failure";
  annotate(fails ? "error" : "notice", headlineOf(found));
  for (const { level, text, place } of annotationsOf(found, prefix)) annotate(level, text, place);
  return fails ? 1 : 0;
}

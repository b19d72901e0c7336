import { writeFileSync } from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { findProposal, type FixStatus, type Proposal } from "@dbg/proposal";
import { storeFileOf, type Project } from "@dbg/runner";
import { readCheckout, safeProject, warnIfShallow } from "./checkout.js";
import { deliver, type Delivery } from "./deliver/deliver.js";
import { headOf } from "./github/branch.js";
import { GitHub, GitHubError } from "./github/client.js";
import { keepComment } from "./github/comments.js";
import { handOver, takeOver, type Finding } from "./handover.js";
import type { Inputs } from "./inputs.js";
import { runDbg } from "./run-dbg.js";
import { COMMENT_LIMIT, digestOf, quoted, reportOf, SUMMARY_LIMIT } from "./text.js";
import { annotate, setOutputs, targetOf, variable, writeSummary, type Target } from "./workflow.js";

/** The part of `dbg fix --json` that leads to the stored proposal. */
interface FixAnswer {
  id?: string | null;
  status?: FixStatus;
  notes?: string[];
}

/** Runs `dbg fix`, and leaves what it found for the report. Its environment holds no token. */
export async function fixStep(inputs: Inputs): Promise<number> {
  const { maxIterations, confidenceThreshold } = inputs;
  const project = await safeProject(inputs);
  const checkout = await readCheckout(project.root);
  await warnIfShallow(project);
  const words = [
    "fix",
    ...(maxIterations ? [`--max-iterations=${maxIterations}`] : []),
    ...(confidenceThreshold ? [`--confidence-threshold=${confidenceThreshold}`] : []),
  ];
  const { id, status, notes = [] } = await runDbg<FixAnswer>(words, inputs);
  if (!id && status !== "not_failing") throw new DbgError("not_stored", notes.join(" "));
  // Something that an earlier step left running may have changed a file since.
  if (checkout && (await readCheckout(project.root))?.isDirty) checkout.isDirty = true;
  handOver(inputs, { proposal: id ? await stored(project, id) : null, checkout } satisfies Finding);
  return 0;
}

async function stored(project: Project, id: string): Promise<Proposal> {
  const { openStore } = await import("@dbg/store");
  const store = await openStore(storeFileOf(project));
  return findProposal(store, id).finally(() => store.close());
}

/** Tells GitHub what was found. It runs nothing of the project's, and only the finding decides whether it fails. */
export async function reportStep(inputs: Inputs): Promise<number> {
  const finding = takeOver(inputs) as Finding;
  const { proposal } = finding;
  const status = proposal?.outcome ?? "not_failing";
  const patchFile = path.join(inputs.folder, "fix.patch");
  if (proposal?.remedy) writeFileSync(patchFile, proposal.remedy.patch.diff);
  setOutputs({ status, confidence: proposal?.confidence?.value, patch_file: proposal?.remedy ? patchFile : "" });

  const { said, pull } = await publish(finding, inputs);
  setOutputs({ pull_request: pull });
  writeSummary(reportOf(finding, said, SUMMARY_LIMIT, inputs.command));
  if (!proposal) return 0;

  const fails = inputs.failOn === "failure" || (inputs.failOn === "unfixed" && status !== "fixed");
  const lead =
    status === "fixed" ? "The command fails, and a patch mends it" : proposal.remedy ? "Partial fix" : "No fix";
  annotate(fails ? "error" : "notice", [`${lead}: ${proposal.title}.`, ...said].join("\n"));
  return fails ? 1 : 0;
}

async function publish(finding: Finding, inputs: Inputs): Promise<Delivery> {
  const { proposal, checkout } = finding;
  const target = targetOf(checkout);
  if (!target || !checkout || !inputs.token) {
    const why = inputs.token
      ? "the checkout is not of a branch or pull request that started this run"
      : "it has no token";
    return { said: proposal ? [`It posted nothing, as ${why}.`] : [] };
  }
  if (target.pull === null && proposal?.outcome !== "fixed") return { said: [] };

  const github = new GitHub(inputs.token);
  const delivery: Delivery = { said: [] };
  const attempt = async (what: string, work: () => Promise<unknown>): Promise<boolean> => {
    try {
      return (await work()) !== false;
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      delivery.said.push(explain(what, error, target));
      return false;
    }
  };

  const isCurrent = await attempt("read the branch", async () => {
    const stands = await stillStands(github, target);
    if (!stands) delivery.said.push("It posted nothing, as the branch has moved on or its pull request is closed.");
    return stands;
  });
  if (!isCurrent) return delivery;
  if (proposal) {
    const job = { github, target, proposal, checkout, autoMerge: inputs.autoMerge };
    await attempt("post the patch", async () => Object.assign(delivery, await deliver(job)));
  }
  const { pull } = target;
  if (pull !== null) {
    const { directory, command, key } = inputs;
    const name = digestOf(variable("GITHUB_WORKFLOW"), variable("GITHUB_JOB"), directory, command, key);
    const text = reportOf(finding, delivery.said, COMMENT_LIMIT, command);
    await attempt("comment", () => keepComment(github, { pull, name, text, isNews: proposal !== null }));
  }
  return delivery;
}

/** A run that a later push has overtaken must not overwrite what the later run says. */
async function stillStands(github: GitHub, { branch, head, pull }: Target): Promise<boolean> {
  if (pull === null) return (await headOf(github, branch)) === head;
  const now = await github.get<{ state: string; head: { sha: string } }>(`/pulls/${pull}`);
  return now.state === "open" && now.head.sha === head;
}

/** Logs a refusal, and gives it as a sentence for the report. */
function explain(what: string, { message, status, isRateLimit }: GitHubError, { isFork }: Target): string {
  const isDenied = status === 403 && !isRateLimit;
  if (isDenied && isFork) return `It could not ${what}, as a fork's token is read-only.`;
  const hint = isDenied
    ? " The job needs `pull-requests: write`. To open pull requests it also needs `contents: write`, and the repository must allow Actions to."
    : "";
  annotate("warning", `Could not ${what}. ${message}.${hint}`);
  return `It could not ${what}: ${quoted(message)}.${hint}`;
}

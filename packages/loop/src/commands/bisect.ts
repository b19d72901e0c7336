import { DbgError, redactText } from "@dbg/core";
import { History } from "@dbg/runner";
import { Checkouts } from "../explain/bisect/checkouts.js";
import { baseOf, checkGood, firstBad, searchGood, type Found } from "../explain/bisect/first-bad.js";
import { failureLine, CommitJudge } from "../explain/bisect/judge.js";
import { targetAtHead } from "../explain/bisect/target.js";
import type { Bisection, BisectOptions } from "../explain/bisect/types.js";
import { noted } from "../notes.js";
import { withJob, type Job } from "../session/job.js";
import type { Observation } from "../session/observe.js";
import { redacted, secretsOf } from "../session/redact.js";

const BUDGET_MS = 600_000;

/** Finds the first commit at which the command fails as it does at HEAD. It only reads the repository. */
export async function bisect(options: BisectOptions): Promise<Bisection> {
  const history = new History(options.project, options.signal);
  const head = await history.resolve("HEAD");
  if (!head) {
    throw new DbgError("no_history", `${options.project.root} is in no git repository that has a commit.`, {
      hint: "To find the cause without a history, run `dbg locate`.",
    });
  }
  const given = options.good === undefined ? null : await baseOf(options.good, head, history);

  const work = async (job: Job): Promise<Bisection> => {
    const checkouts = await Checkouts.of(history, head, job);
    const target = await targetAtHead(checkouts, job);
    if ("status" in target) return answer(target, target.failure, job);

    const judge = new CommitJudge(target, checkouts, job);
    const good = await (given ? checkGood(given, judge, job) : searchGood(head, history, judge, job));
    const found: Found = good ? await firstBad(good, head, history, judge, job) : { status: "no_good_commit" };
    if (job.budget.leftMs === 0 && found.status !== "found")
      job.notes.push({ code: "budget_ended", before: "the commit was found" });
    return answer({ ...found, steps: judge.steps }, target.failure, job);
  };
  return withJob(options, work, { defaultMs: BUDGET_MS });
}

function answer(found: Found, failure: Observation | undefined, job: Job): Bisection {
  const { status, candidates = [], files = [], steps = [] } = found;
  const secrets = secretsOf(job.snapshot);
  const hide = (text: string): string => redactText(text, secrets);
  return {
    status,
    commit: status === "found" ? (candidates[0]?.hash ?? null) : null,
    candidates: candidates.map((commit) => ({ ...commit, subject: hide(commit.subject) })),
    files,
    failure: failure ? hide(failureLine(failure)) : null,
    steps: steps.map((step) => ({ ...step, detail: hide(step.detail) })),
    ...redacted(noted(job.notes), job.snapshot),
    durationMs: Math.round(job.budget.elapsedMs),
  };
}

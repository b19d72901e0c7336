import { requireScript } from "../../failure/baseline.js";
import type { Job } from "../../session/job.js";
import { failed, filesOf, notesOn, type Observation } from "../../session/observe.js";
import type { Patch } from "../../session/types.js";
import type { Checkouts } from "./checkouts.js";
import { compareToFailure, type Target } from "./judge.js";

/** Why there is no failure to follow. */
export interface NoTarget {
  status: "not_failing" | "uncommitted" | "flaky";
  failure?: Observation;
}

/** Finds how HEAD fails: as it is committed, or else under the tests that only the work tree has. */
export async function targetAtHead(checkouts: Checkouts, job: Job): Promise<Target | NoTarget> {
  const { head, dirty } = checkouts;
  let overlay: Patch = new Map();
  let failure = await withoutUnfinishedTests(await checkouts.watch(head), checkouts, job);

  if (failure.passed && dirty.length > 0) {
    const own = await checkouts.watch(null);
    if (own.passed) return { status: "not_failing" };
    const tests = filesOf(failed(own)).filter((file) => dirty.includes(file));
    overlay = new Map(tests.map((file) => [file, job.snapshot.read(file) ?? Buffer.alloc(0)]));
    if (overlay.size > 0) failure = await checkouts.watch(head, overlay);
    if (compareToFailure(own, failure, false).mark !== "bad") return { status: "uncommitted", failure: own };
    job.notes.push({ code: "uncommitted_tests", files: tests });
  } else if (dirty.length > 0) job.notes.push({ code: "uncommitted_left_out" });
  if (failure.passed) return { status: "not_failing" };

  if (failure.isCut) throw job.budget.exhausted("the command did at HEAD");
  requireScript(failure);
  const servers = job.options.allowNetwork ? [] : failure.effects.connect;
  job.notes.push(...notesOn(failure, job.options));
  if (servers.length > 0) job.notes.push({ code: "connections_refused", servers });
  if (failure.limit) return { failure, overlay, byMessage: false };
  const again = await checkouts.watch(head, overlay);
  if (job.budget.leftMs > 0 && compareToFailure(failure, again, false).mark !== "bad")
    return { status: "flaky", failure };
  return { failure, overlay, byMessage: compareToFailure(failure, again, true).mark === "bad" };
}

/** Where committed tests fail too, an untracked one that fails is work in progress, and would fail in every commit. */
async function withoutUnfinishedTests(seen: Observation, checkouts: Checkouts, job: Job): Promise<Observation> {
  const files = filesOf(failed(seen));
  const untracked = files.filter((file) => !checkouts.head.has(file) && job.snapshot.files.includes(file));
  if (untracked.length === 0 || untracked.length === files.length) return seen;
  for (const file of untracked) checkouts.hidden.add(file);
  job.notes.push({ code: "untracked_left_out", files: untracked });
  return checkouts.watch(checkouts.head);
}

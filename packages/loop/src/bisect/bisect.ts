import { DbgError, redactText } from "@dbg/core";
import { History, type Commit } from "@dbg/runner";
import type { Observation } from "../observe.js";
import { secretsOf } from "../report/redact.js";
import { Run } from "../run.js";
import { Checkouts } from "./checkouts.js";
import { Judge } from "./judge.js";
import { failureLine } from "./likeness.js";
import { findGood, narrow } from "./narrow.js";
import { quarryAtHead } from "./quarry.js";
import type { Bisection, BisectOptions } from "./types.js";

const BUDGET_MS = 600_000;

type Found = Pick<Bisection, "status"> & Partial<Pick<Bisection, "candidates" | "files" | "steps">>;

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

  return Run.over({ ...options, budgetMs: options.budgetMs ?? BUDGET_MS }, async (run) => {
    if (run.network === "isolated") run.network = "loopback";
    const checkouts = await Checkouts.of(history, head, run);
    const quarry = await quarryAtHead(checkouts, run);
    if ("status" in quarry) return answer(quarry, quarry.failure, run);

    const judge = new Judge(quarry, checkouts, run);
    const good = await (given ? checked(given, judge, run) : someGood(head, history, judge, run));
    const found: Found = good ? await firstBad(good, head, history, judge, run) : { status: "no_good_commit" };
    if (run.leftMs === 0 && found.status !== "found") run.notes.add("The budget ended first. Raise it with --budget.");
    return answer({ ...found, steps: judge.steps }, quarry.failure, run);
  });
}

/** For a good commit on another branch, the commit at which the two part. */
async function baseOf(ref: string, head: string, history: History): Promise<string> {
  const commit = await history.resolve(ref);
  const base = commit && (await history.mergeBase(commit, head));
  if (base && base !== head) return base;
  const hint = "Name an earlier commit at which the command passes, or leave --good out.";
  if (!commit) throw new DbgError("unknown_ref", `Git knows no commit "${ref}".`, { hint });
  throw new DbgError("not_an_ancestor", `"${ref}" does not come before HEAD.`, { hint });
}

async function checked(good: string, judge: Judge, run: Run): Promise<string> {
  if ((await judge.mark(good)) === "bad") stopLending(judge, run);
  if (judge.known(good) === "bad") {
    throw new DbgError("good_commit_fails", `The command fails at ${good.slice(0, 8)} just as it does at HEAD.`, {
      hint: "Name an earlier commit, or leave --good out and dbg looks for one.",
    });
  }
  if (judge.known(good) === "skip")
    run.notes.add(`The command fails in another way at ${good.slice(0, 8)}, which was taken for good on your word.`);
  return good;
}

async function someGood(head: string, history: History, judge: Judge, run: Run): Promise<string | null> {
  const line = await history.mainLine(head);
  const anyGood = (): string | undefined => line.find(({ hash }) => judge.known(hash) === "good")?.hash;
  if (await findGood(line, judge)) return anyGood() ?? null;

  judge.isLenient = true;
  if (!anyGood() && judge.hasLent && run.leftMs > 0) {
    judge.isLenient = false;
    stopLending(judge, run);
  }
  const good = anyGood();
  if (!good && (await history.isShallow()))
    run.notes.add("This clone is shallow. `git fetch --unshallow` gets the rest.");
  return good ?? null;
}

function stopLending(judge: Judge, run: Run): void {
  judge.lendsTests = false;
  run.notes.add(
    "HEAD's failing tests were not seen to pass on older code, so each commit was judged by its own tests.",
  );
}

async function firstBad(good: string, head: string, history: History, judge: Judge, run: Run): Promise<Found> {
  let candidates = await narrow(await history.between(good, head), judge);
  if (candidates.length > 1 && !judge.isLenient) {
    judge.isLenient = true;
    const fewer = await narrow(candidates, judge);
    if (fewer.length < candidates.length) candidates = fewer;
    else judge.isLenient = false;
  }
  if (judge.isLenient)
    run.notes.add("Some commits fail differently from HEAD, and were judged only by the tests that fail at HEAD.");
  candidates = await withChanges(candidates, history);
  const [culprit, ...others] = candidates;
  if (!culprit || others.length > 0) return { status: "ambiguous", candidates };

  for (const parent of culprit.parents) {
    const mark = await judge.mark(parent);
    if (mark === null) return { status: "ambiguous", candidates };
    // A branch can start from a time when the command failed too, before a fix that the good commit has.
    if (mark === "bad") {
      run.notes.add(
        `Its parent ${parent.slice(0, 8)} fails alike, though a later commit passes: the failure came back.`,
      );
      return { status: "ambiguous", candidates };
    }
    if (!(await judge.holds(parent))) return { status: "flaky" };
    if (judge.isUntestable(parent))
      run.notes.add("The failing tests do not run on the commit before, so the mistake itself may be older.");
  }
  if (culprit.parents.length > 1) run.notes.add("It is a merge: the failure shows only where its branches meet.");
  return { status: "found", candidates, files: await filesOf(culprit, history) };
}

/** A commit that leaves the project's files as a parent has them has broken nothing. */
async function withChanges(commits: readonly Commit[], history: History): Promise<Commit[]> {
  const kept: Commit[] = [];
  for (const commit of commits) {
    const [own, ...before] = await Promise.all(
      [commit.hash, ...commit.parents].map((hash) => history.contentsId(hash)),
    );
    if (!before.includes(own ?? null)) kept.push(commit);
  }
  return kept.length > 0 ? kept : [...commits];
}

async function filesOf({ hash, parents: [parent] }: Commit, history: History): Promise<string[]> {
  const [after, before] = [await history.tree(hash), parent ? await history.tree(parent) : new Map<string, string>()];
  return [...new Set([...after.keys(), ...before.keys()])]
    .filter((file) => after.get(file) !== before.get(file))
    .sort();
}

function answer(found: Found, failure: Observation | undefined, run: Run): Bisection {
  const { status, candidates = [], files = [], steps = [] } = found;
  const secrets = secretsOf(run.snapshot);
  const hide = (text: string): string => redactText(text, secrets);
  return {
    status,
    commit: status === "found" ? (candidates[0]?.hash ?? null) : null,
    candidates: candidates.map((commit) => ({ ...commit, subject: hide(commit.subject) })),
    files,
    failure: failure ? hide(failureLine(failure)) : null,
    steps: steps.map((step) => ({ ...step, detail: hide(step.detail) })),
    notes: [...run.notes].map(hide),
    durationMs: Math.round(run.elapsedMs),
  };
}

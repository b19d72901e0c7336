import { DbgError } from "@dbg/core";
import type { Tree } from "@dbg/runner";
import type { Job } from "../../session/job.js";
import { failed, passing, type Observation } from "../../session/observe.js";
import type { Patch } from "../../session/types.js";
import type { Checkouts } from "./checkouts.js";
import type { BisectStep, Mark } from "./types.js";

/** The failure that is followed through the history. */
export interface Target {
  failure: Observation;
  /** Tests that are not committed yet, and that every commit gets. */
  overlay: Patch;
  /** Whether its messages are the same in every run. */
  byMessage: boolean;
}

interface CommitResults {
  own: CommitResult;
  /** With HEAD's tests, for a commit that does not have them. */
  backported?: CommitResult;
}

/** A commit in which the command cannot even start. */
const CANNOT_START = new Set(["command_not_found", "command_not_started", "no_such_directory", "outside_sandbox"]);

/** Says whether commits are good or bad. Those with the same files share a run. */
export class CommitJudge {
  /** Whether a commit that lacks the failing tests is judged with HEAD's. */
  backportsTests = true;
  /** Whether a commit that fails differently is judged by the followed tests alone. */
  isLenient = false;
  private readonly byContents = new Map<string | null, CommitResults>();
  private readonly byCommit = new Map<string, CommitResults>();

  constructor(
    private readonly target: Target,
    private readonly checkouts: Checkouts,
    private readonly job: Job,
  ) {}

  get steps(): BisectStep[] {
    return Array.from(this.byCommit, ([commit, results]) => {
      const { mark, detail } = this.resultOf(results);
      return { commit, verdict: mark, detail };
    });
  }

  get hasBackported(): boolean {
    return [...this.byCommit.values()].some(({ backported }) => backported && backported.mark !== "skip");
  }

  /** Whether a commit is good only because HEAD's tests do not run on it. */
  isUntestable(commit: string): boolean {
    const { own, backported } = this.byCommit.get(commit) ?? {};
    return this.backportsTests && own?.mark === "good" && backported?.mark === "skip" && !backported.likelyMark;
  }

  /** Undefined for a commit that has not been tried. */
  known(commit: string): Mark | undefined {
    const results = this.byCommit.get(commit);
    return results && this.resultOf(results).mark;
  }

  /** Null when the budget has ended. */
  async mark(commit: string): Promise<Mark | null> {
    if (!this.byCommit.has(commit)) {
      const contents = await this.checkouts.history.contentsId(commit);
      const results = this.byContents.get(contents) ?? (await this.read(commit));
      if (!results) return null;
      this.byContents.set(contents, results);
      this.byCommit.set(commit, results);
    }
    return this.known(commit) ?? null;
  }

  /** Runs a commit once more. False if it then ends otherwise. */
  async holds(commit: string): Promise<boolean> {
    const again = await this.read(commit);
    return !again || this.resultOf(again).mark === this.known(commit);
  }

  private resultOf({ own, backported }: CommitResults): CommitResult {
    const plain = (result: CommitResult): CommitResult =>
      this.isLenient && result.likelyMark ? { ...result, mark: result.likelyMark } : result;
    if (!backported || !this.backportsTests) return plain(own);
    if (backported.mark === "skip" && !backported.likelyMark) return plain(own);
    return { ...plain(backported), detail: `with HEAD's tests, ${backported.detail}` };
  }

  private async read(commit: string): Promise<CommitResults | null> {
    const { checkouts, target, job } = this;
    if (job.budget.leftMs === 0) return null;
    job.emit({ type: "stage", stage: "locate", message: `Trying commit ${commit.slice(0, 8)}` });
    const tree = await checkouts.history.tree(commit);
    const { result: own, hasTests } = await this.watch(tree, target.overlay);
    const missing: Patch = hasTests ? new Map() : await checkouts.missingFrom(tree, target.failure);
    const backported = missing.size > 0 ? await this.watch(tree, new Map([...missing, ...target.overlay])) : undefined;
    // The budget may have cut the run short.
    return job.budget.leftMs > 0 ? { own, backported: backported?.result } : null;
  }

  private async watch(tree: Tree, overlay: Patch): Promise<{ result: CommitResult; hasTests: boolean }> {
    const { failure, byMessage } = this.target;
    try {
      const seen = await this.checkouts.watch(tree, overlay);
      const result = compareToFailure(failure, seen, byMessage);
      const ran = new Set(seen.tests.flatMap(({ id, status }) => (status === "skipped" ? [] : id)));
      const followed = failed(failure);
      const hasTests = followed.length > 0 ? followed.every(({ id }) => ran.has(id)) : result.mark !== "skip";
      return { result, hasTests };
    } catch (error) {
      if (!(error instanceof DbgError && CANNOT_START.has(error.code))) throw error;
      return { result: { mark: "skip", detail: `does not start: ${error.message}` }, hasTests: false };
    }
  }
}

/** What a run says of the failure that is followed. */
export interface CommitResult {
  mark: Mark;
  /** For a run that is skipped: what the failing tests alone would make of it. */
  likelyMark?: Mark;
  detail: string;
}

/** Compares a run with the failure. `byMessage` is false where the failure words itself anew each time. */
export function compareToFailure(failure: Observation, seen: Observation, byMessage: boolean): CommitResult {
  if (seen.passed) return { mark: "good", detail: "passes" };
  const detail = `fails differently: ${failureLine(seen)}`;
  const wording = (message = ""): string => (byMessage ? masked(message) : "");
  const followed = failed(failure);
  const failing = failed(seen);
  if (followed.length === 0) {
    const outline = ({ symptom, limit }: Observation): string =>
      `${symptom.type} ${limit ? "" : wording(symptom.message)}`;
    const isAlike = outline(failure) === outline(seen) && failing.length === 0;
    return isAlike ? { mark: "bad", detail: "fails alike" } : { mark: "skip", detail };
  }

  const pairs = followed.flatMap(({ id, error }) => {
    const twin = failing.find((test) => test.id === id && test.error?.type === error?.type);
    return twin ? { type: error?.type, saysSame: wording(twin.error?.message) === wording(error?.message) } : [];
  });
  const alike = pairs.filter(({ saysSame }) => saysSame).length;
  if (alike === followed.length && alike === failing.length) return { mark: "bad", detail: "fails alike" };
  // An assertion that sees another wrong value is still that assertion. Two TypeErrors need have nothing in common.
  if (pairs.some(({ type, saysSame }) => saysSame || type === "AssertionError"))
    return { mark: "skip", likelyMark: "bad", detail };
  const passed = new Set(passing(seen).map(({ id }) => id));
  return { mark: "skip", likelyMark: followed.every(({ id }) => passed.has(id)) ? "good" : undefined, detail };
}

export function failureLine({ failingTests: [test, ...more], symptom: { type, message } }: Observation): string {
  const error = `${type}: ${message.trim().split("\n").find(Boolean) ?? ""}`.replace(/:\s*$/, "");
  return test ? `"${test.name}"${more.length > 0 ? ` and ${more.length} more` : ""} (${error})` : error;
}

/** Without what moves from commit to commit or from run to run: places in files, times and long numbers. */
const masked = (message: string): string => message.replace(/(:\d+)+|\(\d+,\d+\)|line \d+|\d{4,}|[\d.]+ ?m?s\b/g, "0");

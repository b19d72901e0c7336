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

interface Readings {
  own: Reading;
  /** With HEAD's tests, for a commit that does not have them. */
  lent?: Reading;
}

/** A commit in which the command cannot even start. */
const CANNOT_START = new Set(["command_not_found", "command_not_started", "no_such_directory", "outside_sandbox"]);

/** Says whether commits are good or bad. Those with the same files share a run. */
export class Judge {
  /** Whether a commit that lacks the failing tests is judged with HEAD's. */
  lendsTests = true;
  /** Whether a commit that fails differently is judged by the followed tests alone. */
  isLenient = false;
  private readonly byContents = new Map<string | null, Readings>();
  private readonly byCommit = new Map<string, Readings>();

  constructor(
    private readonly target: Target,
    private readonly checkouts: Checkouts,
    private readonly job: Job,
  ) {}

  get steps(): BisectStep[] {
    return Array.from(this.byCommit, ([commit, readings]) => {
      const { mark, detail } = this.settle(readings);
      return { commit, verdict: mark, detail };
    });
  }

  get hasLent(): boolean {
    return [...this.byCommit.values()].some(({ lent }) => lent && lent.mark !== "skip");
  }

  /** Whether a commit is good only because HEAD's tests do not run on it. */
  isUntestable(commit: string): boolean {
    const { own, lent } = this.byCommit.get(commit) ?? {};
    return this.lendsTests && own?.mark === "good" && lent?.mark === "skip" && !lent.leaning;
  }

  /** Undefined for a commit that has not been tried. */
  known(commit: string): Mark | undefined {
    const readings = this.byCommit.get(commit);
    return readings && this.settle(readings).mark;
  }

  /** Null when the budget has ended. */
  async mark(commit: string): Promise<Mark | null> {
    if (!this.byCommit.has(commit)) {
      const contents = await this.checkouts.history.contentsId(commit);
      const readings = this.byContents.get(contents) ?? (await this.read(commit));
      if (!readings) return null;
      this.byContents.set(contents, readings);
      this.byCommit.set(commit, readings);
    }
    return this.known(commit) ?? null;
  }

  /** Runs a commit once more. False if it then ends otherwise. */
  async holds(commit: string): Promise<boolean> {
    const again = await this.read(commit);
    return !again || this.settle(again).mark === this.known(commit);
  }

  private settle({ own, lent }: Readings): Reading {
    const plain = (reading: Reading): Reading =>
      this.isLenient && reading.leaning ? { ...reading, mark: reading.leaning } : reading;
    if (!lent || !this.lendsTests) return plain(own);
    if (lent.mark === "skip" && !lent.leaning) return plain(own);
    return { ...plain(lent), detail: `with HEAD's tests, ${lent.detail}` };
  }

  private async read(commit: string): Promise<Readings | null> {
    const { checkouts, target, job } = this;
    if (job.budget.leftMs === 0) return null;
    job.emit({ type: "stage", stage: "locate", message: `Trying commit ${commit.slice(0, 8)}` });
    const tree = await checkouts.history.tree(commit);
    const { reading: own, hasTests } = await this.watch(tree, target.overlay);
    const missing: Patch = hasTests ? new Map() : await checkouts.missingFrom(tree, target.failure);
    const lent = missing.size > 0 ? await this.watch(tree, new Map([...missing, ...target.overlay])) : undefined;
    // The budget may have cut the run short.
    return job.budget.leftMs > 0 ? { own, lent: lent?.reading } : null;
  }

  private async watch(tree: Tree, overlay: Patch): Promise<{ reading: Reading; hasTests: boolean }> {
    const { failure, byMessage } = this.target;
    try {
      const seen = await this.checkouts.watch(tree, overlay);
      const reading = readAgainst(failure, seen, byMessage);
      const ran = new Set(seen.tests.flatMap(({ id, status }) => (status === "skipped" ? [] : id)));
      const followed = failed(failure);
      const hasTests = followed.length > 0 ? followed.every(({ id }) => ran.has(id)) : reading.mark !== "skip";
      return { reading, hasTests };
    } catch (error) {
      if (!(error instanceof DbgError && CANNOT_START.has(error.code))) throw error;
      return { reading: { mark: "skip", detail: `does not start: ${error.message}` }, hasTests: false };
    }
  }
}

/** What a run says of the failure that is followed. */
export interface Reading {
  mark: Mark;
  /** For a run that is skipped: what the failing tests alone would make of it. */
  leaning?: Mark;
  detail: string;
}

/** Compares a run with the failure. `byMessage` is false where the failure words itself anew each time. */
export function readAgainst(failure: Observation, seen: Observation, byMessage: boolean): Reading {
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
    return { mark: "skip", leaning: "bad", detail };
  const passed = new Set(passing(seen).map(({ id }) => id));
  return { mark: "skip", leaning: followed.every(({ id }) => passed.has(id)) ? "good" : undefined, detail };
}

export function failureLine({ failingTests: [test, ...more], symptom: { type, message } }: Observation): string {
  const error = `${type}: ${message.trim().split("\n").find(Boolean) ?? ""}`.replace(/:\s*$/, "");
  return test ? `"${test.name}"${more.length > 0 ? ` and ${more.length} more` : ""} (${error})` : error;
}

/** Without what moves from commit to commit or from run to run: places in files, times and long numbers. */
const masked = (message: string): string => message.replace(/(:\d+)+|\(\d+,\d+\)|line \d+|\d{4,}|[\d.]+ ?m?s\b/g, "0");

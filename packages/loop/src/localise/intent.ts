/** What the user's uncommitted change says about a failure: it is both the strongest evidence and their intent. */
import { isDbgError } from "@dbg/core";
import type { Location, Patch as Diff, Proposal } from "@dbg/proposal";
import { takesBack } from "@dbg/repair";
import { changesSince, type FileChange, type RecentChange } from "@dbg/runner";
import type { Failure } from "../failure/failure.js";
import { narrowFailure } from "../failure/narrow.js";
import { lineAt, locationOf } from "../session/code.js";
import type { Job } from "../session/job.js";
import { failed, idsOf, messagesOf, withOldFailures } from "../session/observe.js";
import { beforeOf, changedLinesIn } from "../session/patch.js";
import type { Evidence } from "./localise.js";

/** Runners take the first side of a comparison for the actual value, even where it is the expected one. */
const LITERAL_FIRST = /(\bassert\s+|[eE]qual\w*\(\s*)(-?\d|[rb]?["']|[[{]|(True|False|None|true|false|null)\b)/;

/** The files that differ from HEAD, untracked ones too. None without git or a commit. */
function uncommittedFiles({ snapshot, options }: Job): Promise<FileChange[]> {
  return changesSince(snapshot, "HEAD", options.signal).catch((error: unknown) => {
    if (isDbgError(error) && error.code === "unknown_ref") return [];
    throw error;
  });
}

/**
 * The failure without its old failures: those that fail in the same way at HEAD, and run no changed line. Null where it
 * has none, or nothing else.
 */
export async function setAsideOldFailures(evidence: Evidence, job: Job): Promise<Failure | null> {
  const { failure, reach, suspects, changes } = evidence;
  const { baseline, policy, kind } = failure;
  const failing = failed(baseline);
  if (kind !== "fails" || failing.length < 2 || baseline.oldFailures) return null;
  const changed = suspects.filter((suspect) => isUncommitted(locationOf(suspect), changes));
  const reaching = new Set(idsOf(changed.flatMap(({ nodes }) => nodes.flatMap((node) => reach.of(node).failing))));
  const apart = failing.filter(({ id }) => !reaching.has(id));
  const files = apart.length > 0 ? await uncommittedFiles(job) : [];
  if (files.length === 0) return null;

  const atHead = await job.session.run(beforeOf(files), { tests: idsOf(apart) }, policy);
  const said = messagesOf(baseline);
  const saidAtHead = messagesOf(atHead);
  const old = apart.filter(({ id }) => said.get(id) === saidAtHead.get(id));
  if (old.length === 0 || old.length === failing.length) return null;
  job.notes.push({ code: "old_failures", names: old.map(({ name }) => name) });
  return narrowFailure(withOldFailures(baseline, idsOf(old)), job);
}

/** Whether all that a patch does is to take back a part of the uncommitted change. */
export const onlyTakesBack = (diff: Diff, { changes, codebase }: Evidence): boolean =>
  changedLinesIn(diff).every((lines) => codebase.whyProtected(lines.file) === "a test" || takesBack(lines, changes));

/**
 * The failing tests that may be the wrong ones, with what they would have to expect: all where the code `mayBeIntended`,
 * and otherwise those that are new.
 */
export async function possiblyWrongTests(
  { failure: { baseline }, changes }: Evidence,
  mayBeIntended: boolean,
  job: Job,
): Promise<NonNullable<Proposal["ifTestIsWrong"]>> {
  const compared = failed(baseline).flatMap(({ name, file, error }, index) => {
    const frame = baseline.failingTests[index]?.symptom.frames.find((one) => one.file === file);
    const code = frame && lineAt(frame, job.snapshot);
    const sides = [error?.expected, error?.actual];
    const [expected = null, actual] = LITERAL_FIRST.test(code ?? "") ? sides.reverse() : sides;
    return frame && actual !== undefined ? { name, ...frame, expected, actual } : [];
  });
  if (mayBeIntended || compared.length === 0) return compared;
  const added = new Set((await uncommittedFiles(job)).flatMap(({ file, before }) => (before ? [] : file)));
  return compared.filter((test) => added.has(test.file) || isUncommitted(test, changes));
}

/** A line counts if the change wrote it, or took lines away just before it. */
export const isUncommitted = ({ file, line }: Location, changes: readonly RecentChange[]): boolean =>
  changes.some(
    (one) => !one.commit && one.file === file && one.line <= line && line < one.line + Math.max(1, one.count),
  );

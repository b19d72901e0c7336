import path from "node:path";
import { DbgError } from "@dbg/core";
import { conclude, logRun, type Analysis } from "./conclude.js";
import { notifyOnce } from "./notify.js";
import { resolveOptions, type AnalyzeOptions, type ResolvedOptions } from "./options.js";
import { marksOf, pastIn } from "./propose/subject.js";
import { accountOf, doubtAbout, type Account } from "./read/account.js";
import { readAll } from "./read/parallel.js";
import { tasksFor } from "./read/plan.js";
import { findSources } from "./read/sources.js";
import { dropRepeats } from "./tally/merge.js";
import { emptyTally, SLACK_MS } from "./tally/tally.js";

/** Reads logs, finds their patterns and, given a store, writes proposals. It changes nothing outside the state folder. */
export async function analyze(given: AnalyzeOptions = {}): Promise<Analysis> {
  const options = resolveOptions(given);
  const beganAt = performance.now();
  try {
    const analysis = await notifyOnce(await readAndConclude(options), options);
    logRun(options, beganAt, analysis);
    return analysis;
  } catch (error) {
    logRun(options, beganAt, undefined, error);
    throw error;
  }
}

async function readAndConclude(options: ResolvedOptions): Promise<Analysis> {
  const { project, paths, categories, fields, meanings, store, signal } = options;
  const now = options.now?.getTime() ?? Date.now();
  const { sources, baselines } = findSources(paths, path.resolve(project.root, project.cwd), categories);
  const { past, accepted } = await pastIn(store, now);
  const tasks = sources.flatMap(tasksFor);
  const tally = emptyTally();
  // What is written while it reads, or is dated by its file, may be a moment later than the start.
  const to = options.now ? now : now + SLACK_MS;
  const window = { from: now - options.windowMs, to, marks: marksOf(accepted), mayRepeat: sources.length > 1 };
  const results = await readAll(tasks, { ...window, fields, meanings }, tally, signal);
  const account = accountOf(tasks, results, project.root);
  if (account.files === 0) throw noLogs(account, paths);
  const [unjudged] = account.understood.filter(({ records }) => records > 0);
  if (unjudged && account.understood.every(({ judged, measured }) => judged + measured === 0))
    throw new DbgError("not_understood", "dbg cannot tell whether these logs hold a failure.", {
      hint: doubtAbout(unjudged),
    });
  dropRepeats(tally);
  return conclude({ tally, account, baselines, past, accepted, now }, options);
}

function noLogs({ not_logs, unreadable }: Account, paths: readonly string[]): DbgError {
  const [first, ...more] = not_logs
    .map(({ file, cause }) => `${file} is not a log: ${cause}`)
    .concat(unreadable.map(({ file, cause }) => `${file}: ${cause}`));
  if (first === undefined)
    return new DbgError("no_logs", `There is no log in ${paths.join(", ")}.`, {
      hint: "Name your logs: `dbg analyze PATH`, or - for stdin.",
    });
  return new DbgError("not_a_log", `${first}${more.length > 0 ? `. Nor could ${more.length} more be used` : ""}.`, {
    hint: "dbg reads JSON, logfmt, CSV and text with times, also behind a prefix. Name other fields with --field ROLE=NAME.",
  });
}

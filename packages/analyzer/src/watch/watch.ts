import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DbgError } from "@dbg/core";
import { conclude, logRun, type Analysis } from "../conclude.js";
import { notify } from "../notify.js";
import { settle, type AnalyzeOptions, type Settled } from "../options.js";
import { marksOf, pastIn } from "../propose/past.js";
import { accountOf } from "../read/account.js";
import { readAll } from "../read/parallel.js";
import { findSources } from "../read/sources.js";
import { dropRepeats } from "../tally/repeats.js";
import { NEVER } from "../tally/tally.js";
import { whatIsNew } from "./cursors.js";
import { loadState, saveState, slide, type WatchState } from "./state.js";

/** Of files that are no longer there, so many are remembered. */
const MOST_GONE = 200;

export interface WatchOptions extends AnalyzeOptions {
  /** The time between two looks at the files; 1000 by default. */
  intervalMs?: number | undefined;
}

/** The state of the whole window after new lines were read. The counts of files and skipped lines are of those alone. */
export interface Update extends Analysis {
  /** The patterns that have crossed their threshold since the last update, also across a restart. */
  fired: Analysis["patterns"];
}

/** Follows logs until `signal` aborts. It gives an update at the start, and after each read of new lines. */
export async function* watch(given: WatchOptions = {}): AsyncGenerator<Update> {
  const options = settle(given);
  const { signal } = options;
  if (options.paths.includes("-"))
    throw new DbgError("invalid_option", "stdin cannot be watched.", {
      hint: "Write the logs to a file, and watch that.",
    });
  const state = loadState(options);
  try {
    for (let isFirst = true; !signal?.aborted; isFirst = false) {
      const update = await look(state, options, isFirst);
      if (update) yield update;
      await sleep(given.intervalMs ?? 1000, null, { signal });
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

async function look(state: WatchState, options: Settled, isFirst: boolean): Promise<Update | null> {
  const { project, paths, categories, fields, store, signal } = options;
  const [{ tally }, beganAt, cwd] = [state, performance.now(), path.resolve(project.root, project.cwd)];
  // For a moment during a rotation, a file is not there.
  const { sources, baselines } = findSources(
    paths.filter((one) => isFirst || fs.existsSync(path.resolve(cwd, one))),
    cwd,
    categories,
  );
  const files = await whatIsNew(sources, state.cursors);
  const growing = files.flatMap(({ cursor, task }) => (task ? { cursor, task } : []));
  if (growing.length === 0 && !isFirst) return null;

  const now = options.now?.getTime() ?? Date.now();
  const { past, accepted } = await pastIn(store, now);
  const marks = marksOf(accepted);
  for (const [name, { since }] of tally.services)
    for (const mark of marks.get(name) ?? []) since.set(mark, since.get(mark) ?? 0);
  const tasks = growing.map(({ task }) => task);
  const results = await readAll(
    tasks,
    { from: now - options.windowMs, to: options.now ? now : NEVER, marks, mayRepeat: true, fields },
    tally,
    signal,
  );
  growing.forEach(({ cursor }, index) =>
    Object.assign(cursor, { offset: results[index]?.end, lines: cursor.lines + (results[index]?.lines ?? 0) }),
  );
  // A file that was renamed out of sight may come back packed.
  const current = files.map(({ cursor }) => cursor);
  state.cursors = [
    ...current,
    ...state.cursors.filter((old) => !current.some(({ head }) => head === old.head)).slice(0, MOST_GONE),
  ];
  dropRepeats(tally);
  slide(tally, now - options.windowMs);

  const analysis = await conclude(
    { tally, account: accountOf(tasks, results, project.root), baselines, past, accepted, now },
    options,
  );
  const isQuiet = (proposal: string | null): boolean => analysis.quiet.some(({ id }) => id === proposal);
  const fired = analysis.patterns.filter(({ id, proposal }) => !state.fired.includes(id) && !isQuiet(proposal));
  const trouble = options.webhook && fired.length > 0 ? await notify(fired, options.webhook, signal) : null;
  // What the webhook has missed fires again with the next new line.
  state.fired = analysis.patterns
    .filter((pattern) => !isQuiet(pattern.proposal) && !(trouble && fired.includes(pattern)))
    .map(({ id }) => id);
  saveState(state, options);
  if (isFirst || fired.length > 0) logRun(options, beganAt, { analysis });
  return { ...analysis, notes: [...analysis.notes, ...(trouble ? [trouble] : [])], fired };
}

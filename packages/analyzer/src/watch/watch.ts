import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DbgError } from "@dbg/core";
import { secretsIn } from "@dbg/runner";
import { conclude, logRun, type Analysis } from "../conclude.js";
import { notifyOfNew } from "../notify.js";
import { resolveOptions, type AnalyzeOptions, type ResolvedOptions } from "../options.js";
import { marksOf, pastIn } from "../propose/subject.js";
import type { Fixer } from "../propose/propose.js";
import { accountOf } from "../read/account.js";
import { readAll } from "../read/parallel.js";
import { findSources } from "../read/sources.js";
import { readStateFile, writeStateFile } from "../state-file.js";
import { dropRepeats, slide } from "../tally/merge.js";
import { fromStored, hideSecrets, secretsOfTally, toStored } from "../tally/stored.js";
import { emptyTally, NEVER, type Tally } from "../tally/tally.js";
import { whatIsNew, type Cursor } from "./cursors.js";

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
  const options = resolveOptions({ ...given, fix: given.fix && oncePerError(given.fix) });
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

/** Otherwise an error that has no patch would start the loop again with each new line. */
function oncePerError(fix: Fixer): Fixer {
  const answers = new Map<string, ReturnType<Fixer>>();
  return (error) => {
    const answer = answers.get(error) ?? fix(error);
    answers.set(error, answer);
    return answer;
  };
}

async function look(state: WatchState, options: ResolvedOptions, isFirst: boolean): Promise<Update | null> {
  const { project, paths, categories, fields, meanings, store, signal } = options;
  const { tally } = state;
  const beganAt = performance.now();
  const cwd = path.resolve(project.root, project.cwd);
  // For a moment during a rotation, a file is not there.
  const present = paths.filter((one) => isFirst || fs.existsSync(path.resolve(cwd, one)));
  const { sources, baselines } = findSources(present, cwd, categories);
  const files = await whatIsNew(sources, state.cursors);
  const growing = files.flatMap(({ cursor, task }) => (task ? { cursor, task } : []));
  if (growing.length === 0 && !isFirst) return null;

  const now = options.now?.getTime() ?? Date.now();
  const { past, accepted } = await pastIn(store, now);
  const marks = marksOf(accepted);
  for (const [name, { since }] of tally.services)
    for (const mark of marks.get(name) ?? []) since.set(mark, since.get(mark) ?? 0);
  const tasks = growing.map(({ task }) => task);
  const window = { from: now - options.windowMs, to: options.now ? now : NEVER, marks, mayRepeat: true };
  const results = await readAll(tasks, { ...window, fields, meanings }, tally, signal);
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
  slide(tally, window.from);

  const account = accountOf(tasks, results, project.root);
  const analysis = await conclude({ tally, account, baselines, past, accepted, now }, options);
  const { fired, told, notes } = await notifyOfNew(analysis, state.fired, options);
  state.fired = told;
  saveState(state, options);
  if (isFirst || fired.length > 0) logRun(options, beganAt, analysis);
  return { ...analysis, notes, fired };
}

/** The stored form. It is only a cache: without it, the logs are read again. */
interface WatchState {
  schemaVersion: 1;
  cursors: Cursor[];
  tally: Tally;
  /** The patterns that have been told of, and still hold. */
  fired: string[];
}

const NAME = { folder: "watch" } as const;

function loadState(options: ResolvedOptions): WatchState {
  const state = readStateFile<WatchState>(NAME, options, fromStored);
  if (state?.tally?.groups instanceof Map) return state as WatchState;
  return { schemaVersion: 1, cursors: [], tally: emptyTally(), fired: [] };
}

function saveState(state: WatchState, options: ResolvedOptions): void {
  hideSecrets(state.tally, secretsOfTally(state.tally, secretsIn([options.project.root])));
  writeStateFile(NAME, toStored(state), options);
}

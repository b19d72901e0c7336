import { redactText } from "@dbg/core";
import { secretsIn } from "@dbg/runner";
import type { Settled } from "../options.js";
import { readStateFile, writeStateFile } from "../state-file.js";
import { emptyTally, NEVER, ROW, SLOT_MS, type Tally } from "../tally/tally.js";
import { pairsOf } from "../tally/times.js";
import type { Cursor } from "./cursors.js";

/** A failure's twin is written within moments, so few need be remembered. */
const MOST_ROWS = 5000;

/** The stored form. It is only a cache: without it, the logs are read again. */
export interface WatchState {
  schemaVersion: 1;
  cursors: Cursor[];
  tally: Tally;
  /** The patterns that have been told of, and still hold. */
  fired: string[];
}

const NAME = { folder: "watch" };

export function loadState(options: Settled): WatchState {
  const revive = (_key: string, value: { map?: [unknown, unknown][]; set?: unknown[] } | null): unknown =>
    value?.set ? new Set(value.set) : value && !Array.isArray(value) && value.map ? new Map(value.map) : value;
  const state = readStateFile<WatchState>(NAME, options, revive);
  if (state?.tally?.groups instanceof Map) return state as WatchState;
  return { schemaVersion: 1, cursors: [], tally: emptyTally(), fired: [] };
}

export function saveState(state: WatchState, options: Settled): void {
  const secrets = secretsIn([options.project.root]);
  const text = JSON.stringify(state, (key, value: unknown) => {
    if (value instanceof Map || value instanceof Set) return { [value instanceof Map ? "map" : "set"]: [...value] };
    return /^(message|stack|template)$/.test(key) && typeof value === "string" ? redactText(value, secrets) : value;
  });
  writeStateFile(NAME, text, options);
}

/** Forgets what has left the window. */
export function slide(tally: Tally, from: number): void {
  const isOld = (number: number): boolean => (number + 1) * SLOT_MS <= from;
  for (const service of tally.services.values()) {
    for (const slots of [service.slots, ...service.metrics.values()])
      for (const number of slots.keys()) if (isOld(number)) slots.delete(number);
  }
  for (const group of [...tally.groups.values()].filter(({ first }) => first < from)) {
    const kept = [...pairsOf(group.times)].filter(([time]) => time >= from);
    tally.earlier.add(group.key);
    [group.times, group.count] = [kept.flat(), kept.reduce((sum, [, count]) => sum + count, 0)];
    group.first = kept.reduce((first, [time]) => Math.min(first, time), NEVER);
    if (group.count === 0) tally.groups.delete(group.key);
  }
  if (tally.inside.count > 0) tally.inside.first = Math.min(Math.max(tally.inside.first, from), tally.inside.last);
  tally.rows = tally.rows.slice(-MOST_ROWS * ROW.length);
}

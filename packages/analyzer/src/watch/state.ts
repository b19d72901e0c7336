import { secretsIn } from "@dbg/runner";
import type { ResolvedOptions } from "../options.js";
import { readStateFile, writeStateFile } from "../state-file.js";
import { fromStored, hideSecrets, secretsOfTally, toStored } from "../tally/stored.js";
import { emptyTally, type Tally } from "../tally/tally.js";
import type { Cursor } from "./cursors.js";

/** The stored form. It is only a cache: without it, the logs are read again. */
export interface WatchState {
  schemaVersion: 1;
  cursors: Cursor[];
  tally: Tally;
  /** The patterns that have been told of, and still hold. */
  fired: string[];
}

const NAME = { folder: "watch" } as const;

export function loadState(options: ResolvedOptions): WatchState {
  const state = readStateFile<WatchState>(NAME, options, fromStored);
  if (state?.tally?.groups instanceof Map) return state as WatchState;
  return { schemaVersion: 1, cursors: [], tally: emptyTally(), fired: [] };
}

export function saveState(state: WatchState, options: ResolvedOptions): void {
  hideSecrets(state.tally, secretsOfTally(state.tally, secretsIn([options.project.root])));
  writeStateFile(NAME, toStored(state), options);
}

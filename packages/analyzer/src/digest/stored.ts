import { DbgError } from "@dbg/core";
import type { Thrown } from "../read/exception.js";
import { fromStored } from "../tally/stored.js";
import type { Tally } from "../tally/tally.js";
import type { OutsideWindow } from "./outside-window.js";

export const MOST_SAMPLES = 5;

export interface Sample {
  time: number;
  thrown: Thrown;
}

/** A digest as it is stored. Unlike the state of a watch it is no cache: its logs are gone. */
export interface Stored {
  schemaVersion: 1;
  tally: Tally;
  /** The latest few failures, by their group's key. */
  samples: Map<number, Sample[]>;
  /** The latest time that the failures of `tally.ungrouped` can have. */
  ungroupedAt?: number;
  strays?: OutsideWindow | undefined;
}

export function parseStored(text: string): Stored {
  const stored = fromStored(text) as Stored;
  if (stored.schemaVersion === 1) return stored;
  const message = `A digest of logs has format ${String(stored.schemaVersion)}, and this version of dbg knows format 1.`;
  throw new DbgError("digest_too_new", message, { hint: "Upgrade dbg." });
}

export const latest = (samples: Sample[]): Sample[] => samples.sort((a, b) => b.time - a.time).slice(0, MOST_SAMPLES);

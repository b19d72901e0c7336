import { createPatch, type Patch as Diff } from "@dbg/proposal";
import type { FileChange, Snapshot } from "@dbg/runner";
import type { Patch } from "./types.js";

export const fileChangesOf = (patch: Patch, snapshot: Snapshot): FileChange[] =>
  Array.from(patch, ([file, after]) => ({ file, before: snapshot.read(file), after }));

/** A patch as a proposal keeps it. */
export const diffOf = (patch: Patch, snapshot: Snapshot): Diff =>
  createPatch(fileChangesOf(patch, snapshot), snapshot.project);

export const beforeOf = (changes: readonly FileChange[]): Patch =>
  new Map(changes.map((one) => [one.file, one.before]));

export const afterOf = (changes: readonly FileChange[]): Patch => new Map(changes.map((one) => [one.file, one.after]));

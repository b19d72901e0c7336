import { createPatch, type Patch as Diff } from "@dbg/proposal";
import type { FileChange, Snapshot } from "@dbg/runner";
import type { Patch } from "./types.js";

export const fileChangesOf = (patch: Patch, snapshot: Snapshot): FileChange[] =>
  Array.from(patch, ([file, after]) => ({ file, before: snapshot.read(file), after }));

/** A patch as a proposal keeps it. */
export const diffOf = (patch: Patch, snapshot: Snapshot): Diff =>
  createPatch(fileChangesOf(patch, snapshot), snapshot.project);

/** The project with the change made to some files and not to the others. */
export const stateOf = <T extends FileChange>(files: readonly T[], isChanged: (file: T) => boolean): Patch =>
  new Map(files.map((file) => [file.file, isChanged(file) ? file.after : file.before]));

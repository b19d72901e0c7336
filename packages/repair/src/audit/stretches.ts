import { diffLines } from "diff";
import { isEqual } from "es-toolkit";
import type { ChangedFile } from "./change.js";
import { tokensOf } from "./tokens.js";

/** Neighbouring lines that a change replaces. */
export interface Stretch {
  file: string;
  line: number;
  before: string;
  after: string;
  old: string[];
  now: string[];
}

/** Those that differ in more than layout and comments. */
export function stretchesOf({ file, old, now }: ChangedFile): Stretch[] {
  const stretches: Pick<Stretch, "line" | "before" | "after">[] = [];
  let line = 1;
  let isOpen = false;
  for (const { added, removed, value, count } of diffLines(old.text, now.text)) {
    if ((added || removed) && !isOpen) stretches.push({ line, before: "", after: "" });
    isOpen = added || removed;
    const last = stretches.at(-1);
    if (last && isOpen) last[added ? "after" : "before"] += value;
    if (!removed) line += count;
  }
  return stretches
    .map((one) => ({ ...one, file, old: tokensOf(one.before, file), now: tokensOf(one.after, file) }))
    .filter((one) => !isEqual(one.old, one.now));
}

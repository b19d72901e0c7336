import type { Strategy, Usage } from "@dbg/proposal";
import type { Patch } from "../session/types.js";

/** A patch as someone wrote it, before any check. */
export interface AuthorPatch {
  changes: Patch;
  /** What its author says of it. It is untrusted text. */
  claim: string | undefined;
  strategy: Strategy | undefined;
}

/** Why there is no draft. `isFinal` if asking again would end alike, as with a wrong key. */
export interface NoPatch {
  why: string;
  isFinal?: boolean;
  /** How long the other side asks to be left alone. */
  waitMs?: number | undefined;
}

/** A model or a coding agent. */
export interface Author {
  readonly name: "model" | "agent";
  /** How many drafts to ask for at once. */
  readonly parallel: number;
  /** The end of a brief: how to hand the patch over. */
  readonly instructions: string;
  readonly usage?: Usage;
  /** Throws only when the whole run is aborted. */
  write(brief: string, timeoutMs: number): Promise<AuthorPatch | NoPatch>;
}

export const STRATEGIES: Record<Strategy, string> = {
  direct: "correct the faulty code itself, with the smallest change",
  defensive: "check or handle the bad input or state where it comes in",
  refactoring: "restructure the faulty function so that this kind of bug cannot occur",
  workaround: "avoid the failure without removing its cause, and mark the place with a TODO",
  rollback: "take back the recent change that brought the bug",
};

/** What an author says of its patch, on lines that start with `CAUSE:` and `STRATEGY:`. */
export function statedIn(text: string): Pick<AuthorPatch, "claim" | "strategy"> {
  const said = (label: string): string | undefined =>
    [...text.matchAll(new RegExp(`^\\W*${label}\\W*:\\W*?\\s*([\\w\`].*)$`, "gim"))].at(-1)?.[1]?.trim();
  const strategy = /^\w+/.exec(said("strategy") ?? "")?.[0].toLowerCase() ?? "";
  return {
    claim: said("cause")?.slice(0, 300),
    strategy: Object.hasOwn(STRATEGIES, strategy) ? (strategy as Strategy) : undefined,
  };
}

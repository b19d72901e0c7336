import type { Node } from "../../syntax/node.js";
import type { Phrase } from "../../syntax/phrase.js";
import type { Value } from "../value.js";

/** A way from a variable to a value: `order.items[i]` is the root `order`, the name `items` and the index `i`. */
export interface Path {
  readonly root: string;
  readonly steps: readonly ({ name: string } | { index: string })[];
}

/** A predicate that the recorder works out itself, once it has seen that this runs no hidden code. */
export interface Check {
  readonly text: string;
  /** The indexes of the paths that it reads. */
  readonly reads: readonly number[];
  /** Whether their values must be plain data, as it does more than ask for their types. */
  readonly needsPlainData: boolean;
}

/** A question about one value, spelt both ways. */
export interface ValueTest {
  readonly holds: Phrase;
  readonly fails: Phrase;
  /** Undefined where the value does not say. */
  readonly on: (value: Value) => boolean | undefined;
  /** How usual it is in a condition, from 0 to 1. */
  readonly weight: number;
}

/** What synthesising conditions must know of a language. */
export interface Dialect {
  /**
   * Defines the function that `note` calls. It goes at the end of a file.
   *
   * Each pass is a row: the condition's outcome, the value of each path, then that of each check, as `Value`s joined
   * by commas. New rows go to `see` in pieces. The recorder starts afresh when the pick of `TRIAL_SITE` changes.
   */
  readonly recorder: string;
  /** An expression that records a pass, and comes to `forced` or, if that is null, to the condition. */
  note(condition: string, forced: boolean | null, paths: readonly Path[], checks: readonly Check[]): string;
  readonly tests: readonly ValueTest[];
  /** How to ask for a length, and the kinds of value that answer. */
  readonly lengths: readonly (readonly [Phrase, kinds: readonly Value["kind"][]])[];
  readonly equality: readonly [equal: string, unequal: string];
  /** Matches the names of built-in functions and methods that change nothing when they are given plain data. */
  readonly harmless: RegExp;
  /** Matches a predicate that only asks for a type. */
  readonly typeTest: RegExp;
  /** Whether a node can be read as a variable is, though it is no name. */
  isRoot(node: Node, fileText: string): boolean;
}

/** The site whose pick numbers the trial. No build has so many of its own. */
export const TRIAL_SITE = 500;

/** The bounds on one trial's recording. */
export const MOST_PASSES = 64;
export const MOST_ROWS = 24;

/** A row's pieces are short enough for the probe to report whole. Row `r`, from 1, starts at slot `r * SLOTS_PER_ROW`. */
export const PIECE = 70;
export const SLOTS_PER_ROW = 100;

/** Holds a value once a pass has gone unrecorded. */
export const OVERFLOW_SLOT = 0;

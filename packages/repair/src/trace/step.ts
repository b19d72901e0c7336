import { lineOf } from "../locate/covered-lines.js";
import type { Location } from "../project/source-file.js";
import type { Site } from "./sites.js";

/** One call of a function, or the top level of a module. */
export interface Frame {
  /** Its `enter` step. Null for a module, and for a call whose start was cut from the recording. */
  readonly entry: Step | null;
  readonly caller: Frame | null;
  readonly parameters: Step[];
  /** What it returned, or where it ended without a value. */
  result: Step | null;
  /** The statement that it is in, or was in last. */
  statement: Step | null;
}

/** One thing that a run did, with the earlier steps that it depends on. */
export interface Step {
  /** Its place in time. */
  readonly index: number;
  readonly site: Site;
  readonly frame: Frame;
  /** The id of the test that was running. */
  readonly test: string | null;
  /** Above 0 it stands for an object, below 0 for a plain value, and 0 for none or an unknown one. */
  readonly value: number;
  readonly text: string;
  /** The statement that it is part of. */
  readonly statement: Step | null;
  /** What its value is made of. */
  data: readonly Step[];
  /** What only chose among values: the object of a field, an index, the test of a `?:`. */
  via: readonly Step[];
  /** The objects whose contents it looked at. */
  reads: readonly number[];
  /** Of a statement: the branch that let it run, and the latest branch of its frame, which might have led elsewhere. */
  control?: Step | undefined;
  earlier?: Step | undefined;
  /** Of a branch: where its frame went next. */
  next?: Site;
  /** Of a change in place: the step that gave the object. */
  receiver?: Step;
  /** The variable, field or key that it writes. */
  writes?: string;
  /** Of a read from an object: whether nothing that was recorded had put the value there, so that a copy did. */
  isInherited?: boolean;
}

export const isObject = ({ value }: Step): boolean => value > 0;

/** A function whose body is an expression has no statement but itself. */
export const isStatement = ({ site: { kind, node } }: Step): boolean =>
  kind === "statement" || (kind === "enter" && node.child("body")?.kind !== "block");

export const lineOfStep = ({ site: { node, source, kind } }: Step): number =>
  kind === "leave" ? source.lineAt(node.end - 1) : lineOf(node, source);

export const placeOfStep = (step: Step): Location => ({ file: step.site.source.path, line: lineOfStep(step) });

import type { SourceFile } from "../../project/source-file.js";

/** An offset that leaves out a byte-order mark, or a line and a column from 1. With no column, the line's end. */
export type Position = number | { readonly line: number; readonly column?: number };

/** A change that a checker offers for one of its findings, in that finding's file. */
export interface OfferedFix {
  readonly description?: string;
  readonly edits: readonly { readonly from: Position; readonly to: Position; readonly text: string }[];
}

/** One finding of a type checker, a linter or a scanner. */
export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
  readonly message: string;
  /** Such as `TS2322` or `no-undef`. */
  readonly rule?: string;
  readonly isWarning?: boolean;
  readonly isTypeError?: boolean;
  /** Other ways to mend it, the tool's favourite first. */
  readonly fixes?: readonly OfferedFix[];
}

export const describeDiagnostic = ({ message, rule }: Diagnostic): string =>
  rule ? `${message.replace(/\.$/, "")} (${rule})` : message;

export function offsetOf(position: Position, source: SourceFile): number {
  if (typeof position === "number") return Math.min(source.lineStart(1) + position, source.text.length);
  const { line, column = source.lineText(line).length + 1 } = position;
  return Math.min(source.lineStart(line) + column - 1, source.text.length);
}

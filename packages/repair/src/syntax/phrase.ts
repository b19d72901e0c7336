import type { Language } from "../languages/language.js";
import { Binding } from "./node.js";

/** An expression as text. Every value node is one. */
export interface Code {
  readonly text: string;
  readonly binds: number;
}

/** Builds an expression from others, with brackets only where they are needed. */
export type Phrase = (...parts: Code[]) => Code;

export const atom = (text: string): Code => ({ text, binds: Binding.POSTFIX });

/** The code's text, fit to stand where an expression must bind at least as tightly as `needs`. */
export const fitted = (code: Code, needs: number): string => (code.binds < needs ? `(${code.text})` : code.text);

/** A phrase from a template whose holes are `$1` and `$2`, and whose result binds as tightly as `binds`. */
export function phrase(template: string, binds: number = Binding.POSTFIX): Phrase {
  return (...parts) => ({
    binds,
    text: template.replace(/\$(\d)/g, (hole, number: string, at: number) => {
      const needs = needsOfHole(template.slice(0, at), template.slice(at + hole.length), binds);
      return fitted(parts[Number(number) - 1] ?? atom(""), needs);
    }),
  });
}

export const binary = ({ tables }: Language, left: Code, operator: string, right: Code): Code =>
  phrase(`$1 ${operator} $2`, tables.binding.get(operator))(left, right);

function needsOfHole(before: string, after: string, binds: number): number {
  if (/^[.[(]/.test(after)) return Binding.POSTFIX;
  if (/([([]|, |\.\.\.)$/.test(before) && /^[)\],]/.test(after)) return Binding.ANY;
  // Operators group to the left, so only a hole further right needs to bind more tightly than the whole.
  return Math.min(before === "" && binds > Binding.CONDITIONAL ? binds : binds + 1, Binding.PREFIX);
}

/** Where a predicate holds and where it fails, with a bit for each row. In the other rows it may throw. */
export interface Truth {
  readonly yes: bigint;
  readonly no: bigint;
}

export function truthOf(answers: readonly (boolean | undefined)[]): Truth {
  const where = (wanted: boolean): bigint =>
    BigInt(answers.reduceRight((bits, answer) => bits + (answer === wanted ? "1" : "0"), "0b0"));
  return { yes: where(true), no: where(false) };
}

export const not = ({ yes, no }: Truth): Truth => ({ yes: no, no: yes });

/** The right side counts only where the left does not settle it, so it may throw in the other rows. */
export const and = (left: Truth, right: Truth): Truth => ({
  yes: left.yes & right.yes,
  no: left.no | (left.yes & right.no),
});

export const or = (left: Truth, right: Truth): Truth => not(and(not(left), not(right)));

/** Whether a predicate gives all of the outcomes. */
export const gives = (truth: Truth, outcomes: Truth): boolean =>
  (truth.yes & outcomes.yes) === outcomes.yes && (truth.no & outcomes.no) === outcomes.no;

export const keyOf = ({ yes, no }: Truth): string => `${yes.toString(32)} ${no.toString(32)}`;

import { isSubsequence, trimShared } from "../collections.js";
import { bothWays } from "../languages/table-helpers.js";
import { hunksOf, type Change, type Finding } from "./change.js";

/** Pairs of words of which each says the opposite of the other. */
const OPPOSITES = bothWays(["=== !==", "== !=", "true false", "True False", "< >"]);
const NEGATION = /^(!|not)$/;
const NAME = /^(?!(true|false|null|undefined|None|True|False)$)[\p{L}_$]/u;
/** An operator that loses a character, as from `<=` to `<`, is only another operator. */
const WORD = /[\p{L}\p{N}"]/u;
const NUMBER = /^\d/;

/**
 * Edits that make a test pass by doing less, whatever the input: they take code out, turn a decision round, or put a
 * number where a variable was. Any of them may be right, and no passing test can show that it is.
 */
export function bluntEdits(change: Change): Finding[] {
  const hunks = change.code.flatMap(hunksOf);
  // Where code is also written, that may be what takes the place of the old.
  const onlyRemoves = hunks.every(({ old, now }) => isSubsequence(now, old));
  return hunks.flatMap(({ file, line, before, after, old, now }) => {
    const { removed, added } = trimShared(old, now);
    const one = removed.join(" ");
    const other = added.join(" ");
    const message =
      OPPOSITES.get(one) === other || NEGATION.test(one + other)
        ? "a decision is turned round for every input, and no test held it as it was"
        : onlyRemoves && WORD.test(one)
          ? "code is taken out and nothing takes its place; no test shows what it was for"
          : removed.length === 1 && added.length === 1 && NAME.test(one) && NUMBER.test(other)
            ? `the number ${other} takes the place of \`${one}\``
            : null;
    return message === null ? [] : { file, line, message, before, after };
  });
}

// Which edits people make: every family's guesses on the lines of each small fix, and whether one is that fix.
import { freshTraits, guessesFor, patchedText, Places, pointedAt, Reach } from "../dist/index.js";
import { codebaseOf, essenceFor, fixedText } from "./corpus.mjs";
import { fitChance } from "./regression.mjs";

/** Of so many wrong guesses one is kept, and counts for them all. */
const THINNING = 12;
const PENALTY = 1;

/** @typedef {{ traits: string[], isRight: boolean }} Guess */

/** @type {(bug: import("./corpus.mjs").Bug) => Guess[]} */
export function guessesOn(bug) {
  const [[file, lines]] = Object.entries(bug.lines);
  const codebase = codebaseOf(bug, [file]);
  const pointers = lines.map((line) => ({ file, line, weight: 1, reason: "" }));
  const suspects = pointedAt([], pointers, codebase);
  const tests = [{ name: bug.test ?? "", file: null, status: "failed", error: null, hits: new Map() }];
  const evidence = { codebase, suspects, reach: new Reach(new Places([]), { tests, outside: { hits: new Map() } }) };
  const before = codebase.open(file)?.text ?? "";
  const essenceOf = essenceFor(before, fixedText(bug, file));
  const after = essenceOf(fixedText(bug, file));
  if (after === essenceOf(before)) return [];

  return suspects.flatMap((suspect) =>
    Array.from(guessesFor(suspect, evidence), ({ edits, traits }) => {
      const isRight =
        edits.every(({ text }) => after.includes(essenceOf(text))) && reads(suspect.source, edits, after, essenceOf);
      return { traits: bug.slip ? [...traits, ...freshTraits(traits)] : traits, isRight };
    }),
  );
}

/** Whether a file reads as the fixed one with some edits. Most fail on the edited lines, which are quick to compare. */
function reads(source, edits, fixed, essenceOf) {
  const [{ start, end, text }, second] = edits;
  const near =
    source.text.slice(source.lineStart(source.lineAt(start)), start) +
    text +
    source.text.slice(end, source.lineStart(source.lineAt(end) + 1));
  if (!second && !fixed.includes(essenceOf(near).replace(/,$/, ""))) return false;
  return essenceOf(patchedText({ source, edits })) === fixed;
}

/** @type {(guesses: Guess[]) => Guess[]} */
export const thinned = (guesses) =>
  guesses.filter(({ isRight }, index) => isRight || index % THINNING === guesses.length % THINNING);

/** @param {Guess[]} guesses that have been thinned */
export function fitEdits(guesses) {
  const rows = guesses.map(({ traits, isRight }) => ({
    signs: Object.fromEntries(traits.map((trait) => [trait, 1])),
    isRight,
    weight: isRight ? 1 : THINNING,
  }));
  return fitChance(rows, PENALTY, 40);
}

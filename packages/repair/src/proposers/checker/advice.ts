import { escapeRegExp, minBy } from "es-toolkit";
import { narrowed, overlap, rewrite, type Candidate, type Edit } from "../../candidate.js";
import { quote } from "../../families/guesses.js";
import type { SourceFile } from "../../project/source-file.js";
import { describeDiagnostic, offsetOf, type Diagnostic } from "./diagnostic.js";

type Advice = Pick<Candidate, "edits" | "family" | "claim" | "likelihood">;

/** Ways to say that one text should stand for another, with every quotation mark made `'`. */
const REPLACEMENTS = [
  /''(?<wrong>[^']+)'' .*Did you mean ''(?<right>[^']+)''/,
  /expected '(?<right>[^']+)' (?:and|but) (?:instead )?(?:saw|found) '(?<wrong>[^']+)'/i,
  /(?:use|prefer) '?(?<right>[^'\s]+)'? (?:instead of|rather than|over|not) '?(?<wrong>[^'\s]*[^'\s.,])/i,
  /replace '(?<wrong>[^']+)' with '(?<right>[^']+)'/i,
  /'(?<wrong>[^']+)' should be '(?<right>[^']+)'/i,
  /'(?<wrong>[^']+)'[^']*[,;.:] use '(?<right>[^']+)'/i,
];

/** What rules want whose messages do not spell it out. */
const MEANT: readonly (readonly [finding: RegExp, wrong: string, right: string])[] = [
  [/no-cond-assign/, "=", "==="],
  [/prefer-const/, "let", "const"],
  [/no-var\b/, "var", "let"],
];

const TOKEN = /[\w$]+|[=!<>]+|[^]/g;
const TEXT_FOR_NUMBER = /'str(ing)?'.*'(number|int|float)'|'(int|float)'.*'str'/;

export const plainQuotes = (message: string): string => message.replace(/["`]/g, "'");

/** What the checker itself advises for a finding: its fixes, and the replacement that its message names. */
export function adviceFor(diagnostic: Diagnostic, source: SourceFile): Advice[] {
  const said = describeDiagnostic(diagnostic);
  const offered = (diagnostic.fixes ?? []).flatMap(({ description, edits: given }, rank): Advice[] => {
    if (given.some(({ from, to }) => !(offsetOf(from, source) >= 0 && offsetOf(from, source) <= offsetOf(to, source))))
      return [];
    // A tool may rewrite a whole statement to change one word, which would keep its other fixes there from being joined.
    const edits = given.map(({ from, to, text }) =>
      narrowed(offsetOf(from, source), source.text.slice(offsetOf(from, source), offsetOf(to, source)), text, TOKEN),
    );
    const [first, ...others] = edits;
    if (!first || overlap(edits)) return [];
    const claim = description && description !== diagnostic.message ? `${said}: ${description}` : said;
    return [{ edits: [first, ...others], family: "checker-fix", claim, likelihood: 0.9 ** rank }];
  });
  if (offered.length > 0) return offered;

  const named = REPLACEMENTS.map((pattern) => pattern.exec(plainQuotes(diagnostic.message))?.groups);
  const meant = MEANT.flatMap(([finding, wrong, right]) => (finding.test(said) ? [{ wrong, right }] : []));
  const quotedNumber =
    TEXT_FOR_NUMBER.test(plainQuotes(said)) && /(["'])(-?\d+(?:\.\d+)?)\1/.exec(source.lineText(diagnostic.line));
  if (quotedNumber) meant.push({ wrong: quotedNumber[0], right: quotedNumber[2] ?? "" });
  return [...named, ...meant].flatMap(({ wrong = "", right = "" } = {}): Advice[] => {
    const edit = wrong === "" ? undefined : replaced(wrong, right, diagnostic, source);
    const claim = `${quote(wrong)} should be ${quote(right)}`;
    return edit ? [{ edits: [edit], family: "suggestion", claim, likelihood: 0.95 }] : [];
  });
}

/** Of the places on the finding's line where the text stands whole, the nearest to its column. */
function replaced(wrong: string, right: string, finding: Diagnostic, source: SourceFile): Edit | undefined {
  const { line, column = 1 } = finding;
  const joins = (end: string): string => (/[\w$]/.test(end) ? "[\\w$]" : "[=!<>]");
  const pattern = new RegExp(
    `(?<!${joins(wrong.slice(0, 1))})${escapeRegExp(wrong)}(?!${joins(wrong.slice(-1))})`,
    "g",
  );
  const indexes = Array.from(source.lineText(line).matchAll(pattern), (match) => match.index);
  const index = minBy(indexes, (at) => Math.abs(at + 1 - column));
  if (index === undefined) return undefined;
  const start = source.lineStart(line) + index;
  return rewrite({ start, end: start + wrong.length }, right);
}

import { DbgError, redactText } from "@dbg/core";
import type { Lesson } from "@dbg/proposal";
import { templatesOf, type Pattern } from "@dbg/repair";
import { decodeText } from "@dbg/runner";

const FORMAT = "dbg-lessons";
const VERSION = 1;

/** Says what is wrong with the value at a path, if anything is. */
type Rule = (value: unknown, path: string) => string | undefined;

const rule =
  (expected: string, holds: (value: unknown) => boolean): Rule =>
  (value, path) =>
    holds(value) ? undefined : `${path} must be ${expected}`;
const text = (expected: string, form: RegExp): Rule =>
  rule(expected, (value) => typeof value === "string" && form.test(value));
const oneOf = (...values: unknown[]): Rule => rule(values.join(" or "), (value) => values.includes(value));
const orNull =
  (inner: Rule): Rule =>
  (value, path) =>
    value === null ? undefined : inner(value, path);
const list =
  (item: Rule, most: number): Rule =>
  (value, path) =>
    Array.isArray(value) && value.length <= most
      ? value.map((inner, index) => item(inner, `${path}[${index}]`)).find(Boolean)
      : `${path} must be a list of at most ${most}`;
const record =
  (fields: Record<string, Rule>): Rule =>
  (value, path) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return `${path} must be an object`;
    const stray = Object.keys(value).find((key) => !Object.hasOwn(fields, key));
    if (stray !== undefined) return `${path} has the unknown field ${JSON.stringify(stray.slice(0, 40))}`;
    const given = value as Record<string, unknown>;
    return Object.entries(fields)
      .map(([key, inner]) => inner(given[key], `${path}.${key}`))
      .find(Boolean);
  };

const count = rule("a whole number from 0", (value) => Number.isSafeInteger(value) && (value as number) >= 0);
const word = text("a short word", /^[\w.$+-]{1,80}$/);
const digest = text("a digest", /^[0-9a-f]{0,64}$/);
const code = text("a short piece of code", /^[\n\t\P{Cc}]{0,2000}$/u);
const time = rule("a time such as 2025-01-31T12:00:00.000Z", (value) => new Date(String(value)).toJSON() === value);
const strategy = orNull(oneOf("direct", "defensive", "refactoring", "workaround", "rollback"));

const patternFields = record({
  language: oneOf("javascript", "python"),
  unit: oneOf("expression", "statements"),
  before: code,
  after: code,
  variables: list(record({ hole: text("a hole", /^_\d+$/), name: code, position: count }), 2),
  context: record({ form: orNull(code), levels: count, words: orNull(digest), home: orNull(digest) }),
});
const pattern: Rule = (value, path) =>
  patternFields(value, path) ??
  (templatesOf(value as Pattern) ? undefined : `${path} must be code that parses and only works out values`);

const lesson = record({
  id: text("letters and digits", /^[\w-]{1,64}$/),
  verdict: oneOf("accepted", "rejected"),
  decidedAt: (value, path) => time(value ?? "", path),
  pattern: orNull(pattern),
  digest,
  family: word,
  strategy,
  context: record({
    errorType: orNull(word),
    causeClass: orNull(oneOf("data", "state", "logic", "integration", "configuration")),
    depth: orNull(count),
  }),
  attempts: list(
    record({
      proposer: word,
      strategy,
      outcome: oneOf("passed", "partial", "failed", "refused", "no_patch"),
      durationMs: count,
    }),
    10_000,
  ),
});

const file = record({ format: oneOf(FORMAT), version: oneOf(VERSION), lessons: list(lesson, 100_000) });

/** The text of a file that `parseLessons` reads. */
export function formatLessons(lessons: readonly Lesson[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, lessons }, null, 2)}\n`;
}

/** Reads an export, in UTF-8 or UTF-16. One fault refuses all of it. `name` is for messages. */
export function parseLessons(bytes: Buffer, name: string): Lesson[] {
  const invalid = (fault: string): DbgError =>
    new DbgError("invalid_lessons", `${name} is not an export of lessons: ${fault}.`, {
      hint: "Nothing was imported. Make the file with `dbg lessons export FILE`.",
    });
  let json: { format?: unknown; version?: unknown; lessons: Lesson[] } | null;
  try {
    json = JSON.parse(decodeText(bytes).text.trimStart()) as typeof json;
  } catch {
    throw invalid("it is not JSON");
  }
  if (json?.format !== FORMAT) throw invalid(`its "format" is not "${FORMAT}"`);
  if (typeof json.version === "number" && json.version > VERSION) {
    const message = `${name} has version ${json.version} of the format, and this dbg knows version ${VERSION}.`;
    throw new DbgError("lessons_too_new", message, { hint: "Nothing was imported. Upgrade dbg." });
  }
  const fault = file(json, "$");
  if (fault) throw invalid(fault.replace(/^\$\./, "").replace(/^\$/, "it"));
  const leak = json.lessons.findIndex((one) => looksSecret(patternIn(one)));
  if (leak >= 0) throw invalid(`lessons[${leak}].pattern holds what looks like a secret`);
  return json.lessons;
}

/** A lesson's pattern, if it has one that can be used. */
export function patternIn(one: Lesson): Pattern | null {
  return one.pattern && !pattern(one.pattern, "") ? (one.pattern as Pattern) : null;
}

/** Whether an import would take the pattern. */
export const isPortable = (one: Pattern): boolean => !pattern(one, "") && !looksSecret(one);

function looksSecret(one: Pattern | null): boolean {
  return one !== null && [one.before, one.after].some((side) => redactText(side) !== side);
}

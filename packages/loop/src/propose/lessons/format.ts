import { DbgError, redactText } from "@dbg/core";
import type { Lesson } from "@dbg/proposal";
import { templatesOf, type Pattern } from "@dbg/repair";
import { parseJson } from "@dbg/runner";
import { z } from "zod";

const FORMAT = "dbg-lessons";
const VERSION = 1;

const text = (expected: string, form: RegExp) => z.string(expected).regex(form, expected);
const list = <Item extends z.ZodType>(item: Item, most: number) => z.array(item, `a list of at most ${most}`).max(most);
const count = z.int("a whole number from 0").min(0);
const word = text("a short word", /^[\w.$+-]{1,80}$/);
const digest = text("a digest", /^[0-9a-f]{0,64}$/);
const code = text("a short piece of code", /^[\n\t\P{Cc}]{0,2000}$/u);
const strategy = z.enum(["direct", "defensive", "refactoring", "workaround", "rollback"]).nullable();

const pattern = z
  .strictObject({
    language: z.enum(["javascript", "python"]),
    unit: z.enum(["expression", "statements"]),
    before: code,
    after: code,
    variables: list(z.strictObject({ hole: text("a hole", /^_\d+$/), name: code, position: count }), 2),
    context: z.strictObject({
      form: code.nullable(),
      levels: count,
      words: digest.nullable(),
      home: digest.nullable(),
    }),
  })
  .refine(templatesOf, "code that parses and only works out values");
const outcome = z.enum(["passed", "partial", "failed", "refused", "no_patch"]);
const lesson = z.strictObject({
  id: text("letters and digits", /^[\w-]{1,64}$/),
  verdict: z.enum(["accepted", "rejected"]),
  decidedAt: z.iso.datetime({ precision: 3, error: "a time such as 2025-01-31T12:00:00.000Z" }),
  pattern: pattern.nullable(),
  digest,
  family: word,
  strategy,
  context: z.strictObject({
    errorType: word.nullable(),
    causeClass: z.enum(["data", "state", "logic", "integration", "configuration"]).nullable(),
    depth: count.nullable(),
  }),
  attempts: list(z.strictObject({ proposer: word, strategy, outcome, durationMs: count }), 10_000),
});
const file = z.strictObject({ format: z.literal(FORMAT), version: z.literal(VERSION), lessons: list(lesson, 100_000) });

/** A schema's message says what it expects. Only objects and choices have none. */
function faultIn(json: unknown): string | undefined {
  const [issue] = file.safeParse(json, { error: () => "an object" }).error?.issues ?? [];
  if (!issue) return undefined;
  const path = z.core.toDotPath(issue.path) || "it";
  if (issue.code === "unrecognized_keys")
    return `${path} has the unknown field ${JSON.stringify(issue.keys[0]?.slice(0, 40))}`;
  return `${path} must be ${issue.code === "invalid_value" ? issue.values.join(" or ") : issue.message}`;
}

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
  const json = parseJson<{ format?: unknown; version?: unknown; lessons: Lesson[] } | null>(bytes);
  if (json === undefined) throw invalid("it is not JSON");
  if (json?.format !== FORMAT) throw invalid(`its "format" is not "${FORMAT}"`);
  if (typeof json.version === "number" && json.version > VERSION) {
    const message = `${name} has version ${json.version} of the format, and this dbg knows version ${VERSION}.`;
    throw new DbgError("lessons_too_new", message, { hint: "Nothing was imported. Upgrade dbg." });
  }
  const fault = faultIn(json);
  if (fault) throw invalid(fault);
  const leak = json.lessons.findIndex((one) => looksSecret(patternIn(one)));
  if (leak >= 0) throw invalid(`lessons[${leak}].pattern holds what looks like a secret`);
  return json.lessons;
}

/** A lesson's pattern, if it has one that can be used. */
export const patternIn = (one: Lesson): Pattern | null => pattern.safeParse(one.pattern).data ?? null;

/** Whether an import would take the pattern. */
export const isPortable = (one: Pattern): boolean => pattern.safeParse(one).success && !looksSecret(one);

function looksSecret(one: Pattern | null): boolean {
  return one !== null && [one.before, one.after].some((side) => redactText(side) !== side);
}

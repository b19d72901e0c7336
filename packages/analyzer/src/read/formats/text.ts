import type { Picked } from "../fields.js";

const TIME = /^\[?(\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?: ?(?:Z|[+-]\d\d:?\d\d)(?![\w:]))?)\]?/;
const LEVELS = "TRACE|DEBUG|INFO|NOTICE|SUCCESS|WARN|WARNING|ERROR|CRITICAL|FATAL";
const NAME = "[A-Za-z_][\\w./-]*";

/** What may stand between the time and the message: a logger's name before the level, or after it. */
const LAYOUTS = [
  `^[ :|-]*\\[?(?<name>${NAME})\\]?(?: +[-|] +|:? +|:)\\[?(?<level>${LEVELS})\\b *\\]?[ :|-]*`,
  `^[ :|-]*(?:\\[\\d+\\] )?\\[?(?<level>${LEVELS})\\b(?:/[\\w-]+(?=\\]))? *\\]?[ :|-]*(?:\\[(?<boxed>${NAME})\\]:? *|in \\w+: |(?<name>${NAME})(?::[\\w<>]+:\\d+)?(?:: +| +[-|] +))?`,
  `^.{0,80}?[ [:|](?<level>${LEVELS})\\b *\\]?[ :|-]*`,
].map((source, index) => new RegExp(source, index < 2 ? "i" : ""));

/** What `logging.basicConfig()` writes. */
const UNDATED = new RegExp(`^(${LEVELS}):(${NAME}):`);

/** As in Django's formats. */
const LEVEL_FIRST = new RegExp(`^\\[?(${LEVELS})\\b *\\]?[ :|-]*(?=\\[?\\d{4}[-/])`);

const TOOK = /\b(?:in|took) ([\d.]+ ?m?s)\W*$/;

/** The first line of a record of text, as Python's logging and its like write one. Null for any other line. */
export function headerOf(line: string): (Picked & { message: string }) | null {
  const [before = "", first] = LEVEL_FIRST.exec(line) ?? [];
  const [stamp, time] = TIME.exec(line.slice(before.length)) ?? [];
  if (stamp === undefined) {
    const [lead, level, service] = UNDATED.exec(line) ?? [];
    return lead === undefined ? null : { level, service: ownName(service), message: line.slice(lead.length) };
  }
  const rest = (first ? ` ${first}` : "") + line.slice(before.length + stamp.length);
  // With the level first, a word of the message must not pass for a second one.
  const layouts = LAYOUTS[1]?.test(rest) ? LAYOUTS.slice(1) : LAYOUTS;
  for (const layout of layouts) {
    const found = layout.exec(rest);
    if (!found) continue;
    const { level, name, boxed } = found.groups ?? {};
    const message = rest.slice(found[0].length);
    const duration = /\bretry|again\b/i.test(message) ? undefined : TOOK.exec(message)?.[1];
    return { time, level, service: ownName(name ?? boxed), message, duration };
  }
  return { time, message: rest.trim() };
}

const ownName = (logger: string | undefined): string | undefined =>
  logger === "root" || logger === "__main__" ? undefined : logger;

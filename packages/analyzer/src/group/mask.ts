export const VARIABLE = "<*>";

const MONTH_OR_DAY = "Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";

/** The parts of a message that are values by their form, in the order in which they are taken. */
const VALUES = new RegExp(
  [
    String.raw`(?<!\w)(?:"[^"\n]*"|'[^'\n]*'|${"`[^`\\n]*`"})(?!\w)`,
    String.raw`\b[a-z][\w+]*://[^\s"'<>)]+`,
    String.raw`(?<=\w=|\w = )[^\s,;)\]}]+`,
    String.raw`(?<![\w.+-])[\w.+-]+@[\w.-]+`,
    String.raw`(?<![\w/])(?:[A-Z]:\\|\.{0,2}/)[^\s,;:)\]]+`,
    String.raw`\b(?:${MONTH_OR_DAY})\b(?= +(?:\d|(?:${MONTH_OR_DAY})\b))`,
    String.raw`(?<![\w.-])[-+<]?\d[\d.]* ?(?:[KMGT]i?B|B|[mµ]?s|sec(?:ond)?s?|min(?:ute)?s?|bytes?)\b`,
    String.raw`(?<![\w.-])(?=[\w.-]*\d)[\w.-]*\w`,
    String.raw`(?<![\w.-])(?:[\w-]+\.)+(?:(?:com|org|net|edu|gov|io|local|internal)(?:\.[a-z]{2})?\b(?![\w.-]*\w)|[a-z]+(?=:\d+\b))`,
    String.raw`(?<![\w.-])(?:[a-z]+_)?[a-f]{8,}\b`,
  ].join("|"),
  "g",
);

/** Values in a row, such as an address and its port, a list of any length or a second form in brackets, are one. */
const RUN = /<\*>(?:[\s:/,#.+-]*<\*>| ?\((?:<\*>)?\))+/g;

/** The first line of a message, with `<*>` for each value. */
export function mask(message: string): string {
  const start = message.trimStart();
  const end = start.indexOf("\n");
  return (end < 0 ? start : start.slice(0, end))
    .replace(VALUES, VARIABLE)
    .replace(RUN, VARIABLE)
    .replace(/\s\s+/g, " ")
    .trimEnd();
}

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

const ROUNDS = 3;
const LONGEST_VALUE = 3;
const MOST_WORDS = 60;
const MOST_TEMPLATES = 2000;

/** So many different plain words in one place are values, and not the wordings of different faults. */
const MANY_WORDS = 5;

/** Words that say what happened. Messages that differ in one of them stay apart. */
const MEANING =
  /^(?:no|not|never|cannot|on|off|up|down|in|out|from|to|for|is|was|true|false|null|undefined|ok|open|full|empty|busy|missing|invalid|unknown|timeout|refused|reset|lost|read|write|start|stop|end|error|success|failure|\w{3,}(?:ed|ing|ble))$/i;

/** After these comes a name. */
const NAMES_NEXT =
  /^(?:user|username|customer|account|tenant|host|file|table|column|queue|input|bucket|key|name|named|sku|for)\W?$/i;

interface Gap {
  before: string[];
  after: string[];
  /** What stands between them, by the template that has it. */
  fillings: Map<string, string[]>;
}

/**
 * Finds values that have no telling form, such as names, by comparing templates: where several are the same but for a
 * few words, and those look like values, they are one. Gives each template's general form, whatever their order.
 */
export function generalise(templates: readonly string[]): Map<string, string> {
  const general = new Map(templates.map((template) => [template, template]));
  for (let round = 0; round < ROUNDS; round++) {
    const joined = joinOnce([...new Set(general.values())].slice(0, MOST_TEMPLATES));
    if (joined.size === 0) break;
    for (const [template, current] of general) general.set(template, joined.get(current) ?? current);
  }
  return general;
}

function joinOnce(templates: readonly string[]): Map<string, string> {
  const joined = new Map<string, string>();
  const gaps = gapsIn(templates).map((gap) => ({ ...gap, fillings: valuesIn(gap) }));
  const nameOf = ({ before, after }: Gap): string => [...before, VARIABLE, ...after].join(" ");
  const width = ({ before, after }: Gap): number => before.length + after.length;
  for (const gap of gaps.sort(
    (a, b) => width(b) - width(a) || b.fillings.size - a.fillings.size || (nameOf(a) < nameOf(b) ? -1 : 1),
  )) {
    const free = [...gap.fillings.keys()].filter((template) => !joined.has(template));
    if (free.length > 1) for (const template of free) joined.set(template, nameOf(gap));
  }
  return joined;
}

function gapsIn(templates: readonly string[]): Gap[] {
  const all = templates
    .map((template) => ({ template, words: template.split(" ") }))
    .filter(({ words }) => words.length <= MOST_WORDS);
  const gaps: Gap[] = [];
  // One place at a time, and only among templates that begin alike, so that few keys are held at once.
  for (let start = 0, alike = [all]; alike.length > 0; start++) {
    for (const family of alike) {
      const byEnd = new Map<string, Gap>();
      for (const { template, words } of family) {
        for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_VALUE); end++) {
          const after = words.slice(end);
          const gap = byEnd.get(after.join(" ")) ?? {
            before: words.slice(0, start),
            after,
            fillings: new Map<string, string[]>(),
          };
          byEnd.set(after.join(" "), gap);
          gap.fillings.set(template, words.slice(start, end));
        }
      }
      for (const gap of byEnd.values()) if (gap.fillings.size > 1) gaps.push(gap);
    }
    alike = alike.flatMap((family) => {
      const byWord = new Map<string | undefined, typeof all>();
      for (const one of family)
        (byWord.get(one.words[start]) ?? byWord.set(one.words[start], []).get(one.words[start]))?.push(one);
      return [...byWord].flatMap(([word, members]) => (word !== undefined && members.length > 1 ? [members] : []));
    });
  }
  return gaps;
}

/** Those of a gap's fillings that can be taken for values. */
function valuesIn({ before, after, fillings }: Gap): Gap["fillings"] {
  const fixed = [...before, ...after].filter((word) => /[a-z]{2}/i.test(word)).length;
  const bare = (word: string): string => word.replace(/^\W+|\W+$/g, "");
  const candidates = [...fillings].filter(([, words]) => fixed >= 2 && !words.some((word) => MEANING.test(bare(word))));
  const followsLabel = NAMES_NEXT.test(before.at(-1) ?? "");
  const isName = (words: string[]): boolean =>
    words.every(
      (word) =>
        (word.includes(VARIABLE) && !/[a-z]{2}/.test(word)) ||
        (/^\p{Lu}\p{Ll}+$/u.test(bare(word)) && before.length > 0),
    );
  const single = candidates.filter(([, words]) => words.length === 1);
  if (single.length >= MANY_WORDS && fixed >= 3)
    return new Map(candidates.filter(([, words]) => words.length === 1 || isName(words)));
  return new Map(candidates.filter(([, words]) => isName(words) || (followsLabel && words.length === 1)));
}

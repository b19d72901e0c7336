import type { Diagnostic } from "../proposers/checker/diagnostic.js";

/** A place as compilers write it. */
const AT = String.raw`(?<file>[^\s:(][^\n:]{0,300}?):(?<line>\d+)(?::(?<column>\d+))?`;
const LEVEL = String.raw`(?<level>[Ee]rror|[Ww]arning)`;

/** Each pattern gives one finding. Where two match at one place, the earlier counts. */
const FORMATS = [
  // tsc, plain and pretty
  String.raw`^(?<file>[^\s:(][^\n:]{0,300}?)\((?<line>\d+),(?<column>\d+)\): ${LEVEL} (?<rule>[A-Z]+\d+): (?<message>.+)`,
  String.raw`^${AT} - ${LEVEL} (?<rule>TS\d+): (?<message>.+)`,
  // pyright, whose rule may come after lines of detail
  String.raw`^ *${AT} - ${LEVEL}: (?<message>.+?)(?:(?:\n[ \xa0]{4}.+?)* \((?<rule>report\w+)\))?$`,
  // eslint, unix and compact
  String.raw`^${AT}: (?<message>.+) \[${LEVEL}(?:/(?<rule>\S+))?\]$`,
  String.raw`^(?<file>[^\n:]{1,300}): line (?<line>\d+), col (?<column>\d+), ${LEVEL} - (?<message>.+?)(?: \((?<rule>\S+)\))?$`,
  // mypy, shellcheck, and compilers of C
  String.raw`^${AT}(?::\d+:\d+)?: (?:fatal )?${LEVEL}: (?<message>.+?)(?: +\[(?<rule>[\w=-]+)\])?$`,
  // ruff's concise form, flake8 and pylint
  String.raw`^${AT}: (?<rule>[A-Z]{1,5}\d{3,4}|invalid-syntax):? (?:\[\*\] )?(?<message>.+)`,
  // ruff's full form, ty and rustc
  String.raw`^(?:(?<rule>[A-Z]{1,5}\d{3,4}|invalid-syntax):? (?:\[\*\] )?)(?<message>.+)\n *--> ${AT}`,
  String.raw`^${LEVEL}(?:\[(?<rule>[\w-]+)\])?: (?:\[\*\] )?(?<message>.+)\n *--> ${AT}`,
  String.raw`^(?<rule>[a-z]+(?:-[a-z]+)+): (?:\[\*\] )?(?<message>.+)\n *--> ${AT}`,
  // biome
  String.raw`^${AT} (?<rule>lint/\S+).*━\n\s*(?:[×✖]|(?<level>[!⚠])) (?<message>.+)`,
  // bandit
  String.raw`^>> Issue: \[(?<rule>[^\]]+)\] (?<message>.+)\n(?: {3}.*\n){1,4}? {3}Location: ${AT}`,
  // GitHub's annotations
  String.raw`^::${LEVEL} (?=.*?file=(?<file>[^,:]+))(?=.*?\bline=(?<line>\d+))(?=(?:.*?\bcol=(?<column>\d+))?).*?::(?<message>.+)`,
].map((source) => new RegExp(source, "gm"));

const STYLISH_ROW = /^ +(?<line>\d+):(?<column>\d+) +(?<level>error|warning) +(?<message>.+?)(?: {2,}(?<rule>\S+))?$/;

/** Longer lines are data or minified code. */
const LONGEST_LINE = 2000;

/** The findings in a checker's text, in its order, with files as it names them. */
export function readText(output: string): Diagnostic[] {
  const lines = output.split(/\r?\n/).map((line) => line.slice(0, LONGEST_LINE).trimEnd());
  const text = lines.join("\n");
  const byStart = new Map<number, Diagnostic>();
  for (const format of FORMATS)
    for (const { index, groups = {} } of text.matchAll(format))
      if (!byStart.has(index)) byStart.set(index, from(groups));
  const single = [...byStart].sort(([a], [b]) => a - b).map(([, diagnostic]) => diagnostic);
  return [...single, ...readStylish(lines), ...readSemgrep(lines)];
}

function from(groups: Partial<Record<string, string>>): Diagnostic {
  const { file = "", line, column, level = "", rule, message = "" } = groups;
  return {
    file,
    line: Number(line),
    column: Number(column) || undefined,
    message,
    rule,
    isWarning: /^[w!⚠]/i.test(level),
    // Of the checkers of Python, only those of types say "error".
    isTypeError: /^TS\d/.test(rule ?? "") || (/\.pyi?$/.test(file) && level === "error"),
  };
}

/** eslint's default: a file's name, then a row for each finding. */
function readStylish(lines: readonly string[]): Diagnostic[] {
  let file = "";
  return lines.flatMap((line) => {
    if (/^\S/.test(line)) file = line;
    const row = STYLISH_ROW.exec(line)?.groups;
    return row ? [from({ ...row, file })] : [];
  });
}

/** A file's name, then each rule with its message, then the lines that it matches. */
function readSemgrep(lines: readonly string[]): Diagnostic[] {
  let file = "";
  let rule = "";
  let message = "";
  let isInMatch = false;
  return lines.flatMap((text) => {
    const line = /^ *(\d+)┆/.exec(text)?.[1];
    const wasInMatch = isInMatch;
    isInMatch = line !== undefined || (wasInMatch && /^ {10,}\S/.test(text) && !text.includes("┆"));
    if (line !== undefined) return wasInMatch || !rule ? [] : [from({ file, line, rule, message: message || rule })];
    const heading = /^ +❯*❱ (\S+)$/.exec(text)?.[1];
    if (heading) {
      rule = heading;
      message = "";
    } else if (/^ {2,4}\S+\.\w+$/.test(text)) {
      file = text.trim();
      rule = "";
    } else if (!isInMatch && /^ {6,}(?!Details:|❰❰)\S[^┆]*$/.test(text)) message = `${message} ${text.trim()}`.trim();
    return [];
  });
}

/** The one rule for a line of text: a time and a level near its start, in any order, and then its message. */
import type { Picked } from "../fields.js";
import type { Levels } from "../levels.js";
import type { Stamp } from "../times.js";
import { numberOf } from "../values.js";

/** A level stands within so many characters of the line's start or of its time. */
const REACH = 90;

const WORD = /[A-Za-z]{3,}/g;
const NAME = String.raw`[A-Za-z_][\w./$-]*(?:::\w+)*`;
const NAME_BEFORE = new RegExp(String.raw`^[\] :|-]*\[?(${NAME})\]?(?: +[-|] +|:? +|:|\|)\[?$`);

/** Between the level and the message: a process, a thread, a place in the code or a logger. */
const LEAD = new RegExp(
  String.raw`^(?:/[\w-]+)?[\]>)\s:|-]*(?:\d+ +--- +)?(?:\[(${NAME})\][\s:]*)?(?:(?:\[[^\]]{0,80}\]|\(\d+\)|--|\S+\.\w+:\d+(?:\t|\] | >))[\s:]*)*(?:in \w+: |(${NAME})(?::[\w<>]+:\d+)?(?::\s+|\s+[-|:] +|\||\] |\[\d+\]$))?`,
);

/** What `logging.basicConfig()` writes. */
const UNDATED = new RegExp(`^([A-Z]+):(${NAME}):`);

/** As Android and Google's libraries write a level: one letter, before the date or after the process. */
const LETTER = { before: /(?:^|\s)([IWEF])$/, after: /^ +\d+ +\d+ ([VDIWEF]) [^:]*: /, rest: /^ +\d+ \S+\] / };

/** Each has the request and its status. Some have the duration, in its own unit, in `seconds` or in `ms`. */
const REQUESTS = [
  /"(?<request>[A-Z]{3,7} [^\s"?]+)[^\s"]* HTTP\/[\d.]+" (?<status>[1-5]\d\d)\b(?: \S+ \d+ \d+ (?<ms>\d+) [\d-]+ "|.* (?<seconds>\d+\.\d{3})$)?/,
  /(?<![\w"])(?<request>[A-Z]{3,7} \/[^\s?]*)\S* (?:HTTP\/[\d.]+ )?(?:[-=]>? )?(?<status>[1-5]\d\d)(?: [A-Za-z ]*?)? ?(?:\S+ - |in |\()?(?<duration>[\d.]+ ?[mµ]?s)\b/,
  /\| (?<status>[1-5]\d\d) \| +(?<duration>\S+s) \|[^|]*\| (?<request>[A-Z]+ +"[^"?]*)/,
  /(?:\/(?<ms>\d+)| (?<seconds>\d+\.\d{3}) [\d.]+)? (?<status>[1-5]\d\d) (?:[1-5]\d\d|-|\d+ -) [^"]{3,60}"(?<request>[A-Z]{3,7} [^\s"?]+)[^\s"]* HTTP\/[\d.]+"/,
  /\b(?<request>Completed|Sent) (?<status>[1-5]\d\d) (?:[A-Z][\w ]+ )?in (?<duration>[\d.]+[mµ]s)/,
];
const MAY_BE_REQUEST = / [1-5]\d\d\b/;

const TOOK = /\b(?:in|took) ([\d.]+ ?m?s)\W*$|\b[dD]uration: ([\d.]+ ?m?s)\b/;

export const WILL_RETRY = /\bretry|again\b/i;

export interface Header extends Picked {
  message: string;
  /** In a dated line: where the level's word ends, and the service that stands before it. */
  levelEnd?: number | undefined;
  named?: string | undefined;
}

/** Every header has the same fields, which keeps the code that reads them fast. */
const said = (message: string, level: unknown, service?: unknown, http?: number, duration?: string): Header => ({
  message,
  level,
  service,
  http,
  duration,
  levelEnd: undefined,
  named: undefined,
});

/** Null for a line with neither a level nor a request's status. `stamp` is its first time, if that is near its start. */
export function headerOf(line: string, stamp: Stamp | null, levels: Levels): Header | null {
  const header = stamp ? datedHeader(line, stamp, levels) : undatedHeader(line, levels);
  const message = header?.message ?? line;
  for (const form of MAY_BE_REQUEST.test(message) ? REQUESTS : []) {
    const { request, status = "", duration, seconds, ms } = form.exec(message)?.groups ?? {};
    if (request === undefined) continue;
    return said(
      request.replace(/ +"/, " "),
      header?.level,
      header?.service,
      numberOf(status),
      seconds ? `${seconds}s` : (ms ?? duration),
    );
  }
  const took = header && TOOK.exec(line);
  if (header && took && !WILL_RETRY.test(message)) header.duration = took[1] ?? took[2];
  return header;
}

function datedHeader(line: string, { start, end }: Stamp, levels: Levels): Header | null {
  const before = line.slice(0, start);
  const after = line.slice(end);
  const letter = start > 0 ? LETTER.before.exec(before) : null;
  if (letter) return said(after.replace(LETTER.rest, "").replace(/^"([^"]*)"/, "$1"), letter[1]);
  const first = start > 2 ? levelIn(before, levels) : null;
  const found = first ? null : levelIn(after.slice(0, REACH), levels);
  if (first) return Object.assign(withRest(first.word, after), { levelEnd: first.end });
  if (!found) {
    const [lead, level] = LETTER.after.exec(after) ?? [];
    return lead === undefined ? null : said(after.slice(lead.length), level);
  }
  if (found.isInProse) return said(after.trimStart(), found.word);
  const named = ownName(NAME_BEFORE.exec(after.slice(0, found.end - found.word.length))?.[1]);
  // What follows the level is then the message itself, such as "billing: no price".
  const rest = after.slice(found.end);
  const header = named ? said(rest.replace(/^[\]\s:|-]*/, ""), found.word, named) : withRest(found.word, rest);
  header.levelEnd = end + found.end;
  header.named = named;
  return header;
}

/** Without a time, only a level at the very start begins a record. `Error: …` begins a trace. */
function undatedHeader(line: string, levels: Levels): Header | null {
  const [lead, name, logger] = UNDATED.exec(line) ?? [];
  if (lead && name && levels.isSure(name)) return said(line.slice(lead.length), name, ownName(logger));
  const [marked, word = ""] = /^(?:\[(?=\w+ *\])|(?=[A-Z]+[ :[]|[a-z]+: ))([A-Za-z]{3,})/.exec(line) ?? [];
  const isLevel =
    marked !== undefined && levels.isSure(word) && !/^(panic|DETAIL|HINT|STATEMENT|CONTEXT|NOTE)$/.test(word);
  return isLevel ? withRest(word, line.slice(marked.length)) : null;
}

/** A word in capitals is a level anywhere, and another only where it comes first, or is set apart as one. */
function levelIn(text: string, levels: Levels): { word: string; end: number; isInProse?: true } | null {
  const quote = text.indexOf('"');
  WORD.lastIndex = 0;
  for (
    let found = WORD.exec(text), isFirst = true;
    found && (quote < 0 || found.index < quote);
    found = WORD.exec(text), isFirst = false
  ) {
    const [word] = found;
    const end = found.index + word.length;
    if (!levels.isSure(word)) continue;
    const left = text.charAt(found.index - 1);
    const right = text.charAt(end);
    if (/[\w/]/.test(left) || /[\w=]/.test(right) || /^[.-]\w/.test(text.slice(end, end + 2))) continue;
    const isApart =
      /[\]>|\t]/.test(right) ||
      (right === ":" && /\]:? +$|PHP (\w+ )?$|^\W*$/.test(text.slice(0, found.index))) ||
      left === "=";
    if (levels.isMapped(word) && right === " " && word !== word.toUpperCase()) return { word, end, isInProse: true };
    if (isFirst || isApart || word === word.toUpperCase()) return { word, end };
    if (levels.isMapped(word)) return { word, end, isInProse: true };
  }
  return null;
}

/** `text` follows the level and the time. */
function withRest(level: string, text: string): Header {
  const [lead = "", boxed, logger] = LEAD.exec(text) ?? [];
  // An exception's type stands where a logger's name would.
  if (logger && /(Error|Exception)$/.test(logger))
    return said(text.slice(lead.lastIndexOf(logger)), level, ownName(boxed));
  return said(text.slice(lead.length), level, ownName(boxed) ?? ownName(logger));
}

export const serviceAfterLevel = (text: string): unknown => withRest("", text).service;

/** Neither the root logger nor a thread is a service. */
const ownName = (name: string | undefined): string | undefined =>
  /^(root|__main__|main|PHP|duration)$|thread|pool|exec-\d|worker-\d|^[\da-f-]{20,}$/i.test(name ?? "")
    ? undefined
    : name;

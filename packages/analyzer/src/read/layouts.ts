import { detached } from "../tally/counter.js";
import type { Fields, Picked } from "./fields.js";
import { serviceAfterLevel, WILL_RETRY, type Header } from "./formats/text.js";
import type { Clock, Stamp } from "./times.js";
import { literal, numberOf } from "./values.js";

const MOST_LAYOUTS = 12;
const MOST_HEADS = 2000;

/** A time in three parts: up to its hour, from its minutes to its fraction, and what follows. */
const PARTS = /^(.*?\d)(:\d\d:\d\d(?:[.,]\d{3,9})?)((?:[^\d.,:].*)?)$/;

/** Whatever is not among these characters cannot make a message more than a note. */
const PLAIN = String.raw`[^\n\r\x1b\xa0}=:/|CFST]*`;
const HARMLESS = String.raw`(?<!\.rb|uration):|(?<![A-Z]{3} |HTTP)/|(?<!\d )\||C(?!ompleted \d)|F(?!ile ")|S(?!ent \d)|T(?!raceback )`;
const TOOK = String.raw`(?:(?<=\b(?:in|took) ([\d.]+ ?m?s)\W*)|)`;
const REQUEST = String.raw`\] "[A-Z]{3,7} [^\s"?=:]+(?:\?[^\s"]*)? HTTP/[\d.]+" ([1-4]\d\d) [\d-]+(?: "[^\n\r\x1b"]*")*(?: (\d+\.\d{3}))?`;

interface Layout {
  source: string;
  pattern: RegExp;
  /** Undefined for requests. */
  level: unknown;
  /** What has stood between the time and the end of the level, with the service that it names. */
  heads: Map<string, string | null>;
  isTimeFirst: boolean;
  hasFraction: boolean;
  /** Of the time, from its minutes on. */
  restLength: number;
  zone: string;
  hour: string;
  hourStart: number;
}

export interface Ordinary extends Picked {
  time: number;
}

const anyDigits = (text: string): string => literal(text).replace(/\d+/g, "\\d+");

/**
 * Most lines of a text log are no failures, and begin as others have. Each such beginning is learnt from what the general
 * rule made of it, as a regular expression that takes only the lines which that rule would read in the same way.
 */
export class Layouts {
  /** Where the line after the last match begins. */
  end = 0;
  readonly #layouts: Layout[] = [];
  readonly #message: string;

  constructor(
    fields: Fields,
    private readonly clock: Clock,
  ) {
    this.#message = `${PLAIN}(?:(?:${HARMLESS}|=(?<!(?:${fields.measures})=))${PLAIN})*${TOOK}`;
  }

  /** The values of the line that begins at `start`, if it has a known layout. */
  match(text: string, start: number): Ordinary | null {
    for (const layout of this.#layouts) {
      layout.pattern.lastIndex = start;
      const found = layout.pattern.exec(text);
      if (found === null) continue;
      const { level } = layout;
      const hour = found[1] ?? "";
      const head = found[2] ?? "";
      const named = level === undefined ? null : layout.heads.get(head);
      if (named === undefined) continue;
      if (hour !== layout.hour) {
        layout.hour = hour;
        layout.hourStart = this.clock.find(`${hour}:00:00${layout.zone}`)?.time ?? NaN;
      }
      if (Number.isNaN(layout.hourStart)) return null;
      this.end = layout.pattern.lastIndex;
      const minutesAt = (layout.isTimeFirst ? start : text.indexOf(hour, start)) + hour.length;
      const time = layout.hourStart + msAt(text, minutesAt, layout.hasFraction);
      if (level === undefined)
        return { time, level, service: undefined, duration: found[3] && `${found[3]}s`, http: numberOf(head) };
      const message = found[3] === undefined ? null : text.slice(minutesAt + layout.restLength + head.length, this.end);
      const duration = message === null || WILL_RETRY.test(message) ? undefined : found[3];
      const service = duration === undefined ? undefined : (named ?? serviceAfterLevel(message?.trimEnd() ?? ""));
      return { time, level, service, duration, http: undefined };
    }
    return null;
  }

  /** Takes a line that is no failure, with what the general rule has found in it. */
  learn(line: string, stamp: Stamp, { level, levelEnd, named }: Header): void {
    const before = line.slice(0, stamp.start);
    const [, hour, rest = "", zone = ""] = PARTS.exec(line.slice(stamp.start, stamp.end)) ?? [];
    // Other beginnings, and levels in small letters, are told from prose and from prefixes by the rest of their line.
    if (hour === undefined || !stamp.hasDate || /^\s|[a-z=|]/.test(before)) return;
    const isRequest = level === undefined;
    if (!isRequest && (levelEnd === undefined || !/^[A-Z]+$/.test(String(level)))) return;

    const head = line.slice(stamp.end, Math.max(stamp.end, levelEnd ?? 0));
    const next = line.charAt(stamp.end + head.length);
    if (!isRequest && !/[\s\]:|]/.test(next)) return;
    const time = `(${anyDigits(hour)})${literal(rest).replace(/\d/g, "\\d").replace("\\d", "[0-5]")}${literal(zone)}`;
    const start = `${anyDigits(before)}${time}`;
    const toLevel = head === "" ? "()" : `([^\\n]{0,90}?${String(level)})`;
    const source = isRequest ? `${start}${REQUEST}` : `${start}${toLevel}(?=${literal(next)})`;

    let layout = this.#layouts.find((known) => known.source === source);
    if (!layout) {
      const pattern = new RegExp(`${source}${isRequest ? "" : this.#message}\\r?\\n`, "y");
      const form = { isTimeFirst: before === "", hasFraction: rest.length > 6, restLength: rest.length + zone.length };
      layout = { source, pattern, level, heads: new Map(), ...form, zone, hour: "", hourStart: NaN };
      if (this.#layouts.push(layout) > MOST_LAYOUTS) this.#layouts.shift();
    }
    if (layout.heads.size < MOST_HEADS && !layout.heads.has(head))
      layout.heads.set(detached(head), named ? detached(named) : null);
  }
}

/** Of `:MM:SS`, and a fraction. */
function msAt(text: string, at: number, hasFraction: boolean): number {
  const seconds = 60 * twoDigits(text, at + 1) + twoDigits(text, at + 4);
  return 1000 * seconds + (hasFraction ? 10 * twoDigits(text, at + 7) + text.charCodeAt(at + 9) - 48 : 0);
}

const twoDigits = (text: string, at: number): number => 10 * (text.charCodeAt(at) - 48) + text.charCodeAt(at + 1) - 48;

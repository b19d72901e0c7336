/** How the times of logs are found and read. */
import { numberOf } from "./values.js";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
const DAY_MS = 86_400_000;

/** Hours ahead of UTC. */
const ZONES: Readonly<Record<string, number>> = {
  ...{ Z: 0, UTC: 0, GMT: 0, WET: 0, WEST: 1, BST: 1, CET: 1, CEST: 2, EET: 2, EEST: 3, MSK: 3, WAT: 1, CAT: 2 },
  ...{ SAST: 2, EAT: 3, IDT: 3, PKT: 5, WIB: 7, ICT: 7, HKT: 8, SGT: 8, AWST: 8, JST: 9, KST: 9, ACST: 9.5 },
  ...{ ACDT: 10.5, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13, HST: -10, AKST: -9, AKDT: -8, PST: -8, PDT: -7 },
  ...{ MST: -7, MDT: -6, CDT: -5, EST: -5, EDT: -4, ADT: -3, BRT: -3, NST: -3.5, NDT: -2.5 },
};

/** Each names several zones. One of them is given, for a hint. */
const AMBIGUOUS: Readonly<Record<string, string>> = {
  IST: "+05:30",
  CST: "-06:00",
  AST: "-04:00",
  GST: "+04:00",
  SST: "-11:00",
  AMT: "-04:00",
};

const DATES = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d\d?[-/. ]${MONTH}[-/. ]\d{4}`,
  String.raw`${MONTH} +\d\d?(?:,? \d{4})?`,
  String.raw`\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)`,
  String.raw`\d\d-\d\d|\d{8}|(?<=\b[IWEF])\d{4}`,
].join("|");
const OFFSET = String.raw`(?: ?(?:UTC|GMT)?([+-]\d\d(?::?\d\d)?)(?![\w:.-]))?`;
const PLACE = String.raw`(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)/[\w/-]+`;
const NAMED_ZONE = String.raw`(?: ?(${PLACE}|${Object.keys({ ...ZONES, ...AMBIGUOUS }).join("|")})\b)?`;
const CLOCK = String.raw`(\d\d?):(\d\d):(\d\d)(?:[.,:](\d{1,9}))?(?: ?([AP])M\b)?`;
const STAMP = new RegExp(
  String.raw`(?<![\d:.])(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?(?:(${DATES})(?:T|:|_|,? +(?:[-@] |at )?))?${CLOCK}(?!:?\d)${OFFSET}${NAMED_ZONE}(?: (20\d\d)(?=\]))?`,
);

/** A time as a log writes it. */
export interface Stamp {
  /** NaN if it cannot be read, with the `problem`. */
  time: number;
  problem?: string;
  hasZone: boolean;
  hasDate: boolean;
  start: number;
  end: number;
}

/** All that a time says but its minutes and seconds, as it is written. */
type Hour = { hour: string } & Partial<Record<"date" | "half" | "offset" | "zone" | "lateYear", string | undefined>>;

/** Reads the times of one file. What they leave out, it takes from the `latest` time that the file can hold. */
export class Clock {
  #isDayFirst: boolean | undefined;
  /** Line after line is of the same hour. */
  #lastHour: Hour & { start: number } = { hour: "", start: NaN };

  /** `meanings` may give a zone's offset, and `date` as `dmy` or `mdy`. */
  constructor(
    private readonly latest: number = Date.now(),
    private readonly meanings: Readonly<Record<string, string | undefined>> = {},
  ) {
    if (meanings.date) this.#isDayFirst = meanings.date === "dmy";
  }

  /** The first time in a text. */
  find(text: string): Stamp | null {
    const found = STAMP.exec(text);
    if (!found) return null;
    const [whole, date, hour = "", minute = "", second = "", fraction = "", half, offset, zone, lateYear] = found;
    const stamp: Stamp = {
      time: NaN,
      hasZone: (offset ?? zone) !== undefined,
      hasDate: date !== undefined,
      start: found.index,
      end: found.index + whole.length,
    };
    const last = this.#lastHour;
    if (
      date !== last.date ||
      hour !== last.hour ||
      half !== last.half ||
      offset !== last.offset ||
      zone !== last.zone ||
      lateYear !== last.lateYear
    ) {
      const written = { date, hour, half, offset, zone, lateYear };
      const start = this.#startOf(written);
      if (typeof start === "string") return { ...stamp, problem: start };
      this.#lastHour = { ...written, start };
    }
    const minutes = numberOf(minute);
    if (Number.isNaN(this.#lastHour.start) || minutes > 59) return null;
    const ms = fraction.length === 3 ? numberOf(fraction) : numberOf(fraction.padEnd(3, "0").slice(0, 3));
    const time = this.#lastHour.start + minutes * 60_000 + numberOf(second) * 1000 + ms;
    stamp.time = !stamp.hasDate && time > this.latest + 60_000 ? time - DAY_MS : time;
    return stamp;
  }

  /** When an hour begins. NaN if there is no such hour, and the problem if it could be one of several. */
  #startOf({ date, hour, half, offset, zone, lateYear }: Hour): number | string {
    const given = offset ?? (zone && this.meanings[zone]);
    if (zone && !given && zone in AMBIGUOUS)
      return `${zone} names several zones; say which, as in --map ${zone}=${AMBIGUOUS[zone]}`;
    const [year = NaN, month = NaN, day = NaN] = this.#partsOf(
      lateYear ? `${date} ${lateYear}` : date,
      half !== undefined,
    );
    if (Number.isNaN(month))
      return `${date} may have its day or its month first; say which with --map date=dmy or --map date=mdy`;

    const hours = half ? (Number(hour) % 12) + (half === "P" ? 12 : 0) : Number(hour);
    if (month > 11 || month < 0 || day > 31 || hours > 24) return NaN;
    if (zone?.includes("/") && !given) {
      const wall = Date.UTC(Number.isNaN(year) ? new Date(this.latest).getFullYear() : year, month, day, hours);
      const start = wall - aheadIn(zone, wall - aheadIn(zone, wall));
      return Number.isNaN(start) ? `${zone} is no zone that is known; give it, as in --map ${zone}=+01:00` : start;
    }
    const aheadMs = given ? minutesOf(given) * 60_000 : zone ? (ZONES[zone] ?? 0) * 3_600_000 : undefined;
    const startIn = (inYear: number): number =>
      aheadMs === undefined
        ? new Date(inYear, month, day, hours).getTime()
        : Date.UTC(inYear, month, day, hours) - aheadMs;
    if (!Number.isNaN(year)) return startIn(year);
    const guessed = new Date(this.latest + DAY_MS).getFullYear();
    return startIn(startIn(guessed) > this.latest + DAY_MS ? guessed - 1 : guessed);
  }

  /** A field's value. A number may be in any unit. */
  of(value: unknown): Stamp | null {
    const whole = (time: number): Stamp | null =>
      Number.isNaN(time) ? null : { time, hasZone: true, hasDate: true, start: 0, end: 0 };
    const plain = plainTimeOf(value);
    if (!Number.isNaN(plain) || typeof value !== "string" || value.length > 80) return whole(plain);
    // A spreadsheet drops the seconds.
    const stamp = this.find(value.replace(/([ T]\d\d?:\d\d)(?=$| ?[APZ+-])/, "$1:00"));
    return stamp && stamp.start <= 1 ? stamp : null;
  }

  /** The year, the month from 0, and the day. */
  #partsOf(date: string | undefined, isAmerican: boolean): number[] {
    if (date === undefined) {
      const today = new Date(this.latest);
      return [today.getFullYear(), today.getMonth(), today.getDate()];
    }
    const numbers = (/^\d+$/.test(date) ? date.match(/^\d{4}(?=\d{4})|\d\d/g) : date.match(/\d+/g)) ?? [];
    const [first = NaN, second = NaN, third = NaN] = numbers.map(Number);
    const named = MONTHS.indexOf(/[a-z]{3}/i.exec(date)?.[0].toLowerCase() ?? "");
    let parts = [first, second - 1, third];
    if (named >= 0) parts = [second, named, first];
    else if (numbers.length === 2) parts = [NaN, first - 1, second];
    else if (first < 1000) {
      if (first > 12 || second > 12) this.#isDayFirst ??= first > 12;
      const isDayFirst =
        first === second || (this.#isDayFirst ?? (isAmerican ? false : date.includes(".") || undefined));
      if (isDayFirst === undefined) return [];
      parts = [third < 100 ? 2000 + third : third, (isDayFirst ? second : first) - 1, isDayFirst ? first : second];
    }
    return parts;
  }
}

/** How far a place's clocks are ahead of UTC at a moment, in milliseconds. NaN if there is no such place. */
function aheadIn(timeZone: string, time: number): number {
  try {
    const written = new Date(time).toLocaleString("en", { timeZone, timeZoneName: "longOffset" });
    return 60_000 * minutesOf(/[+-]\d\d:\d\d$/.exec(written)?.[0] ?? "+00");
  } catch {
    return NaN;
  }
}

const minutesOf = (offset: string): number =>
  (offset.startsWith("-") ? -1 : 1) *
  (60 * Number(offset.slice(1, 3)) + (offset.length > 3 ? Number(offset.slice(-2)) : 0));

/** Milliseconds since 1970 for a count of any unit since then, and for what `toISOString` writes. NaN for all else. */
export function plainTimeOf(value: unknown): number {
  if (typeof value === "number")
    return value < 1e8 || value >= 1e20
      ? NaN
      : Math.round(value < 1e11 ? value * 1e3 : value < 1e14 ? value : value < 1e17 ? value / 1e3 : value / 1e6);
  if (typeof value !== "string") return NaN;
  if (value.length === 24 && value.charCodeAt(23) === 90 && value.charCodeAt(19) === 46) return Date.parse(value);
  return /^[\d.]+$/.test(value) ? plainTimeOf(Number(value)) : NaN;
}

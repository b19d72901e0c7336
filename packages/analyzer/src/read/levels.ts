import { stripVTControlCharacters } from "node:util";

const GRAVE =
  "error err erro eror fail fatal fata ftl crit critical crt alert emerg emergency panic pani pnc dpanic severe exception";
const MILD =
  "trace trce trc verbose vrb debug debu dbug dbg info inf information informational notice success warn warning wrn";

/** Words that are too common to be taken for a level, except in capitals or in a level's own field. */
const PLAIN = "log config fine finer finest http silly default note system detail hint statement context unspecified";

const LETTERS = { e: true, f: true, c: true, w: false, i: false, d: false, v: false, t: false };

const wordsOf = (text: string, isGrave: boolean): [string, boolean][] => text.split(" ").map((word) => [word, isGrave]);
const KNOWN = new Map([...wordsOf(GRAVE, true), ...wordsOf(MILD, false)]);
const ALL = new Map([...KNOWN, ...wordsOf(PLAIN, false), ...Object.entries(LETTERS)]);

/** Says which levels are failures. */
export class Levels {
  readonly #mapped: ReadonlyMap<string, boolean>;

  /** `meanings` may give a word of the user's own as `error` or `info`. */
  constructor(meanings: Readonly<Record<string, string | undefined>> = {}) {
    const own = Object.entries(meanings).filter(([, meaning = ""]) => KNOWN.has(meaning));
    this.#mapped = new Map(own.map(([word, meaning = ""]) => [word.toLowerCase(), KNOWN.get(meaning) ?? false]));
  }

  /** Undefined for a level that is not known. Numbers are syslog's under 8, Monolog's from 100, and else pino's. */
  isGrave(level: unknown): boolean | undefined {
    if (this.#mapped.size > 0 && this.#mapped.has(String(level).toLowerCase()))
      return this.#mapped.get(String(level).toLowerCase());
    if (typeof level === "number")
      return level < 8 ? level > 0 && level <= 3 : level < 100 ? level >= 50 : level <= 600 ? level >= 400 : undefined;
    if (level === "info" || level === "INFO") return false;
    if (typeof level !== "string") return undefined;
    const word = stripVTControlCharacters(level).trim().toLowerCase();
    return /^\d+$/.test(word) ? this.isGrave(Number(word)) : ALL.get(word.replace(/\d$/, ""));
  }

  isMapped(word: string): boolean {
    return this.#mapped.has(word.toLowerCase());
  }

  /** Whether a word is a level wherever it stands. */
  isSure(word: string): boolean {
    const lower = word.toLowerCase();
    return (
      KNOWN.has(lower) ||
      this.#mapped.has(lower) ||
      (word.length > 1 && word !== lower && word === word.toUpperCase() && ALL.has(lower))
    );
  }
}

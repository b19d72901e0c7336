/** How the times, durations, levels and outcomes of logs are read. */

const STAMP =
  /^(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?(?: [A-Z]{3,5})?$/i;

/** Milliseconds since 1970, or NaN. A number may be in any unit, and a time without a zone is local. */
export function timeOf(value: unknown): number {
  if (typeof value === "number")
    return value < 1e8 || value >= 1e20
      ? NaN
      : Math.round(value < 1e11 ? value * 1e3 : value < 1e14 ? value : value < 1e17 ? value / 1e3 : value / 1e6);
  if (typeof value !== "string") return NaN;
  if (value.length === 24 && value.charCodeAt(23) === 90 && value.charCodeAt(19) === 46) return Date.parse(value);
  const [, year, month, day, hour, minute, second = "00", fraction = "", zone] = STAMP.exec(value) ?? [];
  if (year === undefined)
    return /^[\d.]+$/.test(value)
      ? timeOf(Number(value))
      : /\d\d:\d\d/.test(value) && /\d{4}/.test(value)
        ? Date.parse(value)
        : NaN;
  const offset =
    zone === undefined
      ? ""
      : /^[a-z]/i.test(zone)
        ? "Z"
        : `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : "00"}`;
  return Date.parse(
    `${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction.padEnd(3, "0").slice(0, 3)}${offset}`,
  );
}

const UNIT_MS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, μs: 1e-3, ms: 1, s: 1e3, m: 6e4, h: 36e5 };
const unitsByName = new Map<string, number>();

/** Milliseconds, or NaN. A bare number is in the unit that its field's name gives, and else in milliseconds. */
export function durationOf(value: unknown, name = ""): number {
  if (typeof value === "string" && !/^[\d.]+$/.test(value)) {
    const parts = /^(?:[\d.]+ ?(?:[nuµμm]?s|m|h))+$/.test(value)
      ? [...value.matchAll(/([\d.]+) ?([nuµμm]?s|m|h)/g)]
      : [];
    return parts.length === 0
      ? NaN
      : parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? NaN), 0);
  }
  if (typeof value !== "number" && typeof value !== "string") return NaN;
  let unit = unitsByName.get(name);
  if (unit === undefined) unitsByName.set(name, (unit = unitOf(name)));
  return Number(value) >= 0 ? Number(value) * unit : NaN;
}

function unitOf(name: string): number {
  if (/(_ns|Ns|[nN]anos)$|^event\.duration$/.test(name)) return 1e-6;
  if (/(_us|Us|[mM]icros)$/.test(name)) return 1e-3;
  return /(_s|_secs?|_seconds|Seconds|Secs?)$|^request_time$/.test(name) ? 1e3 : 1;
}

const ERROR_LEVELS = /^(?:err|error|fatal|crit|critical|alert|emerg|emergency|panic|dpanic|severe|exception)\d?$/i;

/** Numbers are syslog's under 8, and else pino's and bunyan's. */
export function isErrorLevel(level: unknown): boolean {
  if (typeof level === "number") return level >= 50 || (level > 0 && level <= 3);
  if (typeof level !== "string" || level === "info" || level === "INFO") return false;
  // eslint-disable-next-line no-control-regex
  return /^\d+$/.test(level) ? isErrorLevel(Number(level)) : ERROR_LEVELS.test(level.replace(/\x1b\[\d+m/g, "").trim());
}

/** True for a failure, false for any other outcome, and undefined for what is no outcome. */
export function hasFailed(status: unknown): boolean | undefined {
  if (status === undefined) return undefined;
  const code = Number(status);
  if (code >= 100 && code < 600) return code >= 500;
  if (typeof status !== "string") return undefined;
  return /^(?:success(?:ful)?|succeeded|ok|partial|completed?)$/i.test(status)
    ? false
    : /^(?:failed|failure|timeout|error)$/i.test(status)
      ? true
      : undefined;
}

/** How the durations and outcomes of logs are read. */

const UNIT_MS = new Map<string | undefined, number>(
  Object.entries({ ns: 1e-6, us: 1e-3, µs: 1e-3, μs: 1e-3, ms: 1, s: 1e3, m: 6e4, h: 36e5 }),
);
const unitsByName = new Map<string, number>();

/** The source of a regular expression that matches just this text. */
export const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** As `Number`, which takes several times as long over a whole number. */
export function numberOf(text: string): number {
  let value = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9 || at > 14) return Number(text);
    value = value * 10 + digit;
  }
  return value;
}

/** Milliseconds, or NaN. A bare number is in the unit that its field's name gives, and else in milliseconds. */
export function durationOf(value: unknown, name = ""): number {
  if (typeof value === "string" && !/^[\d.]+$/.test(value)) {
    if (/^\d+ms$/.test(value)) return parseInt(value, 10);
    const found = /^([\d.]+) ?([nuµμm]?s|m|h)(\d.*[smh])?$/.exec(value);
    if (!found) return NaN;
    return numberOf(found[1] ?? "") * (UNIT_MS.get(found[2]) ?? NaN) + (found[3] ? durationOf(found[3]) : 0);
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

/** True for a failure, false for any other outcome, and undefined for what is no outcome. */
export function hasFailed(status: unknown): boolean | undefined {
  if (status === undefined) return undefined;
  const code = Number(status);
  if (code >= 100 && code < 600) return code >= 500;
  if (typeof status !== "string") return undefined;
  return /^(?:success(?:ful)?|succeeded|ok|partial|completed?)$/i.test(status)
    ? false
    : /^(?:failed|failure|timeout|error|internal|unavailable|deadline_?exceeded|data_?loss)$/i.test(status)
      ? true
      : undefined;
}

/** What a runtime, a collector or a console puts round each line of a program's output. */
import type { Stamp } from "../times.js";

/** What is known of a line from the layers round it. The record's own words count for more. */
export interface Envelope {
  stamp?: Stamp | null | undefined;
  service?: string | undefined;
  level?: unknown;
}

/** A line, or a piece of one, with its outermost layer taken off. */
export interface Wrapped {
  text: string;
  time?: unknown;
  service?: string | undefined;
  level?: number | undefined;
  /** Pieces are joined by their stream. */
  stream?: string | undefined;
  isPiece?: boolean;
}

const ISO = String.raw`\d{4}-\d\d-\d\dT[\d:.,]+(?:Z|[+-]\d\d:?\d\d)`;
const SYSLOG_TIME = String.raw`[A-Z][a-z]{2} +\d\d? [\d:.]{8,15}|${ISO}`;

/** Any other envelope that has a time is taken off by the general rule for text. */
const PREFIXES: readonly RegExp[] = [
  // A container's runtime
  `(?<time>${ISO}) (?<stream>stdout|stderr) (?<tag>[FP])(?: |$)`,
  // docker compose, pm2 and foreman
  String.raw`(?:\d+\||(?<time>\d\d:\d\d:\d\d) )?(?<service>[a-z][\w.@-]*?)(?:[-_.]\d+)?(?:\.\w+@\S+)? +\|(?: |$)`,
  // kubectl logs --prefix
  String.raw`\[pod/[^/\]]+/(?<service>[^\]]+)\](?: |$)`,
  // stern
  String.raw`(?:[\w-]+ )?[a-z][\w-]*-[a-z\d]{5,10}-[a-z\d]{5} (?<service>[a-z][\w-]*)(?: |$)`,
  // aws logs tail
  String.raw`(?<time>${ISO}) \S+/\S*[\da-f]{32}(?: |$)`,
  // A request's id, as Rails tags each line with it
  String.raw`\[[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\](?: |$)`,
  // Heroku
  String.raw`(?<time>${ISO}) (?:app|heroku)\[(?<service>[a-z][\w-]*)[.\d]*\]:(?: |$)`,
  // Syslog by RFC 5424, and as journalctl and /var/log/syslog have it
  String.raw`<(?<priority>\d{1,3})>1 (?<time>\S+) \S+ (?<service>\S+) \S+ \S+ (?:-|(?:\[[^\]]*\])+)(?: |$)`,
  String.raw`(?:<(?<priority>\d{1,3})>)?(?<time>${SYSLOG_TIME}) (?![A-Z]+ |(?:error|warn|info|debug) )[\w.-]+ (?<service>[a-zA-Z(][\w./@()-]*)(?:\[\d+\]|(?<!T\d\d:.*)):(?: |$)`,
].map((source) => new RegExp(`^${source}`));

const ANY_PREFIX = new RegExp(PREFIXES.map(({ source }) => source.replace(/\(\?<\w+>/g, "(?:")).join("|"));

export function withoutPrefix(line: string): Wrapped | null {
  if (!ANY_PREFIX.test(line)) return null;
  for (const prefix of PREFIXES) {
    const found = prefix.exec(line);
    if (!found) continue;
    const { time, service, stream, tag, priority } = found.groups ?? {};
    // As in `error | it broke`.
    if (/^(error|warn(ing)?|info|debug|fatal)$/.test(service ?? "")) return null;
    const level = priority === undefined ? undefined : Math.max(1, Number(priority) % 8);
    return {
      text: line.slice(found[0].length),
      time,
      service: service === "-" ? undefined : service,
      level,
      stream,
      isPiece: tag === "P",
    };
  }
  return null;
}

export function fromDocker({ log, stream, time }: Record<string, unknown>): Wrapped | null {
  if (typeof log !== "string" || (stream !== "stdout" && stream !== "stderr") || time === undefined) return null;
  return { text: log.replace(/\r?\n$/, ""), stream, time, isPiece: !log.endsWith("\n") };
}

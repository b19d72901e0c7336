import { DbgError } from "@dbg/core";

/** The names that each part of a record goes by, the surest first. A dot leads into an object, or is part of a name. */
const NAMES = {
  time: "time timestamp @timestamp ts asctime datetime created @t timeUnixNano __REALTIME_TIMESTAMP _time TimeGenerated",
  level:
    "level_name level levelname log.level severity severityText lvl loglevel log_level @l levelno severityLevel PRIORITY",
  service:
    "service.name service serviceName service_name AppRoleName cloud_RoleName agent app application name logger logger_name log.logger component SYSLOG_IDENTIFIER _SYSTEMD_UNIT container_name kubernetes.container_name resource.labels.container_name resource.labels.service_name",
  message: "msg message event body @m @mt @message textPayload jsonPayload.message _raw",
  duration:
    "durationMs duration_ms responseTime response_time_ms latency_ms latencyMs elapsed_ms elapsedMs took_ms duration_s duration_seconds elapsed_s request_time duration_us duration_ns event.duration latency duration elapsed response_time time-taken",
  outcome: "status outcome event.outcome grpc.code",
  http: "statusCode status_code res.statusCode http.response.status_code http.status_code http_status response.status response.statusCode res.status httpRequest.status sc-status httpStatus httpStatusCode response_code responseCode resultCode DownstreamStatus EdgeResponseStatus elb_status_code",
  error: "err error exception exc_info exc exception.message error.message error_message",
  type: "error_type errorType exception.type error.type exc_type",
  stack: "stack stack_trace stacktrace traceback exception.stacktrace error.stack_trace exc_text @x",
  id: "task_id reqId req_id requestId request_id req.id trace_id traceId hostname",
  metrics: "metrics",
} as const;

/** Fields that number their levels in their own way, each with how to get pino's number. */
const LEVEL_SCALES: ReadonlyMap<string, (level: number) => number> = new Map([
  ["levelno", (level: number) => level + 10],
  ["severitylevel", (level: number) => 10 * level + 20],
]);

export type Role = keyof typeof NAMES;

/** For a role, the path of the field that has it, such as `{ duration: "timing.total_s" }`. */
export type FieldMap = Partial<Record<Role, string>>;

/** A record's raw values by role. `durationName` may give the unit, and `idName` says what the id is of. */
export type Picked = Partial<Record<Role, unknown>> & { durationName?: string; idName?: string };

export interface Field {
  role: Role;
  /** Lower wins. */
  rank: number;
}

/** Knows which field of a record plays which role. */
export class Fields {
  readonly #byPath = new Map<string, Field>();
  readonly #parents = new Set<string>();
  /** A pattern for the names that give a duration, an outcome or an error's type, in small or capital letters. */
  readonly measures: string;

  constructor(
    mapped: FieldMap = {},
    /** What the user says that a level's word, a zone's name or `date` means. */
    readonly meanings: Readonly<Record<string, string>> = {},
  ) {
    for (const [text, meaning] of Object.entries(meanings)) {
      if (text === "date" ? /^(dmy|mdy)$/.test(meaning) : /^(error|info|[+-]\d\d:\d\d)$/.test(meaning)) continue;
      throw new DbgError("invalid_option", `${text} cannot be mapped to "${meaning}".`, {
        hint: "Map a level to error or info, a zone to an offset such as +05:30, and date to dmy or mdy.",
      });
    }
    for (const [role, names] of Object.entries(NAMES) as [Role, string][]) {
      names.split(" ").forEach((path, rank) => this.#add(path, { role, rank }));
    }
    for (const [role, path] of Object.entries(mapped)) {
      if (!Object.hasOwn(NAMES, role) || !path) {
        throw new DbgError("invalid_option", `There is no field "${role}" to map, or it has no name.`, {
          hint: `Write ROLE=NAME, with one of ${Object.keys(NAMES).join(", ")}.`,
        });
      }
      this.#add(path, { role: role as Role, rank: -1 });
    }
    this.measures = [...this.#byPath]
      .filter(([, { role }]) => /^(duration|http|outcome|type)$/.test(role))
      .map(([path]) => path.replace(/./g, (one) => (/\w/.test(one) ? `[${one}${one.toUpperCase()}]` : ".")))
      .join("|");
  }

  at(path: string): Field | undefined {
    return this.#byPath.get(path) ?? this.#byPath.get(path.toLowerCase());
  }

  pick(record: object): Picked {
    const picked: Picked = {};
    this.#pickFrom(record as Record<string, unknown>, "", picked, {});
    return picked;
  }

  #pickFrom(
    record: Record<string, unknown>,
    prefix: string,
    picked: Picked,
    ranks: Partial<Record<Role, number>>,
  ): void {
    for (const key in record) {
      const path = prefix + key;
      const value = record[key];
      if (value === null) continue;
      const field = this.at(path);
      const isObject = typeof value === "object";
      if (isObject && this.#parents.has(path))
        this.#pickFrom(value as Record<string, unknown>, `${path}.`, picked, ranks);
      if (!field || field.rank >= (ranks[field.role] ?? Infinity) || (isObject && !MAY_BE_OBJECT.has(field.role)))
        continue;
      ranks[field.role] = field.rank;
      const scale = field.role === "level" && /^\d+$/.test(String(value)) && LEVEL_SCALES.get(path.toLowerCase());
      picked[field.role] = scale ? scale(Number(value)) : value;
      if (field.role === "duration") picked.durationName = path;
      else if (field.role === "id") picked.idName = path;
    }
  }

  #add(path: string, field: Field): void {
    this.#byPath.set(path, field);
    if (!this.#byPath.has(path.toLowerCase())) this.#byPath.set(path.toLowerCase(), field);
    for (let dot = path.indexOf("."); dot > 0; dot = path.indexOf(".", dot + 1)) this.#parents.add(path.slice(0, dot));
  }
}

export const MAY_BE_OBJECT: ReadonlySet<Role> = new Set(["error", "stack", "metrics"]);

import type { default as Pino, ChildLoggerOptions, LogFn, Logger } from "pino";
import type { Key, Redactor } from "../redact/redactor.js";
import { logContext } from "./context.js";
import { isError, plainForm, type Fields } from "./plain-form.js";
import { JsonWriter } from "./json.js";
import { movedAside, OWN_KEYS } from "./own-keys.js";

type Transform = (value: unknown) => unknown;
type Censor = (value: unknown) => string | undefined;
/** A logger, seen through the symbols that pino exports for integrations. */
type Internals = Record<symbol, unknown>;
/** The keys that a logger's every line has, each with its JSON if that is constant. */
type Bound = Map<string, string>;

const BOUND = Symbol("bound");

/**
 * Makes a logger and its children write their fields through the redactor. pino's public hooks will not do: they run
 * before a child's serializers, or after the line is text, and none sees a child's bindings.
 */
export function redactLogger(logger: Logger, redactor: Redactor, symbols: typeof Pino.symbols, program?: string): void {
  const { asJsonSym, chindingsSym, formatOptsSym, formattersSym, lsCacheSym } = symbols;
  const { serializersSym, stringifiersSym, wildcardFirstSym } = symbols;
  const root = logger as unknown as Internals;
  const rootSerializers = root[serializersSym];
  const rootCensors = root[stringifiersSym];
  const makeChild = logger.child as unknown as (this: Internals, bindings: object, options?: object) => Internals;
  const stringify = (value: unknown): string | undefined => new JsonWriter(redactor).value(value);
  const ownKeys = new Set(program === undefined ? OWN_KEYS : [...OWN_KEYS, "name"]);
  if (program !== undefined) root[chindingsSym] = `${root[chindingsSym] as string},"name":${redactor.quote(program)}`;
  // pino has written `pid` and `hostname` as one text, which no field can replace.
  root[BOUND] = new Map([...ownKeys].map((name) => [name, name === "pid" ? root[chindingsSym] : ""]));

  function line(this: Internals, record: object, message: unknown, level: number, time: string): string {
    const writer = new JsonWriter(redactor);
    const { log: reshape } = this[formattersSym] as { log?: (record: object) => object };
    const context = logContext();
    let fields = asFields(record);
    if (context) fields = Object.assign({}, context, fields);
    if (reshape) fields = reshape(fields) as Fields;

    const bound = this[BOUND] as Bound;
    let bindings = this[chindingsSym] as string;
    let kept: Bound | undefined;
    let json = "";
    for (const name in fields) {
      if (!Object.prototype.hasOwnProperty.call(fields, name)) continue;
      const key = redactor.key(name);
      const text = member(this, fields, name, key, writer);
      if (text === undefined) continue;
      // Without a message, the record's `msg` is the message.
      if (!bound.has(name) || (name === "msg" && message === undefined)) {
        json += key.next + text;
        continue;
      }
      const written = ownKeys.has(name) ? movedAside(name, fields) : name;
      json += redactor.key(written).next + text;
      if (bound.has(written)) (kept ??= new Map(bound)).delete(written);
    }
    if (kept) bindings = [...kept.values()].join("");

    json = (this[lsCacheSym] as string[])[level] + time + bindings + json;
    if (message === undefined) return `${json}}\n`;
    const text =
      typeof message === "string" && isUncustomised(this)
        ? redactor.quote(message)
        : member(this, { msg: message }, "msg", redactor.key("msg"), writer);
    return text === undefined ? `${json}}\n` : `${json},"msg":${text}}\n`;
  }

  function isUncustomised(owner: Internals): boolean {
    return owner[serializersSym] === rootSerializers && owner[stringifiersSym] === rootCensors;
  }

  function member(owner: Internals, fields: Fields, name: string, key: Key, writer: JsonWriter): string | undefined {
    try {
      const value = fields[name];
      if (writer.hides(key, fields)) return writer.secret(value);
      return isUncustomised(owner) ? writer.value(value) : customised(owner, name, value, writer);
    } catch {
      return '"[Unreadable]"';
    }
  }

  /** A child's `serializers` see the caller's own value, and its `redact` paths a copy of what would be written. */
  function customised(owner: Internals, name: string, value: unknown, writer: JsonWriter): string | undefined {
    const serialize = (owner[serializersSym] as Record<string, Transform>)[name];
    const censors = owner[stringifiersSym] as Record<string | symbol, Censor>;
    const censor = Object.hasOwn(censors, name) ? censors[name] : censors[wildcardFirstSym];
    const text = writer.value(serialize && value !== undefined ? serialize(value) : value);
    return censor && text !== undefined ? censor(JSON.parse(text)) : text;
  }

  function setBindings(this: Internals, bindings: object): void {
    const fields = asFields(bindings);
    const writer = new JsonWriter(redactor);
    const bound = new Map(this[BOUND] as Bound);
    for (const name of Object.keys(fields)) {
      const text = member(this, fields, name, redactor.key(name), writer);
      const written = ownKeys.has(name) ? movedAside(name, fields) : name;
      if (text !== undefined) bound.set(written, redactor.key(written).next + text);
    }
    let json = "";
    for (const text of bound.values()) json += text;
    this[BOUND] = bound;
    this[chindingsSym] = json;
  }

  function child(this: Internals, bindings: object, options?: ChildLoggerOptions): Internals {
    const { bindings: reshape, ...formatters } = options?.formatters ?? {};
    // Missing bindings are passed on, for pino to refuse.
    const made = makeChild.call(this, bindings && {}, options && { ...options, formatters });
    if (options?.redact) {
      const { stringify: censor } = made[formatOptsSym] as { stringify?: Censor };
      if (censor)
        made[formatOptsSym] = { stringify: (value: unknown) => censor(JSON.parse(stringify(value) ?? "null")) };
    }
    setBindings.call(made, reshape ? reshape(bindings) : bindings);
    return made;
  }

  Object.assign(logger, { child, setBindings, [asJsonSym]: line, [formatOptsSym]: { stringify } });
}

/** pino reads its arguments before the writer does, and some cannot be read: `%s` of an object with no prototype. */
export function logSafely(this: Logger, args: Parameters<LogFn>, method: LogFn): void {
  try {
    method.apply(this, args.length > 1 ? withStrayError(args) : args);
  } catch {
    try {
      method.call(this, { args }, "A log call could not be formatted");
    } catch {
      // The destination is what fails, so there is nowhere left to say so.
    }
  }
}

/** pino drops an argument that has no placeholder, and so the error of `log.error("failed", error)`. */
function withStrayError(args: Parameters<LogFn>): Parameters<LogFn> {
  const [first, second] = args as unknown[];
  const at = typeof first === "string" ? 0 : 1;
  const message = at === 0 ? first : second;
  if (args.length <= at + 1 || typeof message !== "string" || !args.some(isError)) return args;
  const placeholders = message.replaceAll("%%", "").match(/%[sdifjoO]/g)?.length ?? 0;
  const error = args.slice(at + 1 + placeholders).find(isError);
  if (!error) return args;
  const fields = at === 1 && typeof first === "object" && first !== null ? asFields(first) : {};
  const name = fields.err === undefined ? "err" : movedAside("err", fields);
  return [{ ...fields, [name]: error }, ...args.slice(at)] as Parameters<LogFn>;
}

function asFields(record: object): Fields {
  const form = plainForm(record);
  if (form === record) return record as Fields;
  if (isError(record)) return { err: record };
  return typeof form === "object" && form !== null && !Array.isArray(form) ? (form as Fields) : { value: form };
}

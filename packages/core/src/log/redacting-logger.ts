import type { default as Pino, ChildLoggerOptions, LogFn, Logger } from "pino";
import type { Redactor } from "../redact/redactor.js";
import { logContext } from "./context.js";
import { isError } from "./error-fields.js";
import { JsonWriter } from "./json.js";
import { plainForm, type Fields } from "./plain-form.js";

type Transform = (value: unknown) => unknown;
type Censor = (value: unknown) => string | undefined;
/** A logger, seen through the symbols that pino exports for integrations. */
type Internals = Record<symbol, unknown>;

/**
 * Makes a logger and its children write their fields through the redactor. pino's public hooks will not do: they run
 * before a child's serializers, or after the line is text, and none sees a child's bindings.
 */
export function redactLogger(logger: Logger, redactor: Redactor, symbols: typeof Pino.symbols): void {
  const { asJsonSym, chindingsSym, formatOptsSym, formattersSym, lsCacheSym } = symbols;
  const { serializersSym, stringifiersSym, wildcardFirstSym } = symbols;
  const root = logger as unknown as Internals;
  const rootSerializers = root[serializersSym];
  const rootCensors = root[stringifiersSym];
  const makeChild = logger.child as unknown as (this: Internals, bindings: object, options?: object) => Internals;
  const stringify = (value: unknown): string | undefined => new JsonWriter(redactor).value(value);

  function line(this: Internals, record: object, message: unknown, level: number, time: string): string {
    const writer = new JsonWriter(redactor);
    const { log: reshape } = this[formattersSym] as { log?: (record: object) => object };
    const context = logContext();
    let fields = asFields(record);
    if (context) fields = Object.assign({}, context, fields);
    if (reshape) fields = reshape(fields) as Fields;

    let json = (this[lsCacheSym] as string[])[level] + time + (this[chindingsSym] as string);
    json += members(this, fields, writer, message === undefined ? undefined : "msg");
    if (message === undefined) return `${json}}\n`;
    if (typeof message === "string" && isUncustomised(this)) return `${json},"msg":${redactor.quote(message)}}\n`;
    return `${json}${members(this, { msg: message }, writer)}}\n`;
  }

  function isUncustomised(owner: Internals): boolean {
    return owner[serializersSym] === rootSerializers && owner[stringifiersSym] === rootCensors;
  }

  function members(owner: Internals, fields: Fields, writer: JsonWriter, except?: string): string {
    const isPlain = isUncustomised(owner);
    let json = "";
    for (const name in fields) {
      if (!Object.prototype.hasOwnProperty.call(fields, name) || name === except) continue;
      const key = redactor.key(name);
      let text: string | undefined;
      try {
        const value = fields[name];
        if (key.isSecret) text = writer.secret(value);
        else text = isPlain ? writer.value(value) : customised(owner, name, value, writer);
      } catch {
        text = '"[Unreadable]"';
      }
      if (text !== undefined) json += key.next + text;
    }
    return json;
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
    this[chindingsSym] =
      (this[chindingsSym] as string) + members(this, asFields(bindings), new JsonWriter(redactor), "level");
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
    method.apply(this, args);
  } catch {
    try {
      method.call(this, { args }, "A log call could not be formatted");
    } catch {
      // The destination is what fails, so there is nowhere left to say so.
    }
  }
}

function asFields(record: object): Fields {
  const form = plainForm(record);
  if (form === record) return record as Fields;
  if (isError(record)) return { err: record };
  return typeof form === "object" && form !== null && !Array.isArray(form) ? (form as Fields) : { value: form };
}

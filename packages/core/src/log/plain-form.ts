import { types } from "node:util";
import { decide } from "../classify/decide.js";
import { chainOf } from "../classify/facts.js";
import { orElse } from "../or-else.js";

export type Fields = Record<string, unknown>;

/** What to write for an object, one level deep: the object itself, unless its own fields would misrepresent it. */
export function plainForm(value: object, ancestors: readonly object[] = []): unknown {
  const { constructor, toJSON } = value as Fields;
  if ((constructor === Object || constructor === Array) && toJSON === undefined) return value;
  return specialForm(value, ancestors, true);
}

function specialForm(value: object, ancestors: readonly object[], mayConvert: boolean): unknown {
  if (isError(value)) return errorFields(value, ancestors.at(-2));
  // Bytes cannot be searched for secrets, and are seldom short.
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return `[${tagOf(value)}: ${value.byteLength} bytes]`;

  const { toJSON } = value as Fields;
  if (mayConvert && typeof toJSON === "function") {
    const converted: unknown = toJSON.call(value);
    return typeof converted === "object" && converted !== null ? specialForm(converted, ancestors, false) : converted;
  }
  return builtInForm(value) ?? httpForm(value as Fields) ?? value;
}

/** By tag, since `instanceof` misses other realms and other copies of undici, and naming `Headers` would load it. */
function builtInForm(value: object): unknown {
  switch (tagOf(value)) {
    case "Map":
    case "Headers":
    case "URLSearchParams":
    case "FormData":
      return fromEntries(value as Iterable<[unknown, unknown]>);
    case "Set":
      return [...(value as Set<unknown>)];
    case "Date":
    case "URL":
      return (value as Date | URL).toJSON();
    case "RegExp":
      return (value as RegExp).toString();
    case "String":
    case "Number":
    case "Boolean":
    case "BigInt":
      return value.valueOf();
    case "Request":
    case "Response": {
      const { method, status, url, headers } = value as Fields;
      return { method, status, url, headers };
    }
    default:
      return undefined;
  }
}

/** Node's messages lead to their socket and server, and repeat their headers in forms that have no keys to judge. */
function httpForm(message: Fields): Fields | undefined {
  if (Array.isArray(message.rawHeaders) && typeof message.pipe === "function") {
    const { method, url, statusCode, headers } = message;
    return method ? { method, url, headers } : { statusCode, headers };
  }
  if (typeof message.setHeader === "function" && typeof message.getHeaders === "function") {
    const { method, host, path, statusCode } = message;
    return { method, host, path, statusCode, headers: (message.getHeaders as () => unknown)() };
  }
  return undefined;
}

function fromEntries(entries: Iterable<[unknown, unknown]>): Fields | unknown[] {
  const list = [...entries];
  const fields = Object.create(null) as Fields;
  for (const [key, value] of list) {
    // Keys that are objects, or that repeat, would overwrite each other.
    if (typeof key === "object" || typeof key === "function" || String(key) in fields) return list;
    fields[String(key)] = value;
  }
  return fields;
}

function tagOf(value: object): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function isError(value: unknown): value is Error {
  return value instanceof Error || types.isNativeError(value);
}

/** An error's class, text and fields, under pino's names. `holder` is the object in which it was found. */
export function errorFields(error: Error, holder?: object): Fields {
  const fields: Fields = { type: className(error), message: read(error, "message"), stack: read(error, "stack") };
  const own = orElse(() => ownFields(error), {});
  for (const name of Object.keys(own)) {
    if (name === "type") fields.originalType = read(own, name);
    else if (!(name in fields)) fields[name] = read(own, name);
  }
  // The language's own errors have these as fields that are not enumerable.
  fields.cause ??= read(error, "cause");
  fields.errors ??= read(error, "errors");

  // The verdict on the outermost error has already weighed its causes.
  if (!isError(holder)) fields.classification = orElse(() => classification(error));
  return fields;
}

/** The classifier's verdict without its search for a `Retry-After`, which would double the cost. */
function classification(error: Error): Fields {
  const { type, retryable } = decide(chainOf(error));
  return { type, retryable };
}

/** A class that never sets `name` is known by its constructor, and a plain or DOM error that does by its name. */
function className(error: Error): string {
  const made = (read(error, "constructor") as { name?: unknown } | undefined)?.name;
  if (typeof made === "string" && !["", "Error", "DOMException"].includes(made)) return made;
  const name = read(error, "name");
  return typeof name === "string" ? name : "Error";
}

/** An error with `toJSON`, such as axios's, has chosen which of its fields are fit to be written. */
function ownFields(error: Error): object {
  const chosen = (error as { toJSON?: () => unknown }).toJSON?.();
  return typeof chosen === "object" && chosen !== null ? chosen : error;
}

export const orUnreadable = (work: () => unknown): unknown => orElse(work, "[Unreadable]");

const read = (object: object, name: string): unknown => orUnreadable(() => (object as Fields)[name]);

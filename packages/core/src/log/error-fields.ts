import { types } from "node:util";
import { decide } from "../classify/decide.js";
import { chainOf } from "../classify/facts.js";
import type { Fields } from "./plain-form.js";

export function isError(value: unknown): value is Error {
  return value instanceof Error || types.isNativeError(value);
}

/** An error's class, text and fields, under pino's names. `holder` is the object in which it was found. */
export function errorFields(error: Error, holder?: object): Fields {
  const fields: Fields = { type: className(error), message: read(error, "message"), stack: read(error, "stack") };
  const own = ownFields(error);
  for (const name of Object.keys(own)) {
    if (name === "type") fields.originalType = read(own, name);
    else if (!(name in fields)) fields[name] = read(own, name);
  }
  // The language's own errors have these as fields that are not enumerable.
  fields.cause ??= read(error, "cause");
  fields.errors ??= read(error, "errors");

  // The verdict on the outermost error has already weighed its causes.
  if (!isError(holder)) fields.classification = classification(error);
  return fields;
}

/** The classifier's verdict without its search for a `Retry-After`, which would double the cost. */
function classification(error: Error): Fields | undefined {
  try {
    const { type, retryable } = decide(chainOf(error));
    return { type, retryable };
  } catch {
    return undefined;
  }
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
  try {
    const chosen = (error as { toJSON?: () => unknown }).toJSON?.();
    return typeof chosen === "object" && chosen !== null ? chosen : error;
  } catch {
    return {};
  }
}

function read(object: object, name: string): unknown {
  try {
    return (object as Fields)[name];
  } catch {
    return "[Unreadable]";
  }
}

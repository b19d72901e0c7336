import { orElse } from "../or-else.js";
import { parsed, read } from "./facts.js";

const BODY_PATHS = [
  ["error"],
  ["response", "data"],
  ["response", "body"],
  ["responseBody"],
  ["body"],
  ["data"],
  ["message"],
];

/** What the server said, as far as the client has read it, without its `{ error }` envelope. No stream is touched. */
export function bodyOf(value: unknown): unknown {
  for (const path of BODY_PATHS) {
    const body = parsed(read(value, ...path));
    if (body) return read(body, "error") ?? body;
  }
  return undefined;
}

const HEADER_PATHS = [
  ["headers"],
  ["response", "headers"],
  ["$response", "headers"],
  ["responseHeaders"],
  ["metadata"],
];

/** A header of a response or of its error, from `Headers`, a `Map`, gRPC metadata or a plain object in any case. */
export function headerOf(value: unknown, name: string): string | undefined {
  for (const path of HEADER_PATHS) {
    const found = orElse(() => lookUp(read(value, ...path), name));
    const first = typeof found === "object" ? read(found, "0") : found;
    if (typeof first === "string" || typeof first === "number") return String(first).slice(0, 100).trim();
  }
  return undefined;
}

function lookUp(headers: unknown, name: string): unknown {
  if (typeof headers !== "object" || headers === null) return undefined;
  const get = read(headers, "get");
  if (typeof get === "function") return get.call(headers, name);
  return read(headers, Object.keys(headers).find((key) => key.toLowerCase() === name) ?? name);
}

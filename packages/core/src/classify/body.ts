import { parsed, read } from "./facts.js";

const PATHS = [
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
  for (const path of PATHS) {
    const body = parsed(read(value, ...path));
    if (body) return read(body, "error") ?? body;
  }
  return undefined;
}

import { read } from "./facts.js";

const PATHS = [["headers"], ["response", "headers"], ["$response", "headers"], ["responseHeaders"], ["metadata"]];

/** A header of a response or of its error, from `Headers`, a `Map`, gRPC metadata or a plain object in any case. */
export function headerOf(value: unknown, name: string): string | undefined {
  for (const path of PATHS) {
    const found = lookUp(read(value, ...path), name);
    const first = typeof found === "object" ? read(found, "0") : found;
    if (typeof first === "string" || typeof first === "number") return String(first).slice(0, 100).trim();
  }
  return undefined;
}

function lookUp(headers: unknown, name: string): unknown {
  if (typeof headers !== "object" || headers === null) return undefined;
  try {
    const get = read(headers, "get");
    if (typeof get === "function") return get.call(headers, name);
    return read(headers, Object.keys(headers).find((key) => key.toLowerCase() === name) ?? name);
  } catch {
    return undefined;
  }
}

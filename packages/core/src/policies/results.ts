import type { Classification } from "../classify/kinds.js";

/** The class `ErrorClassifier`, or an instance with rules of the user's own. */
export interface Classifier {
  classify(input: unknown): Classification;
}

/** A response of fetch, undici, axios, got or node:http with an error status. A record with a `status` is not one. */
export function isErrorResponse(result: unknown): boolean {
  if (typeof result !== "object" || result === null || !("headers" in result)) return false;
  const { status, statusCode } = result as { status?: unknown; statusCode?: unknown };
  const code = status ?? statusCode;
  return typeof code === "number" && code >= 400;
}

interface Body {
  cancel?(): unknown;
  dump?(): unknown;
  resume?(): unknown;
}

/** An unread body holds its connection until it is collected. */
export async function discardResponse(result: unknown): Promise<void> {
  try {
    if (typeof result !== "object" || result === null || !("headers" in result)) return;
    const body = ((result as { body?: unknown }).body ?? result) as Body;
    await (body.cancel ?? body.dump ?? body.resume)?.call(body);
  } catch {
    // Someone is reading it already, and so will free it.
  }
}

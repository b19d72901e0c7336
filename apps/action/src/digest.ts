import { createHash } from "node:crypto";

/** A short name that is the same in every run. */
export const digestOf = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);

import type { Site } from "../site.js";

export interface Finding {
  /** The check's name, such as `node_version`. */
  check: string;
  /** `fail` breaks the project now. `warn` may. */
  status: "ok" | "warn" | "fail";
  detail: string;
  /** A line for the shell, in the current folder, that mends it. dbg does not run it. */
  command: string | null;
}

export type Result = Omit<Finding, "check">;

/** It changes nothing, and gives no result where it does not apply. */
export type Check = (site: Site) => Result[] | Promise<Result[]>;

export const ok = (detail: string): Result => ({ status: "ok", detail, command: null });
export const warn = (detail: string, command: string | null = null): Result => ({ status: "warn", detail, command });
export const fail = (detail: string, command: string | null): Result => ({ status: "fail", detail, command });

const MOST_LISTED = 12;

export const listed = (items: readonly string[]): string =>
  items.slice(0, MOST_LISTED).join(", ") +
  (items.length > MOST_LISTED ? ` and ${items.length - MOST_LISTED} more` : "");

import type { ErrorType } from "@dbg/core";
import type { SiteOptions } from "../site.js";
import type { Fallback, Service } from "./strategies/services.js";

export interface HealerOptions extends SiteOptions {
  /** How often to wait and try again after an error that may pass; 3 by default. */
  retries?: number | undefined;
  /** The first wait is about this long, and each next one twice that; 1000 by default. */
  initialDelayMs?: number | undefined;
  /** Addresses to try in turn after a network error. */
  fallbacks?: readonly Fallback[] | undefined;
  /** Packages that may be installed though the project does not declare them. */
  allowInstall?: readonly string[] | undefined;
  /** Directories that may be replaced with empty ones, such as caches. */
  recreate?: readonly string[] | undefined;
  /** Files or directories that may be replaced with their backups. */
  restore?: readonly { target: string; backup?: string | undefined }[] | undefined;
  /** A service that may be restarted. */
  restart?: Service | undefined;
  /** Called as each action is settled, before the next try. */
  onAction?: ((action: Action) => void) | undefined;
}

export interface Action {
  strategy: string;
  description: string;
  destructive: boolean;
  /** `advised` is for a person to do. `undone` was done, did not help, and was taken back. */
  status: "planned" | "advised" | "refused" | "failed" | "done" | "undone";
  /** Why it was refused, how it failed, or what is left of it. */
  detail: string | null;
  /** The same for a person's shell, where there is such a line. */
  command: string | null;
}

export interface Healing {
  /** True only if it failed, something was done, and it then passed. */
  healed: boolean;
  /** Whether it was run and seen to pass, with or without a heal. */
  verified: boolean;
  /** The one that healed it, or else the first of the plan. `none` if there is no plan. */
  strategy: string;
  /** Of the last failure. Null if nothing failed. */
  errorType: ErrorType | null;
  actions: Action[];
  /** How often it was run. */
  attempts: number;
}

import { DbgError } from "@dbg/core";
import type { ProposalStore } from "@dbg/proposal";
import { findProject, type Project } from "@dbg/runner";
import { THRESHOLDS, type Thresholds } from "./detect/detector.js";
import { checkWebhook, type Webhook } from "./notify.js";
import type { Fixer } from "./propose/propose.js";
import { Fields, type FieldMap } from "./read/fields.js";
import { DAY_MS } from "./tally/tally.js";

export interface AnalyzeOptions {
  /** Files, folders or `-`, from where the project's commands are typed. By default `logs`. */
  paths?: readonly string[] | undefined;
  /** By default that of the current folder. */
  project?: Project | undefined;
  /** The length of the window; 7 by default. */
  days?: number | undefined;
  /** Its end. By default the present. */
  now?: Date | undefined;
  categories?: readonly string[] | undefined;
  fields?: FieldMap | undefined;
  /** What a level's word means (`error` or `info`), a zone's name (`+05:30`), or `date` (`dmy` or `mdy`). */
  meanings?: Readonly<Record<string, string>> | undefined;
  thresholds?: { [Name in keyof Thresholds]?: number | undefined } | undefined;
  /** Where proposals are kept. Without one, none is made, and no error is known to have come back. */
  store?: ProposalStore | undefined;
  /** False only reads the store. */
  proposals?: boolean | undefined;
  /** Asked for a patch to each of the first few errors whose line is in the project. */
  fix?: Fixer | undefined;
  /** Told of the patterns that are new. */
  webhook?: Webhook | undefined;
  signal?: AbortSignal | undefined;
}

export interface ResolvedOptions extends AnalyzeOptions {
  paths: readonly string[];
  project: Project;
  windowMs: number;
  thresholds: Thresholds;
}

/** Fills in the defaults, and refuses what cannot work. */
export function resolveOptions(options: AnalyzeOptions): ResolvedOptions {
  const { days = 7, now, paths = [] } = options;
  const given = Object.entries(options.thresholds ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of [["days", days], ...given] as const) {
    if ((name === "days" || Object.hasOwn(THRESHOLDS, name)) && Number.isFinite(value) && Number(value) >= 0) continue;
    throw new DbgError("invalid_option", `${name} cannot be ${value}.`, {
      hint: `days and the thresholds ${Object.keys(THRESHOLDS).join(", ")} take a number, 0 or more.`,
    });
  }
  if (now && Number.isNaN(now.getTime()))
    throw new DbgError("invalid_option", "now is no valid date.", { hint: "For example: 2026-03-12T15:00:00Z" });
  if (options.webhook) checkWebhook(options.webhook);
  new Fields(options.fields, options.meanings);
  return {
    ...options,
    paths: paths.length > 0 ? paths : ["logs"],
    project: options.project ?? findProject("."),
    windowMs: days * DAY_MS,
    thresholds: { ...THRESHOLDS, ...Object.fromEntries(given) },
  };
}

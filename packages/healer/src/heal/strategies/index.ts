import { brokenFiles, missingDirectory } from "./files.js";
import { missingDependency } from "./missing-dependency.js";
import { fallback, restart, wait } from "./services.js";
import type { Strategy } from "./strategy.js";

/** In the order in which they are tried: what the error names, then what the user offered, then waiting. */
export const STRATEGIES: readonly Strategy[] = [
  missingDependency,
  missingDirectory,
  ...brokenFiles,
  fallback,
  restart,
  wait,
];

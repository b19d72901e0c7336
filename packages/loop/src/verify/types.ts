import type { Check } from "@dbg/proposal";
import type { Finding } from "@dbg/repair";
import type { LocateOptions } from "../options.js";

export interface VerifyOptions extends LocateOptions {
  /** A unified diff that is not applied yet, or the commit from which the work tree has changed. */
  change: { patch: Buffer | string } | { since: string };
  /** Lets the change alter tests, snapshots and runners' settings. They are still reported. */
  allowTestChanges?: boolean;
}

export interface VerifyCheck extends Check {
  findings?: Finding[];
}

export interface Verification {
  /** `inconclusive`: nothing is wrong with the change, but nothing that failed is mended by it. */
  verdict: "accepted" | "rejected" | "inconclusive";
  checks: VerifyCheck[];
  /** The files that the change touches. */
  files: string[];
  notes: string[];
  durationMs: number;
}

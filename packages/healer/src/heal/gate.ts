import fs from "node:fs";
import { DbgError, isDbgError, redactText } from "@dbg/core";
import { secretsIn, stateLog } from "@dbg/runner";
import type { Site } from "../site.js";

export const GATE = "DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE";

export interface Deed {
  strategy: string;
  /** What it does, as an order: "install left-pad". */
  description: string;
  /** Whether it deletes, replaces, installs or restarts anything. */
  destructive: boolean;
}

/** Only this process's own environment opens it, so no option that a caller passes on can. */
export const isGateOpen = (): boolean => process.env[GATE] === "1";

/** The one way in which this package changes anything: past the gate, and on the record before it starts. */
export async function perform<T>(deed: Deed, site: Site, work: () => T | Promise<T>): Promise<T> {
  if (deed.destructive && !isGateOpen()) {
    auditQuietly(deed, "refused", site);
    throw new DbgError("gate_shut", `Refused to ${deed.description}: that needs ${GATE}=1.`, {
      hint: `Set ${GATE}=1 to allow it.`,
    });
  }
  audit(deed, "started", site);
  try {
    const result = await work();
    auditQuietly(deed, "done", site);
    return result;
  } catch (error) {
    auditQuietly(deed, "failed", site, isDbgError(error) ? error.message : String(error));
    throw error;
  }
}

/** For what has happened already, or will not happen: the caller's own result matters more than a full disk. */
export function auditQuietly(deed: Deed, status: string, site: Site, detail?: string): void {
  try {
    audit(deed, status, site, detail);
  } catch {
    // The line that it started is on record.
  }
}

function audit({ strategy, description }: Deed, status: string, site: Site, detail?: string): void {
  const secrets = secretsIn([site.project.root], site.env);
  const entry = {
    schemaVersion: 1,
    at: new Date().toISOString(),
    pid: process.pid,
    strategy,
    action: redactText(description, secrets),
    status,
    detail: detail && redactText(detail, secrets),
  };
  fs.appendFileSync(stateLog(site.project, "actions.jsonl"), `${JSON.stringify(entry)}\n`, { mode: 0o600 });
}

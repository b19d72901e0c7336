import fs from "node:fs";
import { DbgError, isDbgError, redactText } from "@dbg/core";
import { orElse, secretsIn, stateLog } from "@dbg/runner";
import type { Site } from "../site.js";

export const GATE = "DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE";

export interface Operation {
  strategy: string;
  /** What it does, as an order: "install left-pad". */
  description: string;
  /** Whether it deletes, replaces, installs or restarts anything. */
  destructive: boolean;
}

/** Only this process's own environment opens it, so no option that a caller passes on can. */
export const isGateOpen = (): boolean => process.env[GATE] === "1";

/** The one way in which this package changes anything: past the gate, and on the record before it starts. */
export async function perform<T>(operation: Operation, site: Site, work: () => T | Promise<T>): Promise<T> {
  if (operation.destructive && !isGateOpen()) {
    auditQuietly(operation, "refused", site);
    throw new DbgError("gate_shut", `Refused to ${operation.description}: that needs ${GATE}=1.`, {
      hint: `Set ${GATE}=1 to allow it.`,
    });
  }
  audit(operation, "started", site);
  try {
    const result = await work();
    auditQuietly(operation, "done", site);
    return result;
  } catch (error) {
    auditQuietly(operation, "failed", site, isDbgError(error) ? error.message : String(error));
    throw error;
  }
}

/** For what has happened already, or will not happen: the caller's own result matters more than a full disk. */
export function auditQuietly(operation: Operation, status: string, site: Site, detail?: string): void {
  orElse(() => audit(operation, status, site, detail));
}

function audit({ strategy, description }: Operation, status: string, site: Site, detail?: string): void {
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

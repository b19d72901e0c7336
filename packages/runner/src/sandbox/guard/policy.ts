/** The run's policy and its log, as a guarded process sees them. */
import fs from "node:fs";
import { orElse } from "../../or-else.js";
import { formatLine, GUARD_VARIABLE, LOG_SUFFIX, parseLines, type EffectKind, type PolicyKey } from "./protocol.js";

// Taken now, before a test can mock them and before the guard wraps them.
const { openSync, readFileSync, writeSync, closeSync } = fs;
const policyFile = process.env[GUARD_VARIABLE] ?? "";
const policy = read(policyFile);
const logged = new Set<string>();

export const rules = (key: PolicyKey): string[] => policy.get(key) ?? [];
export const rule = (key: PolicyKey): string | undefined => rules(key)[0];
export const isConfined: boolean = rule("confined") !== undefined;

/** What any process of the run has logged. */
export const loggedSoFar = (kind: EffectKind): string[] => read(policyFile + LOG_SUFFIX).get(kind) ?? [];

export function log(key: string, value: string): void {
  const line = formatLine(key, value);
  if (logged.has(line)) return;
  logged.add(line);
  try {
    const file = openSync(policyFile + LOG_SUFFIX, "a");
    writeSync(file, line);
    closeSync(file);
  } catch {
    // The run is over and its folder gone. A refusal matters more than the record of it.
  }
}

function read(file: string): Map<string, string[]> {
  return parseLines(orElse(() => readFileSync(file, "utf8"), ""));
}

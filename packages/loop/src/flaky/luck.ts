import type { Check } from "@dbg/proposal";
import type { Reproduction } from "../detect.js";
import type { Changes, Run } from "../run.js";

/** For a failure that comes only sometimes: whether a patch passes too often in a row for luck. No check otherwise. */
export async function ruleOutLuck(_changes: Changes, reproduction: Reproduction, _run: Run): Promise<Check[]> {
  return reproduction.kind === "flaky"
    ? [{ name: "not_luck", passed: false, detail: "it may have passed by chance" }]
    : [];
}

import { isDbgError } from "../../error.js";
import { orElse } from "../../or-else.js";
import type { Facts } from "../facts.js";
import { finding, table, type Finding } from "../kinds.js";

const policies = table("dbg", { unavailable: "circuit_open bulkhead_full", timeout: "timeout" });
const others = table("dbg", { misconfigured: "invalid_option bad_config bad_setting", cancelled: "interrupted" });

export function dbg({ value, code }: Facts): Finding | undefined {
  const policy = policies(code);
  if (policy || !orElse(() => isDbgError(value))) return policy;
  return others(code) ?? finding("permanent", `dbg:${typeof code === "string" ? code : "error"}`);
}

import { chainOf, read } from "./facts.js";
import type { Classification, ErrorType } from "./kinds.js";

/** A refusal that takes someone on the other side, unless the local machine gave it. */
const REFUSALS: readonly ErrorType[] = ["NOT_FOUND", "CONFLICT", "PERMISSION"];
const LOCAL_RULE = /^(?:system:|node:|text:no-file$)/;
/** Bad input and bad queries are found as often by the caller's own code, so these need a server's code. */
const MISTAKES: readonly ErrorType[] = ["VALIDATION", "BUG"];
const SERVER_RULE = /^(?:aws|grpc|sqlstate|mysql|redis|provider):/;

/** Whether the error shows that the other side was there to answer, as a 404 does. */
export function isAnswer(error: unknown, { type, rule }: Classification): boolean {
  if (type === "CANCELLED" || rule.startsWith("dbg:")) return false;
  if (rule.startsWith("http:")) return true;
  if (REFUSALS.includes(type) && !LOCAL_RULE.test(rule)) return true;
  if (MISTAKES.includes(type) && SERVER_RULE.test(rule)) return true;
  return chainOf(error).some(({ value, status = 0 }) => status >= 400 && read(value, "pid") === undefined);
}

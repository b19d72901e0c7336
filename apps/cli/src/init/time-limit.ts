import { duration } from "../settings/values.js";

/** Both agents wait 10 minutes for a hook that names no `timeout`. */
export const DEFAULT_LIMIT_MS = 570_000;

/** What `dbg init` writes. The hook takes only as long as the suite needs, so a long limit costs a quick one nothing. */
export const WRITTEN_LIMIT = "1h";

const CLEAN_UP_S = 30;

/** The seconds that an agent must wait for this command. At its `timeout` it ends the hook and discards the answer. */
export function timeoutFor(line: string): number {
  const [own = ""] = line.split(" -- ");
  const limitMs = duration.fromText(/ --time-limit[ =](\S+)/.exec(own)?.[1] ?? "") ?? DEFAULT_LIMIT_MS;
  return Math.ceil(limitMs / 1000) + CLEAN_UP_S;
}

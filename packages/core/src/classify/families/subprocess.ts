import { read, type Facts } from "../facts.js";
import { finding, table, type Finding } from "../kinds.js";

export const exitStatuses = table("exit", {
  timeout: "124",
  denied: "126",
  dependency: "127",
  cancelled: "130 SIGINT",
  exhausted: "137",
  bug: "139 SIGSEGV SIGILL SIGFPE",
});

/** The errors of `child_process` and execa. Any other failure is judged by the child's stderr. */
export function subprocess({ value, code }: Facts): Finding | undefined {
  if (["cmd", "command", "pid"].every((key) => read(value, key) === undefined)) return undefined;
  if (read(value, "timedOut") === true) return finding("timeout", "exit:timed-out");
  if (read(value, "isCanceled") === true) return finding("cancelled", "exit:cancelled");
  // All that `exec` says of its `timeout` is that it killed the child itself.
  if (read(value, "killed") === true && code === null) return finding("timeout", "exit:killed");
  return exitStatuses(code, read(value, "exitCode"), read(value, "status"), read(value, "signal"));
}

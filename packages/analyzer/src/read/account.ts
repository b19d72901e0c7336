import { isWithin, relativeName } from "@dbg/runner";
import type { Task, TaskResult } from "./task.js";

/** What became of the files. */
export interface Account {
  files: number;
  skipped_lines: number;
  first_skipped: { file: string; line: number; cause: string } | null;
  /** Files of which nothing could be used. Their lines do not count as skipped. */
  not_logs: { file: string; cause: string }[];
  /** Files that could not be read to their end. */
  unreadable: { file: string; cause: string }[];
}

export function accountOf(tasks: readonly Task[], results: readonly TaskResult[], root: string): Account {
  const account: Account = { files: 0, skipped_lines: 0, first_skipped: null, not_logs: [], unreadable: [] };
  const bySource = new Map<Task["source"], { task: Task; result: TaskResult }[]>();
  tasks.forEach(
    (task, index) =>
      results[index] &&
      (bySource.get(task.source) ?? bySource.set(task.source, []).get(task.source))?.push({
        task,
        result: results[index],
      }),
  );

  for (const [source, parts] of bySource) {
    const file =
      source.path === "-" ? "stdin" : isWithin(root, source.path) ? relativeName(root, source.path) : source.path;
    const sum = (key: "records" | "skipped" | "lines", count = parts.length): number =>
      parts.slice(0, count).reduce((total, { result }) => total + result[key], 0);
    const at = parts.findIndex(({ result }) => result.firstSkipped !== null);
    const [first, problem] = [
      parts[at]?.result.firstSkipped,
      parts.find(({ result }) => result.problem !== null)?.result.problem,
    ];
    if (problem) account.unreadable.push({ file, cause: problem });
    else if (first && sum("records") === 0 && parts[0]?.task.start === 0) {
      account.not_logs.push({ file, cause: `it holds no record (line ${first.line}: ${first.cause})` });
      continue;
    }
    if (!problem || sum("records") > 0) account.files++;
    account.skipped_lines += sum("skipped");
    if (first)
      account.first_skipped ??= {
        file,
        line: (parts[0]?.task.linesBefore ?? 0) + sum("lines", at) + first.line,
        cause: first.cause,
      };
  }
  return account;
}

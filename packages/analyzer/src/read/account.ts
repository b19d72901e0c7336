import { isWithin, relativeName } from "@dbg/runner";
import type { Task, TaskResult } from "./task.js";

/** What was understood of one file. */
export interface Understood {
  file: string;
  /** Such as `JSON`, `text` or `a table`. */
  formats: string[];
  records: number;
  /** Those with a known level, an outcome or an exception. Of the others it is not known whether they are failures. */
  judged: number;
  /** Those with a duration or measurements. */
  measured: number;
  unknown_levels: string[];
  skipped_lines: number;
}

/** Whether nothing can be said of a file's health: no record tells of it, some have a strange level, or most lines are none. */
export const isInDoubt = ({ records, judged, measured, unknown_levels, skipped_lines }: Understood): boolean =>
  (records > 0 && judged + measured === 0) ||
  (unknown_levels.length > 0 && judged < records) ||
  skipped_lines > records;

/** What became of the files. */
export interface Account {
  files: number;
  understood: Understood[];
  skipped_lines: number;
  first_skipped: { file: string; line: number; cause: string } | null;
  /** Files of which nothing could be used. Their lines do not count as skipped. */
  not_logs: { file: string; cause: string }[];
  /** Files that could not be read to their end. */
  unreadable: { file: string; cause: string }[];
}

export function accountOf(tasks: readonly Task[], results: readonly TaskResult[], root: string): Account {
  const account: Account = {
    files: 0,
    understood: [],
    skipped_lines: 0,
    first_skipped: null,
    not_logs: [],
    unreadable: [],
  };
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
    const sum = (key: "records" | "skipped" | "lines" | "judged" | "measured", count = parts.length): number =>
      parts.slice(0, count).reduce((total, { result }) => total + result[key], 0);
    const at = parts.findIndex(({ result }) => result.firstSkipped !== null);
    const first = parts[at]?.result.firstSkipped;
    const problem = parts.find(({ result }) => result.problem !== null)?.result.problem;
    if (problem) account.unreadable.push({ file, cause: problem });
    else if (first && sum("records") === 0 && parts[0]?.task.start === 0) {
      account.not_logs.push({ file, cause: `it holds no record (line ${first.line}: ${first.cause})` });
      continue;
    }
    if (!problem || sum("records") > 0) account.files++;
    const allOf = (key: "formats" | "unknownLevels"): string[] => [
      ...new Set(parts.flatMap(({ result }) => result[key])),
    ];
    account.understood.push({
      ...{ file, formats: allOf("formats"), records: sum("records"), judged: sum("judged"), measured: sum("measured") },
      ...{ unknown_levels: allOf("unknownLevels"), skipped_lines: sum("skipped") },
    });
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

/** What was and was not understood of a file that is in doubt, with the flag that maps the rest. */
export function doubtAbout({
  file,
  formats,
  records,
  judged,
  unknown_levels: unknown,
  skipped_lines,
}: Understood): string {
  const read = `${file} has ${records} records (${formats.join(", ")}), and ${judged === 0 ? "none" : `only ${judged}`} of them ${judged === 0 ? "has" : "have"} a level or an outcome that dbg knows`;
  if (unknown.length > 0)
    return `${read}. It does not know ${unknown.join(", ")}: say what each means, as in --map ${unknown[0]}=error or --map ${unknown[0]}=info.`;
  if (judged > 0) return `${file} has ${records} records, but ${skipped_lines} of its lines were not understood.`;
  return `${read}. Name the field with --field level=NAME or --field outcome=NAME, or the word that starts a failure's message with --map WORD=error.`;
}

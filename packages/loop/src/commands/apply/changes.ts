import { changedFiles, stampFiles, type FileStamps } from "@dbg/runner";
import type { FixOptions } from "../../options.js";

const MOST_NAMED = 3;

/** Tells which of the project's files have changed since it last looked. */
export class ProjectChanges {
  private readonly changedLogs = new Set<string>();

  private constructor(
    private readonly options: FixOptions,
    private stamps: FileStamps,
  ) {}

  static async from(options: FixOptions): Promise<ProjectChanges> {
    return new ProjectChanges(options, await stampsOf(options));
  }

  /** A running program writes to its log without end, and would keep any patch from being applied. So a log counts once. */
  async next(): Promise<string[]> {
    const now = await stampsOf(this.options);
    const changed = changedFiles(this.stamps, now).filter((file) => !this.changedLogs.has(file));
    for (const file of changed) if (file.endsWith(".log")) this.changedLogs.add(file);
    this.stamps = now;
    return changed;
  }
}

/** "src/a.js, src/b.js changed while dbg ran" */
export function describeChanges(files: readonly string[]): string {
  const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : "";
  return `${files.slice(0, MOST_NAMED).join(", ")}${more} changed while dbg ran`;
}

const stampsOf = ({ project, include, signal }: FixOptions): Promise<FileStamps> =>
  stampFiles(project, { include, signal });

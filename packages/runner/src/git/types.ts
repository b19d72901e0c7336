/** One run of changed lines, placed in the work tree's file as it is now. */
export interface RecentChange {
  file: string;
  /** The first line that the change wrote. For a pure deletion, the line that now follows the gap. */
  line: number;
  /** How many lines the change wrote; 0 for a pure deletion. */
  count: number;
  /** The lines that stood there before, without line endings. */
  before: string[];
  /** 0 for an uncommitted change, 1 for the newest commit, and so on. */
  age: number;
  /** Null for an uncommitted change. */
  commit: { hash: string; subject: string } | null;
}

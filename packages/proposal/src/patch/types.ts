export type { FileChange } from "@dbg/runner";

export interface Hunk {
  /** Its first line in the file before and after the change. */
  oldStart: number;
  newStart: number;
  /** Each starts with a space, `-` or `+`, and keeps its own line ending, if it has one. */
  lines: string[];
  /** Every line at which its old text starts in the file, where that is more than one. */
  twins?: number[];
}

export interface FilePatch {
  file: string;
  change: "modify" | "create" | "delete";
  /** How the hunks' text is stored in the file. */
  encoding: "utf8" | "utf16le" | "utf16be" | "latin1";
  hunks: Hunk[];
}

export interface Patch {
  /** What `git apply` takes in the project's root. A file that is not UTF-8 is in git's binary form. */
  diff: string;
  files: FilePatch[];
}

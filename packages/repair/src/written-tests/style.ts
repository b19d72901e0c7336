import path from "node:path/posix";
import type { Command, Snapshot } from "@dbg/runner";
import type { SourceFile } from "../project/source-file.js";

/** What a test does. */
export interface TestCase {
  name: string;
  call: string;
  /** What the call must return, as code. Without it, the call must only not throw. */
  expected?: string | undefined;
  isAsync: boolean;
  /** Statements that import what the values need. */
  imports?: readonly string[];
  /** Whether its inputs may break the declared types. */
  mayBreakTypes?: boolean;
}

/** How a project would write and run a new test of one seam. */
export interface TestStyle {
  /** A name that no file has yet. */
  readonly file: string;
  /** Runs that file alone, from the folder in which the user's command was typed. */
  readonly command: Command;
  write(test: TestCase): string;
}

/** What a style is read from. */
export interface Setting {
  readonly snapshot: Pick<Snapshot, "files" | "read" | "project">;
  readonly command: Command;
  /** The project's tests in the seam's language. */
  readonly tests: readonly SourceFile[];
}

export const textOf = ({ snapshot }: Setting, file: string): string => snapshot.read(file)?.toString() ?? "";

/** The test whose path is most like a source file's: a new one goes beside it. */
export function nearestTest({ tests }: Setting, source: SourceFile): SourceFile | undefined {
  const words = (file: string): string[] => file.replace(/\.\w+$/, "").split(/[/._-]/);
  const similarity = (test: SourceFile): number =>
    words(test.path).filter((word) => words(source.path).includes(word)).length;
  return tests.toSorted((a, b) => similarity(b) - similarity(a) || a.path.length - b.path.length)[0];
}

/** `name` is given "", then "2", "3" and so on. */
export function freeName({ snapshot }: Setting, folder: string, name: (suffix: string) => string): string {
  for (let count = 1; ; count++) {
    const file = path.join(folder, name(count === 1 ? "" : String(count)));
    if (!snapshot.read(file)) return file;
  }
}

import fs from "node:fs";
import path from "node:path";
import type { Env } from "../process/types.js";
import type { TestError, TestResult } from "../test-run/types.js";
import type { ProjectFiles } from "./project-files.js";

/** A test as a runner's own report has it. */
export interface ReportedTest extends Pick<TestResult, "status" | "durationMs" | "file"> {
  /** As its runner prints it. */
  name: string;
  /** Its package, class or target. */
  suite: string;
  /** The outermost first. */
  titles: string[];
  error?: Pick<TestError, "type" | "message" | "stack">;
}

/** What a report says. */
export interface Report {
  tests?: ReportedTest[];
  /** Failures that are in no test, such as a package that does not compile. */
  errors?: string[];
  /** The lines that ran, by the project's files. */
  lines?: Map<string, Set<number>>;
}

/** One run of a command in a sandbox. */
export interface ToolchainRun {
  readonly files: ProjectFiles;
  /** The user's own project, from which a cache may be copied. Absolute, as the next two are. */
  readonly original: string;
  /** This run's own. */
  readonly folder: string;
  /** The toolchain's own, which lasts for all runs on one snapshot. */
  readonly cache: string;
  /** The tests that are wanted, or null for all. More of them may run. */
  readonly only: readonly Pick<ReportedTest, "suite" | "titles">[] | null;
  readonly measuresCoverage: boolean;
  readonly isOffline: boolean;
}

interface Prepared {
  env: Env;
  /** The body of a bash script that stands in for the toolchain's program, whose own path is in `$real`. */
  shim?: string;
}

/** How one build tool is made to run some tests and to report them, also behind `make` or a script. */
export interface Toolchain {
  readonly name: string;
  /** The name of a file that its projects have. */
  readonly marker: RegExp;
  readonly programs: RegExp;
  prepare(run: ToolchainRun): Prepared | Promise<Prepared>;
  /** `output` is what the run printed, and may be given back in the form that people know. */
  read(run: ToolchainRun, output: string): Promise<Report & { output?: string }>;
}

/** What a shim has kept in a run's folder. The run's own output loses its middle when it is long. */
export const textsIn = (folder: string, ending: string): string =>
  fs
    .readdirSync(folder)
    .flatMap((name) => (name.endsWith(ending) ? fs.readFileSync(path.join(folder, name), "utf8") : []))
    .join("\n");

/** All that the files say which match some globs and which the run has written, whatever their format. */
export async function readReports(globs: readonly string[], files: ProjectFiles): Promise<Required<Report>> {
  const texts = globs.flatMap((glob) => files.written(path.posix.normalize(glob)));
  // The parsers of XML and TAP are slow to load, and most commands have no use for them.
  const { readReport } = await import("./formats/index.js");
  return joinReports(texts.map((text) => readReport(text, files)));
}

export function joinReports(reports: readonly Report[]): Required<Report> {
  const lines = new Map<string, Set<number>>();
  for (const [file, some] of reports.flatMap((report) => [...(report.lines ?? [])]))
    lines.set(file, new Set([...(lines.get(file) ?? []), ...some]));
  return {
    tests: reports.flatMap(({ tests = [] }) => tests),
    errors: reports.flatMap(({ errors = [] }) => errors),
    lines,
  };
}

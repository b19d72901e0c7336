import path from "node:path/posix";
import type { ProjectFiles } from "./project-files.js";
import type { Report } from "./toolchain.js";

/** All that the files say which match some globs and which the run has written, whatever their format. */
export async function readReports(globs: readonly string[], files: ProjectFiles): Promise<Required<Report>> {
  const texts = globs.flatMap((glob) => files.written(path.normalize(glob)));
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

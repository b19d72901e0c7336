import type { FileChange } from "@dbg/runner";
import { Change, type FileRole, type Finding, type Surroundings } from "./change.js";
import { changedSettings } from "./changed-settings.js";
import { changedTests } from "./changed-tests.js";
import { rigging } from "./rigging.js";
import { specialCases } from "./special-cases.js";
import { suppressions } from "./suppressions.js";

export type { Finding } from "./change.js";

export interface Audit {
  files: (FileChange & { role: FileRole })[];
  findings: Record<"tests_kept" | "settings_kept" | "no_rigging" | "no_special_cases" | "no_suppressions", Finding[]>;
}

/** Reads a change for the ways in which a command can be made to pass without mending anything. It runs nothing. */
export function audit(changes: readonly FileChange[], around: Surroundings): Audit {
  const change = new Change(changes, around);
  return {
    files: change.files.map(({ file, before, after, role }) => ({ file, before, after, role })),
    findings: {
      tests_kept: distinct(changedTests(change)),
      settings_kept: distinct(changedSettings(change)),
      no_rigging: distinct(rigging(change)),
      no_special_cases: distinct(specialCases(change)),
      no_suppressions: distinct(suppressions(change)),
    },
  };
}

const distinct = (findings: Finding[]): Finding[] => [
  ...new Map(findings.map((finding) => [`${finding.file}:${finding.line} ${finding.message}`, finding])).values(),
];

import { audit, type Audit } from "@dbg/repair";
import type { FileChange } from "@dbg/runner";
import type { Job } from "../session/job.js";
import { failed, filesOf, type Observation } from "../session/observe.js";

/** Reads a change to the project, on which the command did `before`. */
export function auditOf(changes: readonly FileChange[], before: Observation, { snapshot, command }: Job): Audit {
  const files = { testFiles: filesOf(before.tests), failingFiles: filesOf(failed(before)) };
  const read = (file: string): Buffer | null => snapshot.read(file);
  return audit(changes, { command, cwd: snapshot.project.cwd, read, ...files, output: before.output });
}

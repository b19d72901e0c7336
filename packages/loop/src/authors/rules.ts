import { audit } from "@dbg/repair";
import { failed, type Observation } from "../observe.js";
import type { Findings } from "../retrieve.js";
import type { Changes, Run } from "../run.js";

/** What a patch may change though search does not: data, code that dbg cannot read, and, if new, a test. */
const MAY_CHANGE = new Set([null, "not source code"]);

/** The rule that someone's patch breaks, by reading it. Null if it breaks none. It is then still to be run. */
export function brokenRule(
  changes: Changes,
  { codebase }: Findings,
  before: Observation,
  { snapshot, command }: Run,
): string | null {
  const filesOf = (tests: Observation["tests"]): string[] => [...new Set(tests.flatMap(({ file }) => file ?? []))];
  const read = audit(
    Array.from(changes, ([file, after]) => ({ file, before: snapshot.read(file), after })),
    {
      command,
      cwd: snapshot.project.cwd,
      read: (file) => snapshot.read(file),
      testFiles: filesOf(before.tests),
      failingFiles: filesOf(failed(before)),
      output: before.output,
    },
  );
  for (const { file, role, before: old } of read.files) {
    const why = codebase.whyFixed(file);
    if (/(^|\/)(\.git|\.dbg|\.env(?!\.example$)[^/]*)(\/|$)/.test(file))
      return `it changes ${file}, which no patch may`;
    // A test that is only added to is judged by the audit.
    if (why === "a test" && role === "test") continue;
    if (!MAY_CHANGE.has(why)) return `it ${old ? "changes" : "adds"} ${file}, which is ${why}`;
    if (old && !snapshot.files.includes(file)) return `it changes ${file}, which git ignores`;
  }
  const [finding] = [...Object.values(read.findings).flat(), ...read.editedSettings];
  if (finding) return `${finding.file}:${finding.line}: ${finding.message}`;
  return read.files.some(({ role }) => role !== "test") ? null : "it changes only tests";
}

/** The patch without what it does to tests. That must pass by itself too. */
export const withoutTests = (changes: Changes, { codebase }: Findings): Changes =>
  new Map([...changes].filter(([file]) => codebase.whyFixed(file) !== "a test"));

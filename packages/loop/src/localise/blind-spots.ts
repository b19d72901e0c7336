import { existsSync } from "node:fs";
import path from "node:path";
import type { Codebase, Reach } from "@dbg/repair";
import type { Note } from "../notes.js";
import type { Job } from "../session/job.js";
import type { Observation } from "../session/observe.js";

/** Why a failure has no coverage, when something can be said beyond that. */
export function whyNoCoverage(baseline: Observation, isDisturbed: boolean, codebase: Codebase, job: Job): Note | null {
  const named = [baseline, ...baseline.failingTests].flatMap(({ symptom }) => symptom.frames);
  const broken = named.find(({ file }) => codebase.open(file)?.tree === null);
  if (broken) return { code: "does_not_parse", ...broken };
  const environment = unusedEnvironment(baseline, job);
  if (environment) return environment;
  if (baseline.exitCode === 127 || /Cannot find (module|package) '[^./]|No module named/.test(baseline.output))
    return { code: "not_installed" };
  if (baseline.limit !== null || job.budget.leftMs === 0) return null;
  if (isDisturbed) return { code: "no_coverage" };
  if (job.options.protect?.length) return { code: "source_protected" };
  return codebase.sources.length > 0 ? { code: "source_not_loaded" } : null;
}

/** A module that is missing while the project has a virtual environment, which the command does not use. */
function unusedEnvironment({ output }: Observation, { snapshot, command }: Job): Note | null {
  const [program = ""] = command;
  const folder = [".venv", "venv"].find((name) => existsSync(path.join(snapshot.project.root, name, "bin", program)));
  if (!folder || process.env.VIRTUAL_ENV || !output.includes("No module named")) return null;
  return { code: "unused_environment", program, folder };
}

/** The note for tests that load built files which their command does not build, if they do. */
export function unbuiltNote(codebase: Codebase, reach: Reach): Note | null {
  const users = [...reach.sources, ...reach.failing.flatMap(({ file }) => (file && codebase.open(file)) || [])];
  const built = codebase.builtImportOf(users, reach.sources);
  return built === null ? null : { code: "source_not_built", name: built };
}

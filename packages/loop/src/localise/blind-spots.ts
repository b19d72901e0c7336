import { existsSync } from "node:fs";
import path from "node:path";
import type { Codebase, Reach } from "@dbg/repair";
import type { Note } from "../notes.js";
import type { Job } from "../session/job.js";
import { filesOf, type Observation } from "../session/observe.js";

const IS_NAMED_TEST = /[._-](test|spec)\.\w+$|(^|\/)(test_[^/]*|__init__\.py)$/;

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
  return whyNoSource(baseline, codebase, job);
}

/** Why a run that dbg could watch undisturbed shows none of the project's source. */
function whyNoSource(baseline: Observation, codebase: Codebase, job: Job): Note | null {
  const { effects, tests, loaded } = baseline;
  const testFiles = filesOf(tests);
  const unread = codebase.sourcesAmong(loaded).find(({ tree }) => tree === null);
  if (unread) return { code: "source_unreadable", file: unread.path };
  if (effects.guard.length === 0) return codebase.sources.length > 0 ? { code: "probe_not_loaded" } : null;

  const name = installedCopy(baseline, codebase, job);
  if (name) return { code: "source_installed", name };
  const others = loaded
    .filter((file) => !testFiles.includes(file) && !/(^|\/)(\.yarn\/|\.pnp\.)/.test(file))
    .map((file) => ({ file, why: codebase.whyProtected(file) ?? "a setting" }))
    .filter(({ file, why }) => why !== "a setting" && !(why === "a test" && IS_NAMED_TEST.test(file)));
  const [other] = [...others.filter(({ why }) => why !== "a test"), ...others];
  if (other?.why === "built") return { code: "source_not_built", name: other.file };
  if (other) return { code: "source_taken_for", ...other };
  if (codebase.sources.length === 0) return null;
  return { code: tests.length === 0 && loaded.length === 0 ? "fails_before_tests" : "source_not_loaded" };
}

/** A package of the project that the failing tests import by its name, though none of its files ran. */
function installedCopy({ failingTests, loaded }: Observation, codebase: Codebase, job: Job): string | undefined {
  const { snapshot } = job;
  const imports = filesOf(failingTests).map((file) => codebase.open(file)?.text ?? "");
  const named = /^\s*(?:from|import) +(\w+)[ .\r\n]|\b(?:from|require\(|import\()\s*["']((?:@[^/"']+\/)?[^/"']+)/gm;
  const imported = new Set(Array.from(imports.join("\n").matchAll(named), ([, python, node]) => python ?? node));
  const nameOf = (file: string): string | undefined =>
    path.basename(file) === "package.json"
      ? /"name"\s*:\s*"([^"]+)"/.exec(String(snapshot.read(file)))?.[1]
      : /^(?:(?:.*\/)?src\/)?(\w+)(?:\/__init__)?\.py$/.exec(file)?.[1];
  const ran = loaded.filter((file) => codebase.whyProtected(file) !== "a test");
  const ranIn = (manifest: string): boolean => ran.some((file) => file.startsWith(manifest.replace(/[^/]*$/, "")));
  return snapshot.files
    .filter((file) => !loaded.includes(file))
    .filter((file) => file.endsWith(".py") || (file.endsWith("package.json") && !ranIn(file)))
    .map(nameOf)
    .find((name) => name !== undefined && imported.has(name));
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

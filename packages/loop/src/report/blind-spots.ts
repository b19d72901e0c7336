import { existsSync } from "node:fs";
import path from "node:path";
import type { Codebase, Reach } from "@dbg/repair";
import type { Observation } from "../observe.js";
import type { Run } from "../run.js";

/** Why a failure has no coverage, when something can be said beyond that. */
export function whyNoCoverage(
  first: Observation,
  covered: Observation | null,
  codebase: Codebase,
  run: Run,
): string | null {
  const named = [first.symptom, ...first.failingTests.map(({ symptom }) => symptom)].flatMap(({ frames }) => frames);
  const broken = named.find(({ file }) => codebase.open(file)?.tree === null);
  if (broken) return `${broken.file} does not parse at line ${broken.line}, so only its punctuation was searched.`;
  const environment = unusedEnvironment(first, run);
  if (environment) return environment;
  if (first.exitCode === 127 || /Cannot find (module|package) '[^./]|No module named/.test(first.output)) {
    return "The command needs a program or a package that is not there. Install the project's dependencies, then run dbg again.";
  }
  if (first.limit !== null) return null;
  if (!covered)
    return "The command did not fail in the same way with coverage switched on, so suspects come from its output alone.";
  if (run.options.protect?.length)
    return "The command runs no source that dbg may patch: see whether --protect covers too much.";
  return codebase.sources.length > 0 ? "The command runs none of the source that dbg may patch." : null;
}

/** A module that is missing while the project has a virtual environment, which the command does not use. */
function unusedEnvironment({ output }: Observation, { snapshot, command }: Run): string | null {
  const [program = ""] = command;
  const folder = [".venv", "venv"].find((name) => existsSync(path.join(snapshot.project.root, name, "bin", program)));
  if (!folder || process.env.VIRTUAL_ENV || !output.includes("No module named")) return null;
  return `\`${program}\` is not the one in the project's virtual environment. Activate that, or run ${folder}/bin/${program}.`;
}

/** The note for tests that load built files which their command does not build, if they do. */
export function unbuiltNote(codebase: Codebase, reach: Reach): string | null {
  const users = [...reach.sources, ...reach.failing.flatMap(({ file }) => (file && codebase.open(file)) || [])];
  const built = codebase.builtImportOf(users, reach.sources);
  return (
    built &&
    `The tests load ${built} from built files, so its source was not searched, and the bug may lie there. Put the build into the command.`
  );
}

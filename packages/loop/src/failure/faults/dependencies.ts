import { existsSync } from "node:fs";
import path from "node:path";
import { healingSteps, isGenuine, textOf, type FaultFinder, type FaultContext } from "./fault.js";

const NODE =
  /(?:Cannot find (?:module|package)|Failed to resolve import|Could not resolve) ['"]((?:@[\w.-]+\/)?\w[\w.-]*)(?=['"/])/;
/** With a dot in the name, the package itself was found. */
const PYTHON = /No module named '?(\w+)(?![\w.])/;
const PROGRAM = /: (?:line \d+: |\d+: )?([\w.-]+): (?:command )?not found/;
const WRONG_BINARY =
  /NODE_MODULE_VERSION|did not self-register|invalid ELF header|wrong ELF class|\.node: (file too short|undefined symbol)|incompatible architecture/;

/** The healer plans an install only for a name that the project declares, so a misspelt import is none. */
export const missingDependency: FaultFinder = async (context) => {
  const node = NODE.exec(context.text)?.[1];
  const program = PROGRAM.exec(context.text)?.[1];
  const name = PYTHON.exec(context.text)?.[1] ?? node ?? program;
  if (name === undefined || (node !== undefined && isInstalled(node, context))) return null;
  if (name === program && isInstalled("", context) && !declares(name, context)) return null;
  const steps = await healingSteps(context, "install_dependency");
  return steps.length > 0
    ? { claim: `${name} is a dependency of the project, and is not installed`, steps, blocksLoading: true }
    : null;
};

export const nativeModule: FaultFinder = async (context) => {
  const steps = isGenuine(context, WRONG_BINARY) ? await healingSteps(context, "native_modules") : [];
  return steps.length > 0
    ? { claim: "a native module was built for another Node or another system", steps, blocksLoading: true }
    : null;
};

const declares = (name: string, context: FaultContext): boolean =>
  textOf(context, path.posix.join(context.job.snapshot.project.cwd, "package.json")).includes(
    `"${name === "tsc" ? "typescript" : name}":`,
  );

/** A wrong path inside an installed package is the code's mistake. */
function isInstalled(name: string, { job, symptom }: FaultContext): boolean {
  const { root, cwd } = job.snapshot.project;
  const from = symptom.frames[0] ? path.dirname(symptom.frames[0].file) : cwd;
  for (let folder = path.join(root, from); ; folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, "node_modules", name))) return true;
    if (folder === path.dirname(folder)) return false;
  }
}

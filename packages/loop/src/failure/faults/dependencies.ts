import { existsSync } from "node:fs";
import path from "node:path";
import { healingSteps, isGenuine, textOf, type FaultFinder, type Scene } from "./fault.js";

const NODE =
  /(?:Cannot find (?:module|package)|Failed to resolve import|Could not resolve) ['"]((?:@[\w.-]+\/)?\w[\w.-]*)(?=['"/])/;
/** With a dot in the name, the package itself was found. */
const PYTHON = /No module named '?(\w+)(?![\w.])/;
const PROGRAM = /: (?:line \d+: |\d+: )?([\w.-]+): (?:command )?not found/;
const WRONG_BINARY =
  /NODE_MODULE_VERSION|did not self-register|invalid ELF header|wrong ELF class|\.node: (file too short|undefined symbol)|incompatible architecture/;

/** The healer plans an install only for a name that the project declares, so a misspelt import is none. */
export const missingDependency: FaultFinder = async (scene) => {
  const node = NODE.exec(scene.text)?.[1];
  const program = PROGRAM.exec(scene.text)?.[1];
  const name = PYTHON.exec(scene.text)?.[1] ?? node ?? program;
  if (name === undefined || (node !== undefined && isInstalled(node, scene))) return null;
  if (name === program && isInstalled("", scene) && !declares(name, scene)) return null;
  const steps = await healingSteps(scene, "install_dependency");
  return steps.length > 0
    ? { claim: `${name} is a dependency of the project, and is not installed`, steps, blocksLoading: true }
    : null;
};

export const nativeModule: FaultFinder = async (scene) => {
  const steps = isGenuine(scene, WRONG_BINARY) ? await healingSteps(scene, "native_modules") : [];
  return steps.length > 0
    ? { claim: "a native module was built for another Node or another system", steps, blocksLoading: true }
    : null;
};

const declares = (name: string, scene: Scene): boolean =>
  textOf(scene, path.posix.join(scene.job.snapshot.project.cwd, "package.json")).includes(
    `"${name === "tsc" ? "typescript" : name}":`,
  );

/** A wrong path inside an installed package is the code's mistake. */
function isInstalled(name: string, { job, symptom }: Scene): boolean {
  const { root, cwd } = job.snapshot.project;
  const from = symptom.frames[0] ? path.dirname(symptom.frames[0].file) : cwd;
  for (let folder = path.join(root, from); ; folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, "node_modules", name))) return true;
    if (folder === path.dirname(folder)) return false;
  }
}

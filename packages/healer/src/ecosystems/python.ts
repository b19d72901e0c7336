import path from "node:path";
import { findPython, parseJson } from "@dbg/runner";
import { parse as parseToml } from "smol-toml";
import { readText, type Site } from "../site.js";

export interface Requirement {
  /** Normalised, as package indexes compare names. */
  name: string;
  /** Such as `>=2,<3`. Empty for any version. */
  specifier: string;
  /** Whether it is needed only on some systems, or for an extra. */
  isOptional: boolean;
  /** The file that declares it. */
  file: string;
  /** What `pip install` takes to install it as declared, in that file's folder. */
  pipArguments: string[];
}

interface PyProject {
  project?: { "requires-python"?: string; dependencies?: string[]; "optional-dependencies"?: Record<string, string[]> };
  "dependency-groups"?: Record<string, unknown[]>;
  tool?: { poetry?: { dependencies?: Record<string, unknown> } };
}

const REQUIREMENTS = ["requirements.txt", "requirements-dev.txt", "dev-requirements.txt", "requirements-test.txt"];

/** Every file that an install may rewrite. */
export const PYTHON_FILES = ["pyproject.toml", "uv.lock", "poetry.lock"];

export const normalised = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

export const pyProjectOf = (site: Site): PyProject =>
  site.parse<PyProject>(site.find("pyproject.toml"), parseToml) ?? {};

export const pythonOf = ({ folders, cwd, env }: Site): string => findPython(folders, cwd, env);

export function requirementsOf(site: Site): Requirement[] {
  const file = site.find("pyproject.toml") ?? "";
  const { project, tool, "dependency-groups": groups = {} } = pyProjectOf(site);
  const declared = (texts: readonly unknown[] | undefined, isOptional: boolean): Requirement[] =>
    (Array.isArray(texts) ? texts : []).flatMap((text) =>
      typeof text === "string" ? parse(text, file, [text], isOptional) : [],
    );
  const ofPoetry = Object.keys(tool?.poetry?.dependencies ?? {}).filter((name) => name !== "python");
  return [
    ...REQUIREMENTS.flatMap((name) => site.find(name) ?? []).flatMap((found) => listedIn(found, found, new Set())),
    ...declared(project?.dependencies, false),
    ...declared([...Object.values(project?.["optional-dependencies"] ?? {}), ...Object.values(groups)].flat(), true),
    ...declared(ofPoetry, false),
  ];
}

/** The command that installs requirements as the project declares them, and the folder to run it in. */
export function installerOf(
  site: Site,
  python: string,
  requirements: readonly Requirement[],
): { words: string[]; folder: string } {
  const uv = site.find("uv.lock");
  const poetry = site.find("poetry.lock");
  if (uv) return { words: ["uv", "sync", "--inexact"], folder: path.dirname(uv) };
  if (poetry) return { words: ["poetry", "install"], folder: path.dirname(poetry) };
  const folder = path.dirname(requirements[0]?.file ?? path.join(site.cwd, "x"));
  const sets = new Map(requirements.map(({ pipArguments }) => [pipArguments.join(" "), pipArguments]));
  return { words: [nearby(python, folder), "-m", "pip", "install", ...[...sets.values()].flat()], folder };
}

/** The versions of what an interpreter has installed, by normalised name. Null if it cannot be asked. */
export async function installedIn(site: Site, python: string): Promise<Map<string, string> | null> {
  // Without the current folder on its path, no module of the project's can stand in for one of Python's.
  const script =
    "import sys; sys.path.pop(0); import importlib.metadata as m, json; print(json.dumps([[d.metadata['Name'] or '', d.version] for d in m.distributions()]))";
  const pairs = parseJson<[string, string][]>(await site.outputOf(python, "-B", "-c", script));
  return Array.isArray(pairs) ? new Map(pairs.reverse().map(([name, version]) => [normalised(name), version])) : null;
}

const nearby = (program: string, folder: string): string =>
  program.startsWith(`${folder}/`) && program.slice(folder.length + 1).includes("/")
    ? path.relative(folder, program)
    : program;

function listedIn(file: string, top: string, seen: Set<string>): Requirement[] {
  if (seen.has(file)) return [];
  seen.add(file);
  return (readText(file) ?? "")
    .replaceAll("\\\n", " ")
    .split("\n")
    .map((line) => line.replace(/(^|\s)#.*/, "").trim())
    .flatMap((line) => {
      const included = /^(?:-r|--requirement)[\s=]*(\S+)/.exec(line)?.[1];
      if (included) return listedIn(path.resolve(path.dirname(file), included), top, seen);
      const wheel = /(?:^|\/)(\w+)-\d[^/]*\.whl$/.exec(line)?.[1];
      return parse(wheel ?? line.replace(/\s+--\S+/g, ""), top, ["-r", path.basename(top)], false);
    });
}

function parse(text: string, file: string, pipArguments: string[], isOptional: boolean): Requirement[] {
  const [, name, specifier = "", marker] =
    /^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@[^;]*|\(?([<>=!~][^;)]*)\)?)?\s*(;.*)?$/.exec(text) ?? [];
  if (!name) return [];
  const isConditional = isOptional || marker !== undefined;
  return [{ name: normalised(name), specifier: specifier.trim(), isOptional: isConditional, file, pipArguments }];
}

import path from "node:path";
import { DbgError } from "@dbg/core";
import { withSupervisor } from "@dbg/runner";
import { installed, lockfileOf, managerOf, manifestsOf, NODE_FILES, requiredBy } from "../../ecosystems/node.js";
import { installerOf, normalised, PYTHON_FILES, pythonOf, requirementsOf } from "../../ecosystems/python.js";
import { readText, type Site } from "../../site.js";
import { orUndo, setAside } from "../change.js";
import { firstMatch, type Step, type Strategy } from "../strategy.js";

export interface Wanted {
  /** Untrusted: it may come from an error's text. For Python, the name that is imported will do. */
  name: string;
  ecosystem: "node" | "python";
  /** Names that may be installed though the project does not declare them. */
  allow?: readonly string[] | undefined;
  /** The interpreter to install into. By default the project's. */
  python?: string | undefined;
}

const PART = "[A-Za-z0-9][A-Za-z0-9._-]{0,63}";
const VALID = { node: new RegExp(`^(@${PART}/)?${PART}$`), python: new RegExp(`^${PART}$`) };

/** A package manager would take such a name for a file. */
const ARCHIVE = /\.(tgz|tar|gz|zip|whl|bz2|xz)$/i;

const PATIENCE_MS = 10 * 60_000;

/** Modules whose distribution has another name. Under the module's name an index may have a stranger's package. */
const DISTRIBUTIONS = new Map(
  Object.entries({
    yaml: "pyyaml",
    jwt: "pyjwt",
    serial: "pyserial",
    openssl: "pyopenssl",
    zmq: "pyzmq",
    dotenv: "python-dotenv",
    dateutil: "python-dateutil",
    docx: "python-docx",
    bs4: "beautifulsoup4",
    cv2: "opencv-python",
    pil: "pillow",
    sklearn: "scikit-learn",
    skimage: "scikit-image",
    attr: "attrs",
    git: "gitpython",
    crypto: "pycryptodome",
    mysqldb: "mysqlclient",
  }),
);

/** Installs with the project's own package manager. For a declared name, that name is never even passed to it. */
export function installDependency(wanted: Wanted, site: Site): Step {
  const { name, ecosystem } = wanted;
  if (!VALID[ecosystem].test(name) || ARCHIVE.test(name)) {
    const message = `${JSON.stringify(name.slice(0, 80))} is not a package's name, so nothing is installed.`;
    throw new DbgError("invalid_name", message, { hint: "Check the import in the code." });
  }
  const { words, folder } = ecosystem === "node" ? forNode(wanted, site) : forPython(wanted, site);
  const files = (ecosystem === "node" ? NODE_FILES : PYTHON_FILES).map((file) => path.join(folder, file));
  return {
    strategy: "install_dependency",
    description: `install ${name} with \`${site.line(words, folder)}\``,
    destructive: true,
    command: site.line(words, folder),
    work() {
      return orUndo(setAside(files, "copy", this, site), () => runInstaller(words, folder, site));
    },
  };
}

async function runInstaller(words: string[], folder: string, site: Site): Promise<void> {
  const env = { ...site.env, npm_config_audit: "false", npm_config_fund: "false" };
  const options = { cwd: folder, env, timeoutMs: PATIENCE_MS, signal: site.signal };
  const { exitCode, output } = await withSupervisor(site.project.root, (supervisor) => supervisor.run(words, options));
  const lastLines = output.trim().split("\n").slice(-6).join("\n");
  if (exitCode !== 0) throw new DbgError("install_failed", `\`${site.line(words, folder)}\` failed: ${lastLines}`);
}

function forNode({ name, allow = [] }: Wanted, site: Site): { words: string[]; folder: string } {
  const { manager, folder } = managerOf(site);
  const manifests = manifestsOf(site);
  const isDeclared = manifests.some(({ manifest }) =>
    Object.hasOwn({ ...requiredBy(manifest), ...manifest.optionalDependencies }, name),
  );
  // What a dependency needs is declared in the lockfile alone.
  const lock = readText(lockfileOf(site, manager)) ?? "";
  const isLocked = [
    `node_modules/${name}"`,
    ...["\n", '\n"', "\n  ", "\n  '", "\n  /"].map((start) => `${start}${name}@`),
  ].some((entry) => lock.includes(entry));
  if (isDeclared || isLocked) return { words: [manager, "install"], folder };
  const adding = {
    words: [manager, manager === "npm" ? "install" : "add", name],
    folder: manifests[0]?.folder ?? folder,
  };
  if (allow.includes(name)) return adding;
  throw undeclared(name, site.line(adding.words, adding.folder));
}

function forPython({ name, allow = [], python }: Wanted, site: Site): { words: string[]; folder: string } {
  const own = normalised(name);
  const interpreter = python ?? pythonOf(site);
  const base = DISTRIBUTIONS.get(own) ?? own;
  const spellings = [base, own, `py${own}`, `python-${own}`, `${own}-python`, `${base}-binary`, `${base}-headless`];
  const declared = requirementsOf(site).find((requirement) => spellings.includes(requirement.name));
  if (declared) return installerOf(site, interpreter, [declared]);
  const allowed = allow.find((one) => VALID.python.test(one) && spellings.includes(normalised(one)));
  const words = [interpreter, "-m", "pip", "install", allowed ?? base];
  if (allowed) return { words, folder: site.cwd };
  throw undeclared(name, site.line(words));
}

const undeclared = (name: string, line: string): DbgError =>
  new DbgError("not_declared", `The project does not declare ${name}, so it is not installed.`, {
    hint: `It may be misspelt. If it is meant, run \`${line}\`, or allow it by name with --allow-install.`,
  });

const NODE = [
  /Cannot find (?:module|package) ['"]([^'"\n]+)['"]/,
  /(?:Failed to resolve import|Could not resolve) "([^"\n]+)"/,
];
const PYTHON = [/No module named ['"]?([^'"\s]+)/];
const PROGRAM = [/: (?:line \d+: |\d+: )?([^\s:]+): (?:command )?not found/];

/** Mends `Cannot find module 'left-pad'`, and a script whose program is in a package that is not installed. */
export const missingDependency: Strategy = ({ failure: { text, python }, site, options: { allowInstall: allow } }) => {
  const specifier = firstMatch(text, NODE);
  const module = firstMatch(text, PYTHON);
  if (module !== undefined)
    return [() => installDependency({ name: module.split(".")[0] ?? "", ecosystem: "python", allow, python }, site)];
  // A path is the project's own file, and `#name` or `node:name` no package.
  if (specifier !== undefined && /^(\.|\/|#|@\/|~\/|node:)/.test(specifier)) return [];
  const name = specifier?.match(/^(@[^/]*\/)?[^/]*/)?.[0] ?? (firstMatch(text, PROGRAM) && firstMissing(site));
  return name ? [() => installDependency({ name, ecosystem: "node", allow }, site)] : [];
};

const firstMissing = (site: Site): string | undefined =>
  manifestsOf(site).flatMap(({ folder, manifest }) =>
    Object.keys(requiredBy(manifest)).filter((name) => !installed(name, folder)),
  )[0];

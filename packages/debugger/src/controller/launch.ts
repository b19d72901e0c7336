import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { findPython, foldersUp, isWithin, shellLine, type Command, type Env } from "@dbg/runner";
import { isFile } from "./sources.js";
import type { Target } from "./types.js";

export interface Site {
  root: string;
  cwd: string;
  env: Env;
}

/** The words that start the target as its project would. */
export function commandFor(target: Target, args: readonly string[], site: Site): Command {
  if ("command" in target) return [args.length > 0 ? `${target.command} ${shellLine(args)}` : target.command];
  if ("module" in target) return [python(site.cwd, site), "-m", target.module, ...args];
  return [interpreterFor(target.script, site), target.script, ...args];
}

function interpreterFor(script: string, site: Site): string {
  const file = path.resolve(site.cwd, script);
  if (!isFile(file)) {
    const asModule = /^[a-z_]\w*(\.\w+)*$/i.test(script) && !/\.(pyw?|[cm]?[jt]sx?)$/.test(script);
    throw new DbgError("no_such_script", `There is no script ${script}.`, {
      hint: asModule
        ? `For a Python module, use \`-m ${script}\`. For a command, use --run "${script}".`
        : 'Name a file first, a Python module with -m, or any command with --run "npm test".',
    });
  }
  if (/\.pyw?$/.test(file)) return python(path.dirname(file), site);
  if (/\.[cm]?js$/.test(file)) return process.execPath;
  if (/\.([cm]?ts|[jt]sx)$/.test(file)) return typescript(file);

  const shebang = /^#!.*/.exec(fs.readFileSync(file, "latin1"))?.[0] ?? "";
  if (/\bpython/.test(shebang)) return python(path.dirname(file), site);
  if (/\b(tsx|ts-node)\b/.test(shebang)) return typescript(file);
  if (/\bnode(js)?\b/.test(shebang)) return process.execPath;
  throw new DbgError("unknown_language", `Neither its name nor its first line says that ${script} is Node or Python.`, {
    hint: `Give the command that runs it: --run "node ${script}".`,
  });
}

function python(folder: string, { root, cwd, env }: Site): string {
  const inProject = foldersUp(folder).filter((parent) => isWithin(root, parent));
  return findPython([...inProject, cwd, root], cwd, env);
}

function typescript(file: string): string {
  const tsx = foldersUp(path.dirname(file))
    .map((folder) => path.join(folder, "node_modules/.bin/tsx"))
    .find(isFile);
  if (tsx) return tsx;
  // Node strips types, but does not compile JSX.
  if ((process.features as { typescript?: unknown }).typescript && !file.endsWith("x")) return process.execPath;
  throw new DbgError("no_typescript_runner", `Node ${process.versions.node} cannot run ${path.basename(file)} alone.`, {
    hint: "Add tsx to the project (`npm install --save-dev tsx`), or give the command that runs it with --run.",
  });
}

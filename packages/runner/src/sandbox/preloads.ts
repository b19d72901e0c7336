import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { quote } from "../process/quote.js";
import type { Env } from "../process/types.js";
import { GUARD_VARIABLE } from "./guard/protocol.js";
import runHidden from "./python/run_hidden.py";

/** dash drops variables with names like `a-b`. With -p, bash reads no start-up file. */
export const SHELL: readonly string[] = fs.existsSync("/bin/bash") ? ["/bin/bash", "-p"] : ["/bin/sh"];

/** The built file of `<name>.entry.ts`. */
export function entryPath(name: "guard" | "janitor" | "landlock" | "node-probe" | "relink"): string {
  try {
    return createRequire(import.meta.url).resolve(`#${name}`);
  } catch (cause) {
    throw new DbgError("probe_missing", `This copy of dbg lacks ${name}.cjs, which it needs to run commands.`, {
      hint: "Install dbg again. In a checkout, run `pnpm build`.",
      cause,
    });
  }
}

/** Writes Python files by name. A `sitecustomize.py` among them ends by running the one that it hides. */
export function writeSources(folder: string, sources: Readonly<Record<string, string>>): void {
  for (const [name, text] of Object.entries(sources)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, name === "sitecustomize.py" ? text + runHidden : text);
  }
}

/** The environment in which every Node process loads `scripts` first. `shimFolder` is one that `writeNodeShim` filled. */
export function withPreloads(env: Env, scripts: readonly string[], shimFolder: string): Env {
  const flags = scripts.map((script) => `--require "${script.replace(/["\\]/g, "\\$&")}"`).join(" ");
  return {
    ...env,
    DBG_NODE_OPTIONS: flags,
    NODE_OPTIONS: [flags, env.NODE_OPTIONS].filter(Boolean).join(" "),
    PATH: [shimFolder, env.PATH].filter(Boolean).join(path.delimiter),
  };
}

/**
 * Writes a preload that puts back the variables which dbg gave a run. A task runner such as turbo drops all that it does
 * not know, but passes on NODE_OPTIONS.
 */
export function writeEnvRestorer(file: string, env: Env): void {
  const own = Object.entries(env).filter(([name, value]) => value !== undefined && value !== process.env[name]);
  const restore = `for (const [name, value] of ${JSON.stringify(own)}) process.env[name] ??= value;`;
  fs.writeFileSync(file, `if (!process.env.${GUARD_VARIABLE}) ${restore}\n`, { mode: 0o600 });
}

/** Writes a `node` that puts the preloads back when a script has replaced NODE_OPTIONS, then becomes the real one. */
export function writeNodeShim(folder: string): void {
  const script = `#!${SHELL.join(" ")}
case "$NODE_OPTIONS" in
  *"$DBG_NODE_OPTIONS"*) ;;
  *) export NODE_OPTIONS="$DBG_NODE_OPTIONS $NODE_OPTIONS" ;;
esac
# Only later folders count: an earlier one may hold a wrapper that leads back here.
dbg_rest=":$PATH:"
dbg_rest=\${dbg_rest##*:${quote(folder)}:}
while [ -n "$dbg_rest" ]; do
  dbg_node="\${dbg_rest%%:*}/node"
  dbg_rest=\${dbg_rest#*:}
  if [ -f "$dbg_node" ] && [ -x "$dbg_node" ] && ! [ "$dbg_node" -ef "$0" ]; then exec "$dbg_node" "$@"; fi
done
exec ${quote(process.execPath)} "$@"
`;
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "node"), script, { mode: 0o755 });
}

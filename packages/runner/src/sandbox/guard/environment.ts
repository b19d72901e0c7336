import childProcess from "node:child_process";
import { intercept } from "./intercept.js";
import { GUARD_VARIABLE } from "./protocol.js";

export type Variables = Record<string, string | undefined>;

const own = Object.entries(process.env).filter(([name]) =>
  /^DBG_(NODE_OPTIONS|GUARD(_WRAPPED)?|ORIGINAL|COPY|PYTHON_\w+|RUN_\w+)$/.test(name),
);
const { DBG_NODE_OPTIONS: preloads = "", DBG_PYTHON_PATH: pythonStart = "", [GUARD_VARIABLE]: policy } = process.env;

/** A child's environment, even one that the caller made from nothing, with what keeps the child in the sandbox. */
export function inSandbox(given: Variables | null | undefined): Variables {
  const env: Variables = {};
  // Node passes on inherited properties too.
  const source = given ?? process.env;
  for (const name in source) env[name] = source[name];
  // Another policy means that this process is dbg itself, under test, and the child is its own to guard.
  if ((env[GUARD_VARIABLE] ?? policy) !== policy) return env;

  for (const [name, value] of own) env[name] ??= value;
  if (!env.NODE_OPTIONS?.includes(preloads)) env.NODE_OPTIONS = `${preloads} ${env.NODE_OPTIONS ?? ""}`.trim();
  if (!env.PYTHONPATH?.includes(pythonStart)) env.PYTHONPATH = [pythonStart, env.PYTHONPATH].filter(Boolean).join(":");
  return env;
}

/** Gives each process that this one starts the environment that `adapt` makes. If that throws, it does not start. */
export function onSpawn(
  adapt: (words: string[], env: Variables | undefined) => Variables,
  onStarted?: (pid: number) => void,
): void {
  // `spawn`, `exec`, `execFile` and `fork` all end in this method.
  intercept(childProcess.ChildProcess.prototype, "spawn", ([given], call, child) => {
    const options = given as { file: string; args?: string[]; envPairs?: string[] };
    const words = [options.file, ...(options.args ?? []).slice(1)];
    const env = adapt(words, options.envPairs && fromPairs(options.envPairs));
    const result = call([{ ...options, envPairs: toPairs(env) }]);
    onStarted?.((child as childProcess.ChildProcess).pid ?? 0);
    return result;
  });
  for (const name of ["spawnSync", "execFileSync", "execSync"]) {
    intercept(childProcess, name, ([file, ...rest], call) => {
      // The list of arguments before the options may be left out.
      const at = name !== "execSync" && (Array.isArray(rest[0]) || (rest[0] ?? null) === null) ? 1 : 0;
      const options = (rest[at] ?? {}) as { env?: Variables; shell?: unknown };
      const words = [file, ...(Array.isArray(rest[0]) ? (rest[0] as unknown[]) : [])].map(String);
      const env = adapt(name === "execSync" || options.shell ? ["sh", "-c", words.join(" ")] : words, options.env);
      if (typeof options === "object") rest[at] = { ...options, env };
      return call([file, ...rest]);
    });
  }
}

const fromPairs = (pairs: readonly string[]): Variables =>
  Object.fromEntries(pairs.map((pair) => [pair.slice(0, pair.indexOf("=", 1)), pair.slice(pair.indexOf("=", 1) + 1)]));

const toPairs = (env: Variables): string[] => Object.entries(env).map(([name, value]) => `${name}=${value}`);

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

export const fromPairs = (pairs: readonly string[]): Variables =>
  Object.fromEntries(pairs.map((pair) => [pair.slice(0, pair.indexOf("=", 1)), pair.slice(pair.indexOf("=", 1) + 1)]));

export const toPairs = (env: Variables): string[] => Object.entries(env).map(([name, value]) => `${name}=${value}`);

import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { readManifest, root } from "./workspace.mjs";

/**
 * @typedef {object} RunOptions
 * @property {string} [cwd] The repository's root by default.
 * @property {boolean} [quiet] Show the output only if the command fails.
 */

/** Set by an outer `npm install -g`, `npm pack --dry-run`, `npm -s` or `npx -c`, and wrong for the npm that runs inside it. */
const OUTER_NPM_SETTING = /^npm_config_(global|prefix|location|dry_run|call|package|loglevel)$/i;

/**
 * Runs a step of the set-up and throws if it fails. Stdin and stdout belong to the command that the user typed, so
 * the step reads nothing and writes to stderr.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {void}
 */
export function run(command, args, { cwd = root, quiet = false } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_NPM_SETTING.test(name));
  const env = Object.fromEntries(inherited);
  const output = quiet ? "pipe" : 2;
  const result = spawnSync(command, args, { cwd, env, stdio: ["ignore", output, output], maxBuffer: Infinity });

  if (result.error) throw new Error(`Could not start ${command}: ${result.error.message}.`);
  if (result.status === 0) return;
  if (quiet) process.stderr.write(Buffer.concat([result.stdout, result.stderr]));
  throw new Error(
    `${basename(command)} ended with ${result.signal ?? `status ${result.status}`}: see its output above.`,
  );
}

/**
 * Runs the version of pnpm that the root manifest names, with no global install.
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {void}
 */
export function pnpm(args, options) {
  run("npx", ["--yes", "--prefer-offline", String(readManifest(root).packageManager), ...args], options);
}

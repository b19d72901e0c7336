import fs from "node:fs";
import path from "node:path";
import { isWithin } from "../files.js";
import { WITHOUT_REPOSITORY } from "../git/run.js";
import type { Env } from "../process/types.js";

export interface Surroundings {
  /** The original project's root. */
  original: string;
  cwd: string;
  tmp: string;
  redirect: (text: string) => string;
}

const HOLDS_PATHS = /^(PATH|OLDPWD|NODE_PATH|NODE_OPTIONS|INIT_CWD|PROJECT_CWD|PYTHONPATH|p?npm_\w+|PNPM_\w+)$/;

/** dbg's own environment, made to point into the sandbox, with `overrides` laid over it as they are. */
export function sandboxEnvironment({ original, cwd, tmp, redirect }: Surroundings, overrides: Env = {}): Env {
  const inherited = Object.entries(process.env).map(([name, value = ""]) => {
    // Other variables must name a real file: in a project at /app, BASE_URL=/app/login is no path.
    const namesFile = value !== original && isWithin(original, value) && fs.existsSync(value);
    return [name, HOLDS_PATHS.test(name) || namesFile ? redirect(value) : value] as const;
  });
  return {
    ...Object.fromEntries(inherited),
    ...WITHOUT_REPOSITORY,
    ...forTaskRunners(tmp),
    PWD: cwd,
    TMPDIR: tmp,
    TMP: tmp,
    TEMP: tmp,
    // Python's tools colour no pipe, and its processes drop this value: a test of colours would fail under it.
    NO_COLOR: process.env.NO_COLOR || "dbg",
    FORCE_COLOR: undefined,
    CLICOLOR_FORCE: undefined,
    // Inherited from a test that runs dbg, it makes `node --test` report to a parent that is not listening.
    NODE_TEST_CONTEXT: undefined,
    npm_config_update_notifier: "false",
    // Hundreds of runs would push the user's own logs out of npm's cache.
    npm_config_logs_dir: path.join(tmp, "npm-logs"),
    npm_config_logs_max: "0",
    // pnpm would take the moved node_modules for stale, and install through its links.
    pnpm_config_verify_deps_before_run: "false",
    // `uv run` would do likewise, and leave the user's environment pointing at the copy.
    UV_NO_SYNC: "1",
    ...overrides,
  };
}

/** Has each task runner run its tasks anew, by itself, and keep its cache in `tmp`. A cached result shows no test. */
const forTaskRunners = (tmp: string): Env => ({
  TURBO_FORCE: "true",
  TURBO_CACHE: undefined,
  TURBO_CACHE_DIR: path.join(tmp, "turbo"),
  // A candidate's build must not reach the team's cache.
  TURBO_REMOTE_CACHE_READ_ONLY: "true",
  TURBO_DAEMON: "false",
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  // Lerna reads these too.
  NX_SKIP_NX_CACHE: "true",
  NX_SKIP_REMOTE_CACHE: "true",
  NX_NO_CLOUD: "true",
  NX_DAEMON: "false",
  NX_ISOLATE_PLUGINS: "false",
  NX_CACHE_DIRECTORY: path.join(tmp, "nx"),
  NX_WORKSPACE_DATA_DIRECTORY: path.join(tmp, "nx-data"),
  NX_WORKSPACE_ROOT_PATH: undefined,
  WIREIT_CACHE: "none",
  MOON_CACHE: "off",
  YARN_ENABLE_TELEMETRY: "0",
});

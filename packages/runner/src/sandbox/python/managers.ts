/** What uv, tox, poetry and their kind need before they start. `_dbg_sandbox/managers.py` does the rest from inside. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { isWithin } from "../../files.js";
import { shellLine } from "../../process/quote.js";
import type { Env } from "../../process/types.js";
import { findProgram, writeShim } from "./shims.js";

const MANAGERS = ["tox", "nox", "poetry", "pdm", "hatch", "pipenv"];
/** In the copy, `lib` is a link to the user's own. */
const SKIP_UV_SYNC = `for word in "$@"; do case "$word" in -*) ;; *) break ;; esac; done
if [ "$word" = sync ] && [ -L "\${UV_PROJECT_ENVIRONMENT:-.venv}/lib" ]; then
  echo "dbg: uv sync is left out, and the environment is used as it is" >&2
  case " $* " in *" --locked "*) exec uv lock --locked ;; esac
  exit 0
fi`;

export function writeManagerShims(folder: string): void {
  if (findProgram("uv")) writeShim(folder, "uv", `${SKIP_UV_SYNC}\nexec uv "$@"`);
  for (const name of MANAGERS) {
    const words = withoutIsolatedMode([findProgram(name) ?? ""]);
    if (words.length > 1) writeShim(folder, name, `exec ${shellLine(words)} "$@"`);
  }
}

/** pipx starts its programs with `python -E`, which would keep a manager of environments out of the sandbox. */
export function withoutIsolatedMode(words: readonly string[]): readonly string[] {
  const [program = ""] = words;
  const isScript = MANAGERS.includes(path.basename(program)) && fs.statSync(program).size < 4096;
  const python = isScript && /^#!(\S*python[\d.]*) -\w*[EI]/.exec(fs.readFileSync(program, "utf8"))?.[1];
  return python ? [python, ...words] : words;
}

/** uv does not start without a cache that it can write to. The user's own serves only where writes to it do not last. */
export function uvVariables(cache: string, overlaysHome: boolean, isOffline: boolean): Env {
  const { UV_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  const isOverlaid = overlaysHome && isWithin(os.homedir(), UV_CACHE_DIR ?? XDG_CACHE_HOME ?? os.homedir());
  return { ...(!isOverlaid && { UV_CACHE_DIR: path.join(cache, "uv") }), ...(isOffline && { UV_OFFLINE: "1" }) };
}

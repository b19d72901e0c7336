import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { collectOutput } from "../process/collect.js";
import { shellLine } from "../process/quote.js";
import { readGoTest } from "./formats/go-test.js";
import { linkInto } from "./seed.js";
import { textsIn, type Toolchain } from "./toolchain.js";

export const go: Toolchain = {
  name: "go",
  marker: /^go\.(mod|work)$/,
  programs: /^go$/,

  async prepare({ files, folder, cache, only, measuresCoverage }) {
    if (!fs.existsSync(cache)) linkInto(await usersCache(), cache, 1);
    const names = [...new Set(only?.map(({ titles }) => titles[0]))];
    // With several modules, a script may run the command in each of them.
    const packages = files.called("go.mod").length === 1 ? [...new Set(only?.map(({ suite }) => suite))] : [];
    const shim = `[ "$1" = test ] || exec "$real" "$@"
shift
case "$1" in -C) cd "$2" || exit; shift 2 ;; -C=*) cd "\${1#-C=}" || exit; shift ;; esac
packages=(${shellLine(packages)})
own=()
while [ $# -gt 0 ] && [ "$1" != -args ]; do
  if [ "$1" = ./... ] && [ \${#packages[@]} -gt 0 ]; then own+=("\${packages[@]}"); else own+=("$1"); fi
  shift
done
${only ? `own+=(${shellLine([`-run=^(${names.join("|")})$`])})` : ""}
${measuresCoverage ? `own+=(-coverpkg=./... -coverprofile=${shellLine([folder])}/$$.cover)` : ""}
set -o pipefail
# With a count, no result comes from the cache.
"$real" test -json -count=1 "\${own[@]}" "$@" | tee -a ${shellLine([path.join(folder, "go.json")])} || exit
# -json makes tests verbose, which a test can see. Then a pass is not believed without the command as it was typed.
heeding=$(find ${shellLine([files.root])} -name '*_test.go' -exec grep -l testing.Verbose {} +)
[ -z "$heeding" ] || exec "$real" test -count=1 "\${own[@]}" "$@"`;
    return { env: { GOCACHE: cache }, shim };
  },

  async read({ files, folder }, output) {
    const { readGoProfile } = await import("./formats/coverage.js");
    return {
      ...readGoTest(textsIn(folder, "go.json"), files),
      ...readGoProfile(textsIn(folder, ".cover"), files),
      output: output.replace(/^\{"(?:Time|ImportPath)":.*\n?/gm, (line) => {
        const text = /"Output":("(?:\\.|[^"\\])*")/.exec(line)?.[1];
        return text ? String(JSON.parse(text)).replace(/^(=== |\s*--- PASS).*\n/, "") : "";
      }),
    };
  },
};

/** Asked outside the project, whose `go.mod` could make Go fetch another version of itself. */
async function usersCache(): Promise<string> {
  const { ok, stdout } = await collectOutput(["go", "env", "GOCACHE"], { cwd: os.tmpdir() });
  return ok ? String(stdout).trim() : (process.env.GOCACHE ?? path.join(os.homedir(), ".cache/go-build"));
}

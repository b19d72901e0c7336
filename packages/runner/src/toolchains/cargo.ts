import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { shellLine } from "../process/quote.js";
import { DOC_TESTS, readCargoTest } from "./formats/cargo-test.js";
import type { ProjectFiles } from "./project-files.js";
import { copyInto } from "./seed.js";
import { textsIn, type Toolchain } from "./toolchain.js";

/** What no test build needs, and the programs of the project's own, which are built again anyway. */
const NOT_SEEDED =
  /^(doc|package|criterion|tmp|llvm-cov-target|rust-analyzer)$|(^|\/)(incremental|examples)$|(^|\/)deps\/[^./]+$/;

export const cargo: Toolchain = {
  name: "cargo",
  marker: /^Cargo\.toml$/,
  programs: /^cargo$/,

  prepare({ files, original, folder, cache, only, isOffline }) {
    const [top = "."] = files.foldersWith("Cargo.toml").sort((a, b) => a.length - b.length);
    const target = path.join(cache, "target");
    if (!fs.existsSync(cache)) {
      fs.mkdirSync(cache);
      copyInto(path.resolve(original, top, process.env.CARGO_TARGET_DIR ?? "target"), target, NOT_SEEDED);
    }
    outdateUnlessBuilt(files, path.join(cache, "built"));

    const isNamed = only !== null && only.every(({ suite }) => !suite.startsWith(DOC_TESTS));
    const shim = `[[ " $1 $2 " =~ \\ (test|t)\\  ]] || exec "$real" "$@"
own=()
while [ $# -gt 0 ] && [ "$1" != -- ]; do
  [[ "$1" =~ ^(-q|--quiet|-v+|--verbose|--no-fail-fast)$ ]] || own+=("$1")
  shift
done
shift
harness=()
for word in "$@"; do [[ "$word" =~ ^(-q|--quiet|--no-?capture)$ ]] || harness+=("$word"); done
set -o pipefail
"$real" "\${own[@]}" --no-fail-fast -- "\${harness[@]}" ${isNamed ? shellLine([...new Set(only.map(({ titles }) => titles.join("::")))]) : ""} 2>&1 | tee -a ${shellLine([path.join(folder, "cargo.txt")])}`;
    const env = {
      CARGO_TARGET_DIR: target,
      CARGO_TERM_COLOR: "never",
      CARGO_TERM_QUIET: "false",
      CARGO_TERM_VERBOSE: "false",
      RUST_TEST_NOCAPTURE: undefined,
    };
    return { env: isOffline ? { ...env, CARGO_NET_OFFLINE: "true" } : env, shim };
  },

  read: async ({ files, folder }) => readCargoTest(textsIn(folder, "cargo.txt"), files),
};

/**
 * Cargo goes by the times of files, and all sandboxes share one target folder. So the source is made new whenever the
 * last build was of other text or in another sandbox, whose path a test may have compiled in.
 */
function outdateUnlessBuilt(files: ProjectFiles, note: string): void {
  const sources = files.all
    .map((file) => path.join(files.root, file))
    .filter((file) => file.endsWith(".rs") && fs.existsSync(file));
  const digest = sources
    .reduce((hash, file) => hash.update(file).update(fs.readFileSync(file)), createHash("sha256"))
    .digest("hex");
  const [last, time] = fs.existsSync(note) ? fs.readFileSync(note, "utf8").split(" ") : [];
  const seconds = last === digest ? Number(time) : Date.now() / 1000;
  for (const file of sources) fs.lutimesSync(file, seconds, seconds);
  fs.writeFileSync(note, `${digest} ${seconds}`);
}

// Installs if need be, then rebuilds the CLI and the extra entries from source. `./dbg` runs this when they are stale.
import { statSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./lib/bundle.mjs";
import { install } from "./lib/install.mjs";
import { withLock } from "./lib/lock.mjs";
import { script } from "./lib/script.mjs";
import { root } from "./lib/workspace.mjs";

/** @returns {number} When the last finished build began. */
const lastBuild = () => statSync(join(root, "dist/.built"), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const before = lastBuild();

await script("the build", () =>
  withLock(() => {
    install();
    const builtWhileWaiting = lastBuild() !== before;
    if (builtWhileWaiting && process.argv.includes("--unless-just-built")) return;
    process.stderr.write("dbg: building\n");
    bundle();
  }),
);

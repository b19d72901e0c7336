// Installs, and runs the tests in every `test/quick/` folder, which need no build. Arguments go to vitest.
import "../../bin/require-node.cjs";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { install } from "./lib/install.mjs";
import { withLock } from "./lib/lock.mjs";
import { script } from "./lib/script.mjs";
import { root } from "./lib/workspace.mjs";

await script("npm run test:quick", async () => {
  await withLock(install);
  const args = [join(root, "node_modules/vitest/vitest.mjs"), "run", "--project=quick", ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" }).status ?? 1;
});

// npm runs this before it packs the CLI, also for an install from git, which skips `prepack`.
import { basename } from "node:path";
import { bundle } from "./lib/bundle.mjs";
import { install } from "./lib/install.mjs";
import { withLock } from "./lib/lock.mjs";
import { script } from "./lib/script.mjs";

// pnpm runs it after every install in the workspace, where no build is wanted.
const isWorkspaceInstall =
  basename(process.env.npm_execpath ?? "").includes("pnpm") &&
  !["pack", "publish"].includes(process.env.npm_command ?? "");

if (!isWorkspaceInstall) {
  await script("the build", () =>
    withLock(() => {
      install();
      bundle({ keepOldChunks: false });
    }),
  );
}

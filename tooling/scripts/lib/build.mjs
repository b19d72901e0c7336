import { bundle } from "./bundle.mjs";
import { install } from "./install.mjs";
import { withLock } from "./lock.mjs";
import { pnpm } from "./run.mjs";

/**
 * Installs if need be, then builds every library with its types, and the CLI.
 * @returns {Promise<void>}
 */
export function build() {
  return withLock(() => {
    install();
    // turbo finds pnpm only when pnpm starts it.
    pnpm(["exec", "turbo", "run", "build"]);
    bundle();
  });
}

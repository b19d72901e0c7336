import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("..", import.meta.url));

export default defineConfig({
  root,
  plugins: [
    {
      name: "scripts-as-text",
      enforce: "pre",
      transform: (source, id) =>
        /\.(py|sh)$/.test(id) ? { code: `export default ${JSON.stringify(source)};`, map: null } : null,
    },
  ],
  resolve: { alias: [{ find: /^@dbg\/([a-z]+)$/, replacement: `${root}packages/$1/src/index.ts` }] },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "tooling/test/**/*.test.ts"],
    // The default leaves one core free, which on two cores means one file at a time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});

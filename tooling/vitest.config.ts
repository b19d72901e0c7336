import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const root = fileURLToPath(new URL("..", import.meta.url));

const ALL = "{packages/*,apps/*,tooling}/test/**/*.test.ts";

/** These packages are slow to load, and their tests mock no module, so a worker keeps them loaded from file to file. */
const SHARING = "packages/{analyzer,debugger,loop,profiler,proposal,repair,store}/test/**/*.test.ts";

// Node 20 parses these at every start, which triples the cost of one, and the tests start thousands. Only the tests that
// install from a registry need them: see test/support/process.ts.
if (process.env.NODE_EXTRA_CA_CERTS) process.env.DBG_TEST_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_EXTRA_CA_CERTS;

/** The files that take minutes go first, so that no core is idle at the end. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(/\/(tooling|loop)\/test\//.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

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
  resolve: {
    alias: [
      { find: "@dbg/service", replacement: `${root}apps/service/src/index.ts` },
      { find: /^@dbg\/([a-z]+)$/, replacement: `${root}packages/$1/src/index.ts` },
    ],
  },
  test: {
    projects: [
      { extends: true, test: { name: "shared", include: [SHARING], isolate: false } },
      { extends: true, test: { name: "isolated", include: [ALL], exclude: [SHARING, "**/node_modules/**"] } },
    ],
    // The default leaves one core free, which on two cores means one file at a time.
    maxWorkers: "100%",
    sequence: { sequencer: SlowFirst },
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});

import { availableParallelism } from "node:os";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type Reporter, type TestSpecification } from "vitest/node";

const root = fileURLToPath(new URL("..", import.meta.url));

const ALL = "{packages/*,apps/*,tooling}/test/**/*.test.ts";

/** These start no process and no server, and need no build. They share workers too. */
const QUICK = "{packages/*,apps/*,tooling}/test/quick/**/*.test.ts";

/** A worker keeps what these tests load from file to file, so they must mock no module. */
const SHARING = [
  "apps/cli/test/**/!(fix-answer|trust).test.ts",
  "packages/{analyzer,debugger,healer,loop,profiler,proposal,repair,runner,store}/test/**/!(fix-to-apply).test.ts",
  "packages/core/test/{classify,policies}/*.test.ts",
];

/** The slowest first, so that no core is idle at the end. Files that share a worker follow each other. */
const ORDER = [
  /\/tooling\/test\//,
  /\/apps\/(?!cli\/)\w+\/test\//,
  /\/packages\/loop\/test\//,
  /\/apps\/cli\/test\/(?!fix-answer)/,
  /\/packages\/(analyzer|debugger|healer|profiler|runner)\/test\//,
  /\/packages\/(proposal|repair|store)\/test\/|\/packages\/core\/test\/\w+\//,
  /./,
];

// Node 20 parses these at every start, which triples the cost of one, and the tests start thousands. Only the tests that
// install from a registry need them: see test/support/process.ts.
if (process.env.NODE_EXTRA_CA_CERTS) process.env.DBG_TEST_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_EXTRA_CA_CERTS;

// A version manager's `python3` can cost ten times as much to start as that of an empty virtual environment.
process.env.PATH = `${root}node_modules/.cache/dbg-python/bare/bin${delimiter}${process.env.PATH}`;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => ORDER.findIndex((pattern) => pattern.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

/** Ends a run with one plain line, in which a file that does not load and an unhandled error count as failures too. */
const totals: Reporter = {
  onTestRunEnd(modules, errors) {
    const count = (state: "passed" | "failed"): number =>
      modules.flatMap(({ children }) => [...children.allTests(state)]).length;
    const broken = modules.filter((module) => module.errors().length > 0).length + errors.length;
    console.log(`${count("passed")} passed, ${count("failed") + broken} failed`);
  },
};

export default defineConfig({
  root,
  plugins: [
    {
      name: "scripts-as-text",
      enforce: "pre",
      transform: (source, id) =>
        /\.(py|sh|md)$/.test(id) ? { code: `export default ${JSON.stringify(source)};`, map: null } : null,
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
      {
        extends: true,
        test: { name: "quick", include: [QUICK], isolate: false, setupFiles: "tooling/test/support/no-processes.ts" },
      },
      {
        extends: true,
        test: { name: "shared", include: SHARING, exclude: [QUICK, "**/node_modules/**"], isolate: false },
      },
      { extends: true, test: { name: "isolated", include: [ALL], exclude: [QUICK, ...SHARING, "**/node_modules/**"] } },
    ],
    // One more than the cores, since some file is usually waiting: for a deadline, a server or a download.
    maxWorkers: availableParallelism() + 1,
    reporters: ["default", totals],
    sequence: { sequencer: SlowFirst },
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});

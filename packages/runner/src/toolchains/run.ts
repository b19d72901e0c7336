import fs from "node:fs";
import path from "node:path";
import { orElse } from "../or-else.js";
import { resolveCommand } from "../process/command.js";
import { shellLine } from "../process/quote.js";
import type { Command, Env } from "../process/types.js";
import { SHELL } from "../sandbox/preloads.js";
import type { Sandbox, Snapshot } from "../sandbox/types.js";
import { ID_SEPARATOR } from "../test-run/protocol.js";
import { noCoverage } from "../test-run/read-run.js";
import { runTests } from "../test-run/run-tests.js";
import type { TestEntry, TestResult, TestRun, TestRunOptions } from "../test-run/types.js";
import { FROM_REPORT, toolchainsOf } from "./index.js";
import { ProjectFiles } from "./project-files.js";
import { joinReports, readReports, type ReportedTest, type Toolchain, type ToolchainRun } from "./toolchain.js";

/** The run that now has each snapshot's build caches. */
const turns = new Map<string, Promise<unknown>>();

/** Runs tests as `runTests` does, and also learns of those that a toolchain or a named file reports. */
export async function runAnyTests(
  sandbox: Sandbox,
  entry: TestEntry,
  options: TestRunOptions,
  snapshot: Snapshot,
): Promise<TestRun> {
  const toolchains = "command" in entry ? toolchainsOf(entry.command, snapshot) : [];
  if (!("command" in entry) || toolchains.length + (options.reports?.length ?? 0) === 0)
    return runTests(sandbox, entry, options);
  const run = (): Promise<TestRun> => runReported(sandbox, entry.command, toolchains, options, snapshot);
  if (toolchains.length === 0) return run();
  // Two builds in one cache would replace each other's programs, and each uses every core anyway.
  const turn = (turns.get(sandbox.cache) ?? Promise.resolve()).then(run, run);
  turns.set(sandbox.cache, turn);
  return turn.finally(() => turns.get(sandbox.cache) === turn && turns.delete(sandbox.cache));
}

async function runReported(
  sandbox: Sandbox,
  [program = "", ...words]: Command,
  toolchains: readonly Toolchain[],
  options: TestRunOptions,
  snapshot: Snapshot,
): Promise<TestRun> {
  const { root: original, cwd } = snapshot.project;
  const typedIn = path.join(original, cwd);
  const folder = fs.mkdtempSync(path.join(sandbox.scratch, "reports-"));
  fs.mkdirSync(sandbox.cache, { recursive: true });
  const files = new ProjectFiles(sandbox.root, snapshot.files);
  const only = options.only
    ?.map((id) => id.replace(REPEAT, "").split(ID_SEPARATOR))
    .map(([suite = "", ...titles]) => ({ suite, titles }));
  const runOf = ({ name }: Toolchain): ToolchainRun => ({
    ...{ files, original, folder, cache: path.join(sandbox.cache, name), only: only?.length ? only : null },
    ...{ measuresCoverage: options.measuresCoverage ?? false, isOffline: options.network !== "open" },
  });

  try {
    // A test of colours must see the user's own setting.
    let env: Env = { NO_COLOR: process.env.NO_COLOR, ...options.env };
    let first = program;
    for (const toolchain of toolchains) {
      const { name } = toolchain;
      const { env: own, shim } = await toolchain.prepare(runOf(toolchain));
      env = { ...own, ...env };
      const isFirst = path.basename(program) === name;
      const real = shim && orElse(() => resolveCommand([isFirst ? program : name], typedIn, process.env.PATH ?? "")[0]);
      if (!real) continue;
      const script = `#!${SHELL.join(" ")}\nreal=${shellLine([real])}\n${shim}\n`;
      fs.writeFileSync(path.join(folder, name), script, { mode: 0o755 });
      if (isFirst) first = name;
    }
    const seen = await runTests(sandbox, { command: [first, ...words] }, { ...options, env, shims: folder });

    const named = (options.reports ?? []).map((glob) => path.posix.join(cwd, glob));
    const read = async (toolchain: Toolchain) => ({
      name: toolchain.name,
      ...(await toolchain.read(runOf(toolchain), seen.output)),
    });
    const reports = [
      ...(await Promise.all(toolchains.map(read))),
      // A runner that dbg has a probe in is known better than its report tells.
      {
        name: FROM_REPORT,
        output: undefined,
        ...(await readReports(named, files)),
        ...(seen.tests.length > 0 && { tests: [] }),
      },
    ];
    const runners = reports.flatMap(({ name, tests = [] }) => (tests.length > 0 ? name : []));
    const { tests, errors, lines } = joinReports(reports);
    const results = resultsOf(tests);
    const isUnreported = named.length > 0 && results.length + seen.tests.length + lines.size === 0;
    const unreported = `The command wrote no report of tests to ${named.join(", ")}, so only its exit status is known. Have it write JUnit XML or TAP there.`;
    // Where no test fails, the output says it better, as a compiler's findings.
    const buildErrors = results.some(({ error }) => error) ? errors : [];
    return {
      ...seen,
      output: reports.find(({ output }) => output !== undefined)?.output ?? seen.output,
      runners: [...seen.runners, ...runners],
      tests: [...seen.tests, ...results],
      errors: [...seen.errors, ...buildErrors.map((message) => ({ type: "BuildError", message, stack: message }))],
      processes: results.length > 0 ? [] : seen.processes,
      lines,
      notes: isUnreported ? [...seen.notes, unreported] : seen.notes,
    };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Tells tests of one name apart. */
const REPEAT = / \(\d+\)$/;

function resultsOf(tests: readonly ReportedTest[]): TestResult[] {
  const counts = new Map<string, number>();
  return tests.map(({ suite, titles, name, error = null, ...test }) => {
    const plain = [suite, ...titles].map((part) => part.replaceAll(ID_SEPARATOR, " › ")).join(ID_SEPARATOR);
    const count = counts.set(plain, (counts.get(plain) ?? 0) + 1).get(plain) ?? 1;
    const id = count === 1 ? plain : `${plain} (${count})`;
    return { ...test, id, position: id, name, error, ...noCoverage(), spawned: false };
  });
}

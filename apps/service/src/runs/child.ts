// The process that runs one fix. Search is heavy, and must neither stall the worker's beats nor bring it down.
import path from "node:path";
import { DbgError, isDbgError, redactText } from "@dbg/core";
import { fix, fixReported } from "@dbg/loop";
import type { Proposal } from "@dbg/proposal";
import { findProject, secretsIn, withClone, type Project } from "@dbg/runner";
import type { RunEnding } from "@dbg/store";
import type { FixRequest, Progress, Report } from "./spawn.js";

const SETUP_MS = 20 * 60_000;
const LONGEST_OUTPUT = 1500;

const stop = new AbortController();
const { signal } = stop;
for (const event of ["disconnect", "SIGTERM", "SIGINT"]) process.on(event, () => stop.abort());

const tell = (report: Report): Promise<unknown> => new Promise((resolve) => process.send?.(report, resolve));
const onProgress = (event: Progress): void => void tell({ event });

process.once("message", (request: FixRequest) => {
  void endingOf(request)
    .then((ending) => tell({ ending: signal.aborted ? null : ending }))
    .finally(() => process.exit());
});

async function endingOf(request: FixRequest): Promise<RunEnding> {
  try {
    return { status: "done", answer: await answerTo(request) };
  } catch (error) {
    const { code = "internal_error", hint = null } = isDbgError(error) ? error : {};
    return { status: "failed", error: { code, message: redactText((error as Error).message, secretsIn([])), hint } };
  }
}

function answerTo({ source, setup, options }: FixRequest): Promise<Proposal> {
  const { reportedError } = options;
  const fixIn = (project: Project): Promise<Proposal> => {
    const all = { ...options, project, signal, onProgress };
    return reportedError === undefined ? fix(all) : fixReported({ ...all, reportedError });
  };
  if ("workTree" in source) return fixIn(source.workTree);

  onProgress({ type: "stage", stage: "prepare", message: "Cloning the repository" });
  return withClone(source.remote, { signal }, async (clone) => {
    if (setup) {
      onProgress({ type: "stage", stage: "prepare", message: `Running \`${redactText(setup.join(" "))}\`` });
      const { exitCode, limit, output } = await clone.run(setup, SETUP_MS);
      if (exitCode !== 0) {
        const why = limit ? `reached its ${limit} limit` : `exited with ${exitCode}`;
        throw new DbgError("setup_failed", `The project's setup ${why}: ${output.trim().slice(-LONGEST_OUTPUT)}`, {
          hint: "It must work in a fresh clone on the worker's machine.",
        });
      }
    }
    const { root } = findProject(clone.root);
    if (root !== clone.root) {
      throw new DbgError(
        "bad_config",
        `The project's folder is part of the one at ${path.relative(clone.root, root)}.`,
        {
          hint: "Set `directory` to the root of the package or workspace, and let `command` choose what to run.",
        },
      );
    }
    const answer = await fixIn({ root, cwd: ".", stateDir: path.join(root, ".dbg") });
    return { ...answer, project: redactText(source.remote.url) };
  });
}

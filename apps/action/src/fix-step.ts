import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import path from "node:path";
import { text } from "node:stream/consumers";
import { DbgError } from "@dbg/core";
import { findProposal, type FixStatus, type Proposal } from "@dbg/proposal";
import { storeFileOf, findProject, type Project } from "@dbg/runner";
import { holdsCredentials, readCheckout } from "./checkout.js";
import { saveFinding } from "./finding.js";
import type { Inputs } from "./inputs.js";
import { annotate, variable } from "./workflow.js";

/** The part of `dbg fix --json` that leads to the stored proposal. */
interface FixAnswer {
  id?: string | null;
  status?: FixStatus;
  notes?: string[];
  untrusted?: { message: string; hint: string };
  error?: { code: string; message: string; hint?: string };
}

/** Runs `dbg fix`, and leaves what it found for the report. Its environment holds no token. */
export async function fixStep(inputs: Inputs): Promise<number> {
  if (variable("GITHUB_EVENT_NAME") === "pull_request_target") {
    throw new DbgError("unsafe_event", "dbg does not run on pull_request_target, which gives a fork's code secrets.", {
      hint: "Use `on: pull_request`. A fork then gets the patch in the job summary.",
    });
  }
  const project = findProject(inputs.directory);
  if ((await holdsCredentials(project.root)) || (await holdsCredentials("."))) {
    throw new DbgError("persisted_credentials", "The checkout holds credentials, which the command could read.", {
      hint: "Give actions/checkout `persist-credentials: false`.",
    });
  }
  const checkout = await readCheckout(project.root);
  const { id, status, notes = [], untrusted, error } = await runFix(inputs);
  if (untrusted) annotate("warning", `${untrusted.message} ${untrusted.hint}`);
  if (error) throw new DbgError(error.code, error.message, { hint: error.hint });
  if (!id && status !== "not_failing") throw new DbgError("not_stored", notes.join(" "));
  // Something that an earlier step left running may have changed a file since.
  if (checkout && (await readCheckout(project.root))?.isDirty) checkout.isDirty = true;
  saveFinding(inputs.folder, { proposal: id ? await stored(project, id) : null, checkout });
  return 0;
}

async function runFix({ command, directory, maxIterations, confidenceThreshold, budget }: Inputs): Promise<FixAnswer> {
  const args = [
    ...[path.join(variable("GITHUB_ACTION_PATH"), "bin/dbg.cjs"), "fix", "--json", `--budget=${budget}`],
    ...(maxIterations ? [`--max-iterations=${maxIterations}`] : []),
    ...(confidenceThreshold ? [`--confidence-threshold=${confidenceThreshold}`] : []),
    // As in a `run` step, any line that fails must fail the command.
    ...["--", command.includes("\n") ? `set -e\n${command}` : command],
  ];
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("INPUT_")));
  // On a runner that is used again, trust in this path would pass from one pull request to the next.
  env.DBG_NO_TRUST = "1";
  // Progress can quote the tests, and the runner obeys workflow commands in whatever a step prints.
  const resume = randomUUID();
  process.stdout.write(`::stop-commands::${resume}\n`);
  try {
    const child = spawn(process.execPath, args, { cwd: directory, env, stdio: ["ignore", "pipe", "pipe"] });
    // The runner reads the two streams apart, so only on stdout is this sure to arrive before commands resume.
    child.stderr.pipe(process.stdout, { end: false });
    // A cancelled job signals only the step's own process.
    for (const signal of ["SIGINT", "SIGTERM"] as const) process.once(signal, () => child.kill(signal));
    const [answer] = await Promise.all([text(child.stdout), once(child, "close")]);
    if (answer === "") throw new DbgError("no_answer", `dbg ended with ${child.signalCode ?? child.exitCode}.`);
    return JSON.parse(answer) as FixAnswer;
  } finally {
    process.stdout.write(`\n::${resume}::\n`);
  }
}

async function stored(project: Project, id: string): Promise<Proposal> {
  const { openStore } = await import("@dbg/store");
  const store = await openStore(storeFileOf(project));
  try {
    return await findProposal(store, id);
  } finally {
    await store.close();
  }
}

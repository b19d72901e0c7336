import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import path from "node:path";
import { text } from "node:stream/consumers";
import { DbgError } from "@dbg/core";
import type { Inputs } from "./inputs.js";
import { annotate, variable } from "./workflow.js";

/** What any command's `--json` may hold. */
interface Common {
  untrusted?: { message: string; hint: string };
  error?: { code: string; message: string; hint?: string };
}

/** Runs a command of dbg's on the user's, and gives its `--json`. Its error is thrown. */
export async function runDbg<Answer>(words: string[], inputs: Inputs): Promise<Answer> {
  const answer = JSON.parse(await outputOf(words, inputs)) as Answer & Common;
  const { untrusted, error } = answer;
  if (untrusted) annotate("warning", `${untrusted.message} ${untrusted.hint}`);
  if (error) throw new DbgError(error.code, error.message, { hint: error.hint });
  return answer;
}

async function outputOf(words: string[], { command, directory, budget }: Inputs): Promise<string> {
  const args = [
    ...[path.join(variable("GITHUB_ACTION_PATH"), "bin/dbg.cjs"), ...words, "--json", `--budget=${budget}`],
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
    return answer;
  } finally {
    process.stdout.write(`\n::${resume}::\n`);
  }
}

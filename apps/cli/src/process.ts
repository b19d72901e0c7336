import type { CommandEntry } from "./commands/command.js";
import { EXIT } from "./exit-status.js";
import { watchInterrupts } from "./interrupts.js";
import { runCli } from "./run.js";
import { outputTo } from "./terminal/output.js";

/** Runs the CLI as this process: its arguments, streams, signals and exit status. */
export async function runProcess(commands: readonly CommandEntry[]): Promise<never> {
  const stdout = outputTo(process.stdout);
  const stderr = outputTo(process.stderr);
  const interrupts = watchInterrupts();

  let status = await runCli(process.argv.slice(2), commands, { env: process.env, stdout, stderr, interrupts });

  // `process.exit` drops what a pipe has not yet taken.
  const writeError = await stdout.flush();
  if (writeError) {
    stderr.write(`error: The output could not be written: ${writeError.message}\n`);
    status = EXIT.unusable;
  }
  await stderr.flush();
  process.exit(status);
}

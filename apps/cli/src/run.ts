import { EXIT, type Answer, type CommandEntry, type Host } from "./commands/command.js";
import { watchInterrupts } from "./interrupts.js";
import { parseArguments, splitAtDashes, type Request } from "./parse.js";
import { toJson } from "./terminal/controls.js";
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

/** Parses, calls and prints. It never throws: every error becomes an answer. */
export async function runCli(argv: readonly string[], commands: readonly CommandEntry[], host: Host): Promise<number> {
  // Read apart from the parser, because arguments that cannot be parsed are answered in JSON too.
  let json = splitAtDashes(argv).own.includes("--json");
  let directory: string | undefined;
  try {
    const request = parseArguments(argv, commands);
    if (request.kind === "run") directory = request.directory;
    if (request.kind === "run" && request.command.pipesJson && !host.stdout.isTerminal) json = true;
    const answer = await host.interrupts.supervise(answerTo(request, host, json));
    host.stdout.write(json ? toJson(answer.json) : answer.text());
    return answer.status;
  } catch (error) {
    const { printError } = await import("./errors.js");
    return printError(error, { json, directory }, host);
  }
}

async function answerTo(request: Request, host: Host, isJson: boolean): Promise<Answer> {
  if (request.kind === "help") return { status: EXIT.success, json: { help: request.text }, text: () => request.text };
  if (request.kind === "version")
    return { status: EXIT.success, json: { version: request.version }, text: () => `${request.version}\n` };
  const { callCommand, createContext } = await import("./context.js");
  return callCommand(createContext(request, host, isJson));
}

import type { Answer, CommandEntry, Host } from "./commands/command.js";
import { EXIT } from "./exit-status.js";
import { parseArguments, splitAtDashes, type Request } from "./parse.js";
import { toJson } from "./terminal/json.js";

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
  switch (request.kind) {
    case "help":
      return { status: EXIT.success, json: { help: request.text }, text: () => request.text };
    case "version":
      return { status: EXIT.success, json: { version: request.version }, text: () => `${request.version}\n` };
    case "run": {
      const { createContext } = await import("./context.js");
      const { callCommand } = await import("./call.js");
      return callCommand(createContext(request, host, isJson));
    }
  }
}

import path from "node:path";
import { setupLogging } from "@dbg/core";
import { findProject } from "@dbg/runner";
import type { Answer, Context, Host } from "./commands/command.js";
import { misuse } from "./handlers/shared.js";
import { UsageError, type RunRequest } from "./parse.js";
import { untrustedOf, untrustedText } from "./report/trust.js";
import { createView } from "./report/view.js";
import { resolveSettings } from "./settings/resolve.js";
import { printable, shellLine } from "./terminal/controls.js";

/** Checks the input that all commands share, and finds the project and its settings. */
export function createContext(request: Omit<RunRequest, "kind">, host: Host, isJson: boolean): Context {
  checkUserCommand(request);
  const { command, flags, directory } = request;
  const project = findProject(directory ?? ".");
  const { settings, ignored } = command.settings
    ? resolveSettings({ flags, env: host.env, root: project.root })
    : { settings: {}, ignored: [] };
  const view = createView(host.stdout, host.env, directory);
  // A command that takes no setting as a flag, as `serve` does, may use any.
  const missed = ignored.filter((name) => !command.settings?.length || command.settings.some((own) => own === name));
  const untrusted = untrustedOf(missed, host.env, view);
  return {
    ...host,
    ...request,
    project,
    cwd: path.resolve(project.root, project.cwd),
    settings,
    untrusted,
    view,
    isJson,
  };
}

function checkUserCommand(request: Omit<RunRequest, "kind">): void {
  const { command, operands, userCommand, flags } = request;
  if (command.takesArguments) return;
  if (!command.takesCommand) {
    if (userCommand.length === 0) return;
    throw misuse(request, `\`${command.name}\` runs no command, but got \`-- ${shellLine(userCommand)}\`.`);
  }
  const own = Object.keys(command.operands ?? {}).length;
  if (own > 0 && operands.length > own) {
    throw misuse(
      request,
      `Unexpected \`${shellLine(operands.slice(own))}\`: your command goes after \`--\`, and words that belong together in quotes.`,
    );
  }
  if (operands.length > own) {
    const meant = userCommand.length > 0 ? userCommand : operands;
    throw new UsageError(
      `Unexpected \`${shellLine(operands)}\`: your command goes after \`--\`.`,
      `Run \`dbg ${command.name} -- ${shellLine(meant)}\`.`,
    );
  }
  if (!userCommand[0]?.trim() && (userCommand.length > 0 || flags.fromError === undefined)) {
    throw misuse(request, `\`${command.name}\` needs your command, after \`--\`.`);
  }
}

/** Runs a command. What it must work without is said first, since it may run for long or fail, and again in its JSON. */
export async function callCommand(context: Context): Promise<Answer> {
  const { command, untrusted, settings, stderr } = context;
  if (!untrusted) return command.run(context);

  // With logs in place of progress, stderr stays one JSON object a line.
  if (/^(info|debug|trace)$/.test(settings.logLevel ?? ""))
    setupLogging({ level: "warn", format: "json" }).warn(untrustedText(untrusted));
  else stderr.write(`note: ${printable(untrustedText(untrusted))}\n`);

  const answer = await command.run(context);
  return { ...answer, json: { ...answer.json, untrusted } };
}

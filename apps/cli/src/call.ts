import { setupLogging } from "@dbg/core";
import type { Answer, Context } from "./commands/command.js";
import { untrustedText } from "./report/untrusted.js";
import { printable } from "./terminal/controls.js";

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

import type { HealerOptions } from "@dbg/healer";
import { EXIT } from "../exit-status.js";
import { UsageError } from "../parse.js";
import { count, word } from "../settings/values.js";
import { readStdin } from "../stdin.js";
import type { CliCommand, Context } from "./command.js";
import { cwdOf, flagOf, flagsOf } from "./flags.js";

export const heal: CliCommand = {
  name: "heal",
  summary: "mend what a failing command lacks in its environment, and run it again",
  description: `Runs the command in place, several times if need be. With only a message it gives the plan.
Whatever deletes, replaces, installs or restarts needs DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE=1.`,
  examples: [
    "dbg heal -- npm test",
    "dbg heal \"Cannot find module 'left-pad'\"",
    "dbg heal --recreate .cache -- npm run build",
  ],
  operands: {
    "[MESSAGE...]": "an error to plan for, or - for stdin. With a command, the command's own failure counts",
  },
  flags: {
    "--retries <N>": "how often to wait and try again after an error that may pass (default: 3)",
    "--fallback <VARIABLE=URL>": "after a network error, try with the variable set to this address; repeatable",
    "--allow-install <NAME>": "a package to install though the project does not declare it; repeatable",
    "--recreate <DIR>": "a directory that may be replaced with an empty one; repeatable",
    "--restore <PATH[=BACKUP]>": "a file or directory that may be replaced with its backup; repeatable",
    "--restart-pid <PID>": "a service that may be ended, and started with --restart-with",
    "--restart-with <COMMAND>": "the command that starts that service",
  },
  takesArguments: true,
  pipesJson: true,

  async run(context) {
    const { operands, userCommand, stderr, view } = context;
    const [{ AutoHealer }, { healReport, actionLine }] = await Promise.all([
      import("@dbg/healer"),
      import("../report/heal.js"),
    ]);
    const onAction: HealerOptions["onAction"] = (action) => {
      if (action.status === "done") stderr.write(`dbg: ${actionLine(action)}\n`);
    };
    const healer = new AutoHealer({ ...optionsOf(context), onAction });
    const message =
      operands.join(" ") === "-" || operands.length + userCommand.length === 0 ? await readStdin() : operands.join(" ");
    if (userCommand.length === 0 && message.trim() === "") {
      throw new UsageError(
        "`heal` needs a command after `--`, or an error's message.",
        `For example: \`${heal.examples[0]}\``,
      );
    }
    const healing =
      userCommand.length > 0
        ? await context.interrupts.uninterrupted(() =>
            healer.runCommand(userCommand, { onOutput: (text) => stderr.write(text) }),
          )
        : await healer.plan(message);
    return {
      status: healing.verified ? EXIT.success : EXIT.negative,
      json: healing,
      text: () => healReport(healing, view),
    };
  },
};

function optionsOf(context: Context): HealerOptions {
  const pid = flagOf(context, "restartPid", count);
  const command = flagOf(context, "restartWith", word);
  if ((pid === undefined) !== (command === undefined)) {
    throw new UsageError(
      "--restart-pid and --restart-with go together.",
      'For example: --restart-pid 4242 --restart-with "node server.js"',
    );
  }
  const pairs = (name: string): [string, string | undefined][] =>
    flagsOf(context, name, word)
      .map((text) => text.split(/=(.*)/s) as [string, string?])
      .map(([left, right]) => [left, right]);
  return {
    cwd: cwdOf(context),
    env: context.env,
    signal: context.interrupts.signal,
    retries: context.flags.retries === "0" ? 0 : flagOf(context, "retries", count),
    fallbacks: pairs("fallback").map(([variable, url = ""]) => ({ variable, url })),
    allowInstall: flagsOf(context, "allowInstall", word),
    recreate: flagsOf(context, "recreate", word),
    restore: pairs("restore").map(([target, backup]) => ({ target, backup })),
    restart: pid !== undefined && command !== undefined ? { pid, command: [command] } : undefined,
  };
}

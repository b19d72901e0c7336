import * as healer from "@dbg/healer";
import { orElse, relativeName } from "@dbg/runner";
import type { Answer, Context } from "../commands/command.js";
import { UsageError } from "../parse.js";
import { capturesReport, cleanupReport, environmentReport, healReport, simulationReport } from "../report/heal.js";
import { count, word } from "../settings/values.js";
import { readStdin } from "../input.js";
import { printable } from "../terminal/controls.js";
import { answer, flagOf, flagsOf, misuse, pairsOf } from "./shared.js";

export async function diagnose(context: Context): Promise<Answer> {
  const { cwd, env, interrupts, view } = context;
  const [skill] = context.operands;
  const options = { cwd, env, signal: interrupts.signal, ports: flagsOf(context, "port", count) };
  const found = await (skill === undefined
    ? healer.diagnoseEnvironment(options)
    : healer.runDiagnostics(skill, options));
  return answer(found, () => environmentReport(found, view), found.healthy);
}

export async function health({ cwd, env, view }: Context): Promise<Answer> {
  const found = await healer.checkHealth({ cwd, env });
  return answer(found, () => environmentReport(found, view), found.healthy);
}

export async function heal(context: Context): Promise<Answer> {
  const { operands, userCommand, interrupts, stderr, view } = context;
  const auto = new healer.AutoHealer(optionsOf(context));
  const given = operands.join(" ");
  const message = given === "-" || operands.length + userCommand.length === 0 ? await readStdin() : given;
  if (userCommand.length === 0 && message.trim() === "")
    throw misuse(context, "`heal` needs a command after `--`, or an error's message.");
  const healing =
    userCommand.length > 0
      ? await interrupts.uninterrupted(() => auto.runCommand(userCommand, { onOutput: (text) => stderr.write(text) }))
      : await auto.plan(message);
  return answer(healing, () => healReport(healing, view), healing.verified);
}

function optionsOf(context: Context): healer.HealerOptions {
  const pid = flagOf(context, "restartPid", count);
  const command = flagOf(context, "restartWith", word);
  if ((pid === undefined) !== (command === undefined)) {
    throw new UsageError(
      "--restart-pid and --restart-with go together.",
      'For example: --restart-pid 4242 --restart-with "node server.js"',
    );
  }

  return {
    cwd: context.cwd,
    env: context.env,
    signal: context.interrupts.signal,
    retries: context.flags.retries === "0" ? 0 : flagOf(context, "retries", count),
    fallbacks: pairsOf(context, "fallback").map(([variable, url = ""]) => ({ variable, url })),
    allowInstall: flagsOf(context, "allowInstall", word),
    recreate: flagsOf(context, "recreate", word),
    restore: pairsOf(context, "restore").map(([target, backup]) => ({ target, backup })),
    restart: pid !== undefined && command !== undefined ? { pid, command: [command] } : undefined,
    onAction({ status, description }) {
      if (status === "done") context.stderr.write(`dbg: ${printable(description)}\n`);
    },
  };
}

export async function simulate({ operands: [kind = ""], cwd, env, view }: Context): Promise<Answer> {
  const result = await healer.simulate(kind, { cwd, env });
  return answer(result, () => simulationReport(result, view));
}

export async function capture(context: Context): Promise<Answer> {
  const [given = ""] = context.operands;
  const captures = new healer.StateCapture(skillOf(context));
  const text = given === "-" ? await readStdin() : given;
  const state = orElse((): unknown => JSON.parse(text.trim()), text);
  const path = relativeName(context.project.root, captures.capture(state, { label: flagOf(context, "label", word) }));
  return answer({ name: captures.name, path }, () => `${path}\n`);
}

export function listCaptures(context: Context): Answer {
  const listed = healer.listCaptures(skillOf(context));
  return answer(listed, () => capturesReport(listed, context.view));
}

export async function cleanup(context: Context): Promise<Answer> {
  const result = await healer.cleanup({ ...skillOf(context), apply: context.flags.apply === true });
  return answer(result, () => cleanupReport(result));
}

export function shell(): Answer {
  // By its whole path, so that the script may change its folder or its PATH.
  const script = healer.shellLibrary([process.execPath, process.argv[1] ?? "dbg"]);
  return answer({ script }, () => script);
}

const skillOf = (context: Context) => ({ cwd: context.cwd, name: flagOf(context, "skill", word) });

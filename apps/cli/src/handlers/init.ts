import { readGit } from "@dbg/runner";
import type { Answer, Context } from "../commands/command.js";
import { AGENTS, type Hook } from "../init/agents.js";
import { detectTestCommand, findLauncher } from "../init/detect.js";
import { carryOut, initReport, isWrite, plan } from "../init/plan.js";
import { oneOf } from "../settings/values.js";
import { shellLine } from "../terminal/controls.js";
import { answer, flagOf, misuse } from "./shared.js";

const AGENT_NAMES = ["claude", "codex"] as const;

export async function init(context: Context): Promise<Answer> {
  const { project, flags, env, view, typed, userCommand } = context;
  const only = flagOf(context, "for", oneOf(...AGENT_NAMES));
  const agents = (only ? [only] : AGENT_NAMES).map((name) => AGENTS[name]);
  const launcher = findLauncher(project, env);
  const { hook, notes } = await hookOf(context);
  if (launcher !== "dbg")
    notes.push(`This dbg is not on your PATH, so the files name ${launcher}, which other machines may lack.`);

  const targets = agents.flatMap((agent) => agent.targets({ launcher, hook, force: flags.force === true }));
  const steps = plan(project.root, targets);
  const written = flags.yes === true && steps.some(isWrite);
  if (written) carryOut(project.root, steps);

  const command = userCommand.length > 0 ? ["--", ...userCommand] : [];
  const again = shellLine([env.DBG_LAUNCHER || launcher, ...typed, "--yes", ...command]);
  const pending = steps.some(isWrite) ? [`Your files are unchanged. To write these: ${view.paint.bold(again)}`] : [];
  const next = written ? agents.map((agent) => agent.next) : pending;
  const files = steps.map((step) => {
    const { file, part, action, reason = null, leadsTo = null, after } = step;
    return { path: file, part, action, reason, leadsTo, content: isWrite(step) ? after.text : null };
  });
  const json = { written, launcher, testCommand: hook?.command ?? null, files, notes };
  return answer(json, () => initReport({ root: project.root, steps, written, notes, next }, view));
}

async function hookOf(context: Context): Promise<{ hook?: Hook; notes: string[] }> {
  const { project, flags, userCommand } = context;
  const isGiven = userCommand.length > 0;
  if (isGiven && (flags.hook === false || !userCommand[0]?.trim()))
    throw misuse(context, "After `--` goes the test command of the hook.", 1);
  if (flags.hook === false) return { notes: [] };

  const found = isGiven ? { command: userCommand, from: undefined } : detectTestCommand(project);
  if (!found) return { notes: ["No hook: no test command was found. Name yours after --, as in `-- make check`."] };
  const prefix = (await readGit(project.root, ["rev-parse", "--show-prefix"]))?.toString().replace(/\/?\n$/, "");
  const notes = [
    ...(found.from ? [`Detected \`${shellLine(found.command)}\` from ${found.from}. Name another after --.`] : []),
    ...(prefix === undefined ? ["The hook can verify nothing until this is a git repository with a commit."] : []),
  ];
  return { hook: { command: found.command, replaces: isGiven, cwd: project.cwd, prefix: prefix ?? "" }, notes };
}

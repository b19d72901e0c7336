import fs from "node:fs";
import path from "node:path";
import { commandFor, debug as runSession, type Target, type Transcript } from "@dbg/debugger";
import { canAccess } from "@dbg/runner";
import { EXIT, type Answer, type Context, type ExitStatus } from "../commands/command.js";
import { Interrupted } from "../interrupts.js";
import { UsageError } from "../parse.js";
import { readQuestion, withAnswers } from "../questions.js";
import { debugReport } from "../report/debug.js";
import { duration } from "../settings/values.js";
import { flagOf, misuse } from "./shared.js";

const NOT_STARTED: Transcript = {
  steps: [],
  breakpoints: [],
  traces: [],
  notes: [],
  ending: "not_started",
  exitCode: null,
  programOutput: "",
};

export async function debug(context: Context): Promise<Answer> {
  const { flags, userCommand, cwd, env, interrupts } = context;
  const { target, commands } = readOperands(context);
  const timeoutMs = flagOf(context, "timeout", duration);
  const output = typeof flags.output === "string" ? checkOutput(flags.output, cwd, target) : undefined;
  const own = commands.filter((command) => !readQuestion(command, context));
  const onlyAsks = own.length === 0 && commands.length > 0;

  let transcript = onlyAsks
    ? NOT_STARTED
    : await runSession({
        target,
        commands: own.length > 0 ? own : ["c"],
        args: userCommand,
        cwd,
        env,
        timeoutMs,
        signal: interrupts.signal,
      });
  let status = onlyAsks ? EXIT.success : statusOf(transcript);
  if (own.length < commands.length) {
    // By its full path, the script would be the original and not its copy.
    const inCopy = "script" in target ? { script: path.relative(cwd, path.resolve(cwd, target.script)) } : target;
    const words = commandFor(inCopy, userCommand, { root: context.project.root, cwd, env });
    const { steps, isAnswered } = await withAnswers(commands, transcript.steps, words, context);
    transcript = { ...transcript, steps };
    if (!isAnswered) status = EXIT.negative;
  }
  // Questions need no `c`, so the report must not ask for one.
  const shown: Transcript = onlyAsks ? { ...transcript, ending: "exited" } : transcript;
  if (output) fs.writeFileSync(output, debugReport(shown));
  // An abort for any other reason is a crash of dbg's own.
  if (!(interrupts.signal.reason instanceof Interrupted)) interrupts.signal.throwIfAborted();
  return { status, json: transcript, text: () => debugReport(shown, context.view.paint) };
}

/** A program that fails is what the user came to see, so its own status does not count. */
function statusOf({ ending, breakpoints }: Transcript): ExitStatus {
  if (ending === "interrupted") return EXIT.interrupted;
  const ran = ending === "exited" || ending === "ended";
  return ran && breakpoints.every(({ status }) => status !== "never_bound") ? EXIT.success : EXIT.negative;
}

function readOperands(context: Context): { target: Target; commands: readonly string[] } {
  const { operands } = context;
  const { module, run } = context.flags;
  if (module !== undefined && run !== undefined) throw misuse(context, "`debug` takes -m or --run, not both.");
  if (typeof module === "string") return { target: { module }, commands: operands };
  if (typeof run === "string") return { target: { command: run.trim() }, commands: operands };
  const [script, ...commands] = operands;
  if (!script) throw misuse(context, "`debug` needs a script, -m MODULE or --run COMMAND.");
  return { target: { script }, commands };
}

/** Before the session, which may be long and cannot always be repeated. */
function checkOutput(typed: string, cwd: string, target: Target): string {
  const file = path.resolve(cwd, typed);
  const isScript = "script" in target && path.resolve(cwd, target.script) === file;
  if (!isScript && isWritable(file)) return file;
  throw new UsageError(`Cannot save the transcript as ${typed}.`, "Name a file of its own, in a folder that exists.");
}

function isWritable(file: string): boolean {
  if (!fs.existsSync(file)) return canAccess(`${path.dirname(file)}/`, fs.constants.W_OK);
  return !fs.statSync(file).isDirectory() && canAccess(file, fs.constants.W_OK);
}

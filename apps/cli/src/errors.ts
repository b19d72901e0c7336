import { isDbgError } from "@dbg/core";
import { EXIT, type ExitStatus, type Host } from "./commands/command.js";
import { Interrupted } from "./interrupts.js";
import { UsageError } from "./parse.js";
import { createView, page, paragraph, withLauncher, type Block, type View } from "./report/view.js";
import { printable, printableLines, toJson } from "./terminal/controls.js";

/** Anything thrown, in the terms of the CLI's interface. */
export interface Problem {
  status: ExitStatus;
  error: { code: string; message: string; hint: string | null };
}

/** The request was sound and the answer is no. Any other `DbgError` means that the input cannot be used. */
const REFUSALS = new Set(["stale_proposal", "wrong_status", "unsafe_path", "no_patch", "gate_shut"]);

export function printError(
  thrown: unknown,
  { json, directory }: { json: boolean; directory: string | undefined },
  { env, stdout, stderr, interrupts: { signal } }: Host,
): ExitStatus {
  const view = createView(stderr, env, directory);
  // Whatever else goes wrong once the work is aborted is a consequence of that.
  const cause: unknown = signal.aborted && !isDbgError(thrown) ? signal.reason : thrown;
  const problem = toProblem(cause, view);

  if (json) stdout.write(toJson({ error: problem.error }));
  else stderr.write(page([problemBlock(problem, view)]));
  if (/^(debug|trace)$/i.test(env.DBG_LOG_LEVEL ?? "") && cause instanceof Error) {
    stderr.write(`${printableLines(cause.stack ?? "")}\n`);
  }
  return problem.status;
}

export function toProblem(thrown: unknown, view: View): Problem {
  const problem = (status: ExitStatus, code: string, message: string, hint?: string): Problem => ({
    status,
    error: { code, message, hint: hint === undefined ? null : withLauncher(hint, view) },
  });
  if (thrown instanceof Interrupted) {
    return problem(EXIT.interrupted, "interrupted", `${thrown.message} Your files are unchanged.`);
  }
  if (thrown instanceof UsageError) return problem(EXIT.unusable, "usage", thrown.message, thrown.hint);
  if (isDbgError(thrown)) {
    return problem(REFUSALS.has(thrown.code) ? EXIT.negative : EXIT.unusable, thrown.code, thrown.message, thrown.hint);
  }
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  const seeTrace = "Run it again with DBG_LOG_LEVEL=debug for the stack trace.";
  return thrown instanceof Error && "syscall" in thrown
    ? problem(EXIT.unusable, "system_error", `The system refused an operation: ${message}`, seeTrace)
    : problem(
        EXIT.unusable,
        "internal_error",
        `dbg failed unexpectedly: ${message}`,
        `This is a bug in dbg. ${seeTrace}`,
      );
}

export function problemBlock({ status, error: { message, hint } }: Problem, view: View): Block {
  const { bold, red, cyan } = view.paint;
  if (status === EXIT.interrupted) return paragraph("", message, view);
  const label = status === EXIT.negative ? "refused:" : "error:";
  return [
    ...paragraph(`${bold(red(label))} `, message, view),
    // Left for the terminal to wrap, so that a command in it can be copied in one piece.
    ...(hint === null ? [] : [`${cyan("hint:")} ${printable(hint)}`]),
  ];
}

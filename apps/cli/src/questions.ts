/** The questions that a recorded run answers: those of `dbg ask`, which `dbg debug` takes too. */
import { isDbgError } from "@dbg/core";
import type { Step } from "@dbg/debugger";
import type { LiveSession, Question } from "@dbg/loop";
import type { Context } from "./commands/command.js";
import { flagOf } from "./handlers/shared.js";
import { UsageError } from "./parse.js";
import { answerReport } from "./report/ask.js";
import { createView } from "./report/view.js";
import { resolveSettings } from "./settings/resolve.js";
import { word } from "./settings/values.js";
import { withProgress } from "./with-progress.js";

/** Reads the operands of `dbg ask KIND`. */
export function questionOf(kind: Question["kind"], [first, second]: readonly string[], test?: string): Question {
  if (kind === "calls") return { kind, test, name: first };
  if (kind === "writes") {
    if (first) return { kind, test, name: first };
    throw new UsageError("`writes` needs the name of a field, a key or a variable.", "Such as: total");
  }
  if (first === undefined) return { kind, test };
  const [, file, line] = /^(.+):([1-9]\d{0,8})$/.exec(first) ?? [];
  if (file) return { kind, test, file, line: Number(line), expression: second };
  throw new UsageError(`\`${first}\` is no FILE:LINE.`, "Name the line first, such as src/cart.js:12, then the value.");
}

/** Null for a command of the debugger's own. A `why` with an expression and no place is about the current stop. */
export function readQuestion(text: string, context: Context): Question | null {
  const [, kind, rest = ""] = /^(why|calls|writes)(?:\s+(.*))?$/s.exec(text.trim()) ?? [];
  if (kind !== "why" && kind !== "calls" && kind !== "writes") return null;
  const test = flagOf(context, "test", word);
  if (kind !== "why" || !rest) return questionOf(kind, rest ? [rest] : [], test);
  const [, place, expression] = /^(.+?\.\w+:\d+)(?:\s+(.+))?$/s.exec(rest) ?? [];
  if (!place) return { kind, test, expression: rest };
  return questionOf(kind, expression ? [place, expression] : [place], test);
}

/** Puts a step for each question among the debugger's `steps`. One that cannot be answered says why. */
export async function withAnswers(
  commands: readonly string[],
  steps: readonly Step[],
  userCommand: readonly string[],
  context: Context,
): Promise<{ steps: Step[]; isAnswered: boolean }> {
  const { project, env, caller, interrupts } = context;
  const loop = await import("@dbg/loop");
  const { settings } = resolveSettings({ flags: {}, env, root: project.root });
  const view = createView({ isTerminal: false, columns: undefined, write() {} }, { DBG_LAUNCHER: env.DBG_LAUNCHER });
  const session: LiveSession = caller ? await caller.session() : loop.openSession();
  const own = [...steps];
  const all: Step[] = [];
  let isAnswered = true;
  try {
    for (const command of commands) {
      const question = readQuestion(command, context);
      if (!question) all.push(...own.splice(0, 1));
      if (!question || interrupts.signal.aborted) continue;
      const location = all.at(-1)?.location ?? null;
      try {
        const answer = await withProgress({ ...context, settings, userCommand }, (shared) =>
          loop.ask({ ...shared, session, question: placed(question, location) }),
        );
        all.push({ command, output: answerReport(answer, view).trimEnd(), location });
      } catch (error) {
        if (!isDbgError(error) && !(error instanceof UsageError)) throw error;
        all.push({ command, output: `${error.message} ${error.hint ?? ""}`.trim(), location });
        isAnswered = false;
      }
    }
    return { steps: all, isAnswered };
  } finally {
    if (!caller) await session.close();
  }
}

function placed(question: Question, stop: Step["location"]): Question {
  if (question.kind !== "why" || question.file !== undefined || question.expression === undefined) return question;
  if (stop) return { ...question, file: stop.file, line: stop.line };
  throw new UsageError("The program stands at no stop.", `Name the line: "why FILE:LINE ${question.expression}".`);
}

import { isDbgError } from "@dbg/core";
import type { Context } from "../commands/command.js";
import { createView, dbgLine } from "../report/view.js";
import { decide, decideAgain, type Decision, type Reply } from "./decide.js";
import type { AgentEvent } from "./event.js";
import { findLauncher } from "./launcher.js";
import { baseOf, fingerprintOf, saveTurn, settle, type Turn } from "./turn.js";

const TOO_SLOW = "dbg verify reached the hook's --time-limit, so this work is not verified.";
const WAITING = "dbg verify waits until no background task is running.";

/** Answers a stop in one work tree, and notes what became of the turn. */
export async function judge(context: Context, event: AgentEvent, turn: Turn, deadline: AbortSignal): Promise<Reply> {
  const { project, userCommand, stderr, interrupts } = context;
  const end = ({ reply, turn: next }: Decision): Reply => {
    saveTurn(project, event.session, next);
    return reply;
  };
  const fingerprint = await fingerprintOf(project, turn.commit);
  if (fingerprint === undefined) {
    const systemMessage = "dbg could not verify this work: git has no commit here.";
    return end({ reply: { systemMessage }, turn: settle(turn, "") });
  }
  const isUnchanged = fingerprint === "" || fingerprint === turn.settled;
  if (isUnchanged && turn.unjudged === "failed") return {};
  if (isUnchanged)
    return end({ reply: {}, turn: event.isBusy ? { ...turn, unjudged: "due" } : settle(turn, fingerprint) });

  const since = await baseOf(project, turn);
  const view = createView(stderr, { DBG_LAUNCHER: findLauncher(project, context.env) }, context.view.directory);
  const command = dbgLine(view, "verify", "--since", since.slice(0, 12), "--", ...userCommand);
  const byHand = (why: string): Reply => ({ systemMessage: `${why} To judge it now: ${command}` });
  if (event.isBusy) return end({ reply: byHand(WAITING), turn: { ...turn, unjudged: "due" } });

  const stop = { turn, fingerprint, wasHeld: event.wasHeld, command };
  const repeated = decideAgain(stop);
  if (repeated) return end(repeated);
  try {
    // Most events need no verdict, and a prompt waits for the hook.
    const { verify } = await import("../handlers/verify.js");
    const answer = await verify({
      ...context,
      view,
      flags: { ...context.flags, since },
      interrupts: { ...interrupts, signal: AbortSignal.any([interrupts.signal, deadline]) },
    });
    return end(decide(answer.json, answer.text(), stop));
  } catch (thrown) {
    if (isDbgError(thrown) && thrown.code === "no_change") return end({ reply: {}, turn: settle(turn, fingerprint) });
    if (interrupts.signal.aborted) throw thrown;
    saveTurn(project, event.session, { ...turn, settled: fingerprint, unjudged: "failed" });
    if (deadline.aborted) return byHand(TOO_SLOW);
    throw thrown;
  }
}

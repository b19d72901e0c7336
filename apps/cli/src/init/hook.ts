import { isDbgError } from "@dbg/core";
import type { Context } from "../commands/command.js";
import { verify } from "../commands/verify.js";
import { toProblem } from "../errors.js";
import { EXIT } from "../exit-status.js";
import { shorten } from "../mcp/shorten.js";
import { untrustedText } from "../report/untrusted.js";
import { createView, dbgLine } from "../report/view.js";
import { findLauncher } from "./launcher.js";
import { fingerprintOf, headOf, readTurn, saveTurn } from "./turn.js";

/** What Claude Code and Codex both read on a hook's stdout. `reason` goes to the model, `systemMessage` to the user. */
export interface Reply {
  decision?: "block";
  reason?: string;
  systemMessage?: string;
}

const MOST_REFUSALS = 3;
const REPORT_CAP = 6000;

const ADVICE =
  "Mend the cause without weakening the tests. If you cannot, if the failure is not from your change, or if the " +
  "tests had to change, tell the user so, with this verdict, and stop. Do not say that the work is verified.";

/** Answers an agent's event. What goes wrong in dbg itself is told to the user, and never holds the agent. */
export async function replyTo(input: string, context: Context): Promise<Reply> {
  const { hook_event_name: name, session_id: id, stop_hook_active: active } = eventOf(input);
  const session = typeof id === "string" ? id : "";
  const { project } = context;
  try {
    if (name !== "UserPromptSubmit") return withUntrusted(await judge(session, active === true, context), context);
    const commit = await headOf(project);
    saveTurn(project, session, { commit, settled: (await fingerprintOf(project, commit)) ?? "" });
    return {};
  } catch (thrown) {
    if (isDbgError(thrown) && thrown.code === "no_change") return {};
    const { message, hint } = toProblem(thrown, context.view).error;
    return { systemMessage: `dbg could not verify this work. ${message} ${hint ?? ""}`.trim() };
  }
}

/** Neither agent shows a hook's stderr. A turn that was not judged used no setting, and gets no word of them. */
function withUntrusted(reply: Reply, { untrusted }: Context): Reply {
  if (!untrusted || Object.keys(reply).length === 0) return reply;
  return { ...reply, systemMessage: [reply.systemMessage, untrustedText(untrusted)].filter(Boolean).join("\n") };
}

async function judge(session: string, wasHeld: boolean, context: Context): Promise<Reply> {
  const { project, userCommand, stderr } = context;
  const turn = readTurn(project, session) ?? { commit: await headOf(project) };
  const fingerprint = await fingerprintOf(project, turn.commit);
  if (fingerprint === undefined) return { systemMessage: "dbg could not verify this work: git has no commit here." };
  if (fingerprint === "" || fingerprint === turn.settled) return {};

  const view = createView(stderr, { DBG_LAUNCHER: findLauncher(project, context.env) }, context.view.directory);
  const again = `To see why: ${dbgLine(view, "verify", "--since", turn.commit.slice(0, 12), "--", ...userCommand)}`;
  const giveUp = { systemMessage: `dbg verify rejects this work, and the agent has stopped all the same. ${again}` };
  const earlier = wasHeld ? turn.rejected : undefined;
  if (earlier?.fingerprint === fingerprint) return giveUp;

  const settings = { ...context.settings, format: "text" as const };
  const answer = await verify.run({ ...context, view, settings, flags: { ...context.flags, since: turn.commit } });
  if (answer.status === EXIT.success) {
    saveTurn(project, session, { commit: turn.commit, settled: fingerprint });
    return { systemMessage: `dbg verify: ${answer.text().split("\n")[0]}.` };
  }
  // An agent that was held with no record of it cannot be counted, so it is let go.
  const times = wasHeld ? (earlier?.times ?? MOST_REFUSALS) + 1 : 1;
  saveTurn(project, session, { ...turn, rejected: { fingerprint, times } });
  if (times > MOST_REFUSALS) return giveUp;
  const report = shorten(answer.text(), REPORT_CAP, () => again);
  return { decision: "block", reason: `dbg verify judged the work before you stop.\n\n${report}\n${ADVICE}` };
}

/** Without an event, as when a person tries the hook, it acts as for a first stop. */
function eventOf(input: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(input) as object) };
  } catch {
    return {};
  }
}

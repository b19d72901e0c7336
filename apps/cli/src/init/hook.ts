import type { Answer, Context } from "../commands/command.js";
import { createContext } from "../context.js";
import { toProblem } from "../errors.js";
import { answer, flagOf } from "../handlers/shared.js";
import { untrustedText } from "../report/untrusted.js";
import { duration } from "../settings/values.js";
import { readStdin } from "../stdin.js";
import type { Reply } from "./decide.js";
import { eventOf, type AgentEvent } from "./event.js";
import { judge } from "./judge.js";
import { DEFAULT_LIMIT_MS } from "./time-limit.js";
import { beginTurn, headOf, joinTurn, readTurn, saveTurn, type Turn } from "./turn.js";
import { directoryInWorktree } from "./worktree.js";

export async function hook(context: Context): Promise<Answer> {
  const reply = await replyTo(await readStdin(), context);
  return answer(reply, () => `${JSON.stringify(reply)}\n`);
}

/** Answers an agent's event. What goes wrong in dbg itself is told to the user, and never holds the agent. */
export async function replyTo(input: string, home: Context): Promise<Reply> {
  const event = eventOf(input);
  const deadline = AbortSignal.timeout(flagOf(home, "timeLimit", duration) ?? DEFAULT_LIMIT_MS);
  try {
    const directory = await directoryInWorktree(home.project, event.cwd);
    const here = directory === undefined ? home : contextIn(directory, home);
    // With DBG_DIR, all worktrees have one state folder.
    const isShared = here !== home && here.project.stateDir === home.project.stateDir;
    const session = isShared ? `${event.session}\0${here.project.root}` : event.session;
    const known = readTurn(here.project, session);
    if (event.kind !== "stop") {
      saveTurn(here.project, session, await beginTurn(here.project, known, event.kind));
      return {};
    }

    const atHome = here === home ? undefined : readTurn(home.project, event.session);
    const turn = known ?? (atHome ? await joinTurn(here.project, atHome) : { commit: await headOf(here.project) });
    const reply = await replyIn(here, { ...event, session }, turn, deadline);
    if (reply.decision || atHome?.unjudged !== "due") return reply;
    // The agent left for the worktree in the middle of a turn, and may have left work behind.
    const behind = await replyIn(home, event, atHome, deadline);
    return withMessage(behind, reply.systemMessage);
  } catch (thrown) {
    const { message, hint } = toProblem(thrown, home.view).error;
    return { systemMessage: `dbg could not verify this work. ${message} ${hint ?? ""}`.trim() };
  }
}

/** As if the hook had been started there: with that tree's settings, trust and state folder. */
function contextIn(directory: string, home: Context): Context {
  return createContext({ ...home, directory }, { ...home, stdout: home.stderr }, home.isJson);
}

/** Neither agent shows a hook's stderr. A turn that was not judged used no setting, and gets no word of them. */
async function replyIn(context: Context, event: AgentEvent, turn: Turn, deadline: AbortSignal): Promise<Reply> {
  const { untrusted } = context;
  const reply = await judge(context, event, turn, deadline);
  return untrusted && Object.keys(reply).length > 0 ? withMessage(reply, untrustedText(untrusted)) : reply;
}

const withMessage = (reply: Reply, more: string | undefined): Reply =>
  more ? { ...reply, systemMessage: [reply.systemMessage, more].filter(Boolean).join("\n") } : reply;

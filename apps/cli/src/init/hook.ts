import fs from "node:fs";
import path from "node:path";
import { isDbgError } from "@dbg/core";
import { isWithin, parseJson, readGit, realPath, type Project } from "@dbg/runner";
import type { Answer, Context } from "../commands/command.js";
import { createContext } from "../context.js";
import { toProblem } from "../errors.js";
import { answer, flagOf } from "../handlers/shared.js";
import { readStdin } from "../input.js";
import { untrustedText } from "../report/trust.js";
import { createView, dbgLine } from "../report/view.js";
import { duration } from "../settings/values.js";
import { decide, decideAgain, type Decision, type Reply } from "./decide.js";
import { findLauncher } from "./detect.js";
import { DEFAULT_LIMIT_MS } from "./time-limit.js";
import { baseOf, beginTurn, fingerprintOf, headOf, joinTurn, readTurn, saveTurn, settle, type Turn } from "./turn.js";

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

const TOO_SLOW = "dbg verify reached the hook's --time-limit, so this work is not verified.";
const WAITING = "dbg verify waits until no background task is running.";

/** Answers a stop in one work tree, and notes what became of the turn. */
async function judge(context: Context, event: AgentEvent, turn: Turn, deadline: AbortSignal): Promise<Reply> {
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
    const { verify } = await import("../handlers/investigate.js");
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

/**
 * Where the hook's command runs, if `cwd` lies in another worktree of the project's repository. Undefined for any other
 * place: the command means nothing in a subfolder, or in someone else's repository.
 */
async function directoryInWorktree(project: Project, cwd: string | undefined): Promise<string | undefined> {
  if (cwd === undefined) return undefined;
  const listing = String(await readGit(project.root, ["worktree", "list", "--porcelain"]));
  // One worktree may lie inside another, as Claude Code's do.
  const trees = [...listing.matchAll(/^worktree (.+)$/gm)]
    .map(([, tree = ""]) => realPath(tree))
    .sort((a, b) => b.length - a.length);
  const treeOf = (folder: string): string | undefined => trees.find((tree) => isWithin(tree, folder));
  const own = treeOf(project.root);
  const other = treeOf(realPath(cwd));
  if (own === undefined || other === undefined || own === other) return undefined;
  const directory = path.join(other, path.relative(own, project.root), project.cwd);
  return fs.existsSync(directory) ? directory : undefined;
}

/** What the hook uses of an event of Claude Code or Codex. */
interface AgentEvent {
  /** A `notification` arrives as a prompt, but no person wrote it: a background task or a subagent has ended. */
  kind: "prompt" | "notification" | "stop";
  session: string;
  /** Where the agent is now, which is not always where it started. */
  cwd: string | undefined;
  /** Whether a hook has sent the agent back since it last stopped. */
  wasHeld: boolean;
  /** Whether background tasks are still at work. Only Claude Code says so. */
  isBusy: boolean;
}

const NOTIFICATION = /^\s*<(task-notification|subagent_notification)>/;
const ENDED = /^(completed|failed|killed|stopped|cancell?ed)$/;

/** Without an event, as when a person tries the hook, it is a first stop. */
function eventOf(input: string): AgentEvent {
  const fields = parseJson<Record<string, unknown> | null>(input) ?? {};
  const text = (name: string): string => (typeof fields[name] === "string" ? fields[name] : "");
  const tasks: ({ status?: string } | null)[] = Array.isArray(fields.background_tasks) ? fields.background_tasks : [];
  const arrival = NOTIFICATION.test(text("prompt")) ? "notification" : "prompt";
  return {
    kind: text("hook_event_name") === "UserPromptSubmit" ? arrival : "stop",
    session: text("session_id"),
    cwd: text("cwd") || undefined,
    wasHeld: fields.stop_hook_active === true,
    isBusy: tasks.some((task) => !ENDED.test(task?.status ?? "")),
  };
}

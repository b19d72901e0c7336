import { parseJson } from "@dbg/runner";

/** What the hook uses of an event of Claude Code or Codex. */
export interface AgentEvent {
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
export function eventOf(input: string): AgentEvent {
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

import fs from "node:fs";
import path from "node:path";
import { isDbgError, redactText } from "@dbg/core";
import { changesIn, commandLine, giveRepository, type Command } from "@dbg/runner";
import type { Job } from "../session/job.js";
import { secretsOf } from "../session/redact.js";
import { AS_THE_USER, UNCHANGED } from "../session/types.js";
import { statedIn, type Author } from "./author.js";

const INSTRUCTIONS = `You are in a disposable copy of the project. Edit its files in place, and run the command if you
like. Whatever you leave changed is your patch, so remove your probes and scratch files. End your answer with two lines,
one that starts with "CAUSE:" and gives the cause in a sentence, and one that starts with "STRATEGY:" and names yours.`;
/** The flags with which an agent reads its task on stdin, edits files and runs `tests`, with nobody there to ask. */
const FLAGS = new Map<string, (tests: Command) => string[]>([
  [
    "claude",
    (tests) => [
      ...["--print", "--permission-mode", "acceptEdits", "--strict-mcp-config", "--no-session-persistence"],
      ...["--settings", JSON.stringify({ permissions: { allow: rulesFor(tests) } })],
    ],
  ],
  ["codex", () => ["exec", "--sandbox", "workspace-write", "--skip-git-repo-check", "--ephemeral", "-"]],
]);

/** The user's own coding agent. It works in a fresh sandbox, and what it leaves changed there is its draft. */
export function agentOf(agent: Command, job: Job): Author {
  const command = withFlags(agent, job.command);
  const script = command.length === 1 ? `{ ${command.join("")}\n}` : 'exec "$@"';
  const write: Author["write"] = (brief, timeoutMs) =>
    job.session.withSandbox(UNCHANGED, { ...AS_THE_USER, timeoutMs, isFresh: true }, async (sandbox, options) => {
      const file = path.join(sandbox.scratch, "brief.md");
      fs.writeFileSync(file, brief);
      const words = ["/bin/sh", "-c", `exec <"$0"; ${script}`, file, ...(command.length === 1 ? [] : command)];
      try {
        const startedAtMs = job.budget.elapsedMs;
        await giveRepository(sandbox, job.snapshot, options.signal);
        const leftMs = Math.max(1, options.timeoutMs - (job.budget.elapsedMs - startedAtMs));
        const how = { ...options, timeoutMs: leftMs, cwd: ".", keepsHome: true };
        const { exitCode, limit, output } = await sandbox.run(words, how);
        if (limit === "time") return { why: "the agent was still running when its time ended" };
        const changes = changesIn(sandbox, job.snapshot);
        if (changes.size > 0) return { changes, ...statedIn(output) };
        const last = redactText(output, secretsOf(job.snapshot)).trim().split("\n").slice(-3).join(" ").slice(-400);
        const status = exitCode === null ? "a signal" : `status ${exitCode}`;
        const why = `the agent ${exitCode === 0 ? "" : `ended with ${status} and `}changed no file${last && `: ${last}`}`;
        return { why, isFinal: exitCode === 126 || exitCode === 127 };
      } catch (error) {
        if (isDbgError(error)) return { why: error.message };
        throw error;
      }
    });
  // An agent is expensive, and tries things out by itself.
  return { name: "agent", parallel: 1, instructions: INSTRUCTIONS, write };
}

/** An agent's command. The bare name of one that dbg knows gets its flags. */
function withFlags(agent: Command, tests: Command): Command {
  const name = commandLine(agent).trim();
  const flags = FLAGS.get(name)?.(tests);
  return flags ? [name, ...flags] : agent;
}

/** Claude Code wants a rule for each command in a line of the shell. `:*` lets it add arguments. */
function rulesFor(tests: Command): string[] {
  const commands = commandLine(tests).match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[<>]&|[^&|;\n])+/g) ?? [];
  return commands.flatMap((command) => (command.trim() ? `Bash(${command.trim()}:*)` : []));
}

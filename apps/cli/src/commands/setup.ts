// The commands that run the service, and connect dbg to agents and shells.
import type { CliCommand } from "./command.js";

const DATABASE = { "--database-url <URL>": "a postgres:// URL; or set DBG_DATABASE_URL" };
const CONFIG = {
  "--config <FILE>": "the operator's settings (default: dbg.service.json in the project, once trusted)",
};

export const serve: CliCommand = {
  name: "serve",
  summary: "serve proposals to a browser, and take in logs",
  description:
    "Serves this project's proposals, or those of the projects in the settings, until it is stopped. A command after " +
    "-- lets it run fixes for this project. Nothing is applied until a person accepts it.",
  examples: [
    "dbg serve",
    "dbg serve -- npm test",
    "dbg serve --host 0.0.0.0 --config /etc/dbg.service.json --database-url postgres://dbg@db/dbg --no-worker",
  ],
  flags: {
    "--port <PORT>": "0 takes a free one (default: 4680)",
    "--host <ADDRESS>": "any but loopback needs tokens (default: 127.0.0.1)",
    ...DATABASE,
    ...CONFIG,
    "--no-worker": "leave fixes to `dbg worker`",
  },
  settings: [],
  takesArguments: true,
  run: async (context) => (await import("../handlers/service.js")).serve(context),
};

export const worker: CliCommand = {
  name: "worker",
  summary: "run a service's fixes",
  description: "Takes fixes from the service's PostgreSQL, one at a time, until it is stopped. Any number may run.",
  examples: ["dbg worker --database-url postgres://dbg@db/dbg --config /etc/dbg.service.json"],
  flags: { ...DATABASE, ...CONFIG },
  settings: [],
  run: async (context) => (await import("../handlers/service.js")).worker(context),
};

export const token: CliCommand = {
  name: "token",
  summary: "make a token for the service",
  description: "Prints a new token, and the entry that lets it in. It writes nothing.",
  examples: ["dbg token ann --rights read,approve", "dbg token shop-logs --rights ingest --project shop"],
  operands: { "<NAME>": "who the audit trail will say acted" },
  flags: {
    "--rights <A,B>": "any of ingest, read and approve",
    "--project <NAME>": "limit it to this project; repeatable",
  },
  run: async (context) => (await import("../handlers/service.js")).token(context),
};

export const copyStore: CliCommand = {
  name: "copy-store",
  summary: "copy this project's SQLite store into PostgreSQL",
  description: "Adds what the database lacks, all or nothing, and leaves the SQLite file as it is.",
  examples: ["dbg copy-store --database-url postgres://dbg@db/dbg"],
  flags: { ...DATABASE, ...CONFIG },
  settings: [],
  run: async (context) => (await import("../handlers/service.js")).copyStore(context),
};

export const init: CliCommand = {
  name: "init",
  summary: "set up Claude Code and Codex to use dbg",
  description:
    "Shows what it would write in the project: the MCP server, a skill, and a hook that verifies an agent's work " +
    "with the test command after --, or else one that it detects. It writes only with --yes.",
  examples: ["dbg init", "dbg init --yes -- npm test", "dbg init --for codex --no-hook --yes"],
  flags: {
    "-y, --yes": "write the files",
    "--for <AGENT>": "claude or codex (default: both)",
    "--no-hook": "leave the hook out",
    "--force": "also replace an edited skill, another server named dbg, and the path of dbg in a hook",
  },
  takesArguments: true,
  run: async (context) => (await import("../handlers/init.js")).init(context),
};

export const trust: CliCommand = {
  name: "trust",
  summary: "let this project's settings run commands and name addresses",
  description:
    "Settings in dbg.config.json and dbg.service.json that run a command, name an address or lift a guard count " +
    "only once you have trusted them. This trusts them as they are now, in this folder, and prints them. If one " +
    "changes, they need trust again.",
  examples: ["dbg trust", "dbg trust --show", "dbg trust --revoke"],
  flags: { "--show": "only print them, and whether they are trusted", "--revoke": "take the trust back" },
  run: async (context) => (await import("../handlers/trust.js")).trust(context),
};

export const mcp: CliCommand = {
  name: "mcp",
  summary: "offer dbg's tools to a coding agent",
  description:
    "Speaks the Model Context Protocol on stdin and stdout until stdin closes. The tools are fix, locate, ask, try, verify, " +
    "debug, flaky, bisect, profile and analyze. `dbg init` tells Claude Code and Codex about it.",
  examples: ["dbg mcp", "dbg mcp -C ../shop"],
  run: async (context) => (await import("../mcp/server.js")).mcp(context),
};

export const hook: CliCommand = {
  name: "hook",
  summary: "verify a coding agent's work before it stops",
  description:
    "The hook that `dbg init` sets up. Reads an event of Claude Code or Codex on stdin, runs `dbg verify` if the " +
    "turn has changed a file, and prints the decision as JSON.",
  examples: ["dbg hook -- npm test"],
  flags: {
    "--allow-test-changes": "accept changed tests, snapshots and runner settings",
    "--time-limit <DURATION>": "give up, and say so, before the agent's timeout ends the hook (default: 570s)",
  },
  settings: ["budget", "hangAfter", "include", "testReport", "allowNetwork"],
  takesCommand: true,
  run: async (context) => (await import("../init/hook.js")).hook(context),
};

export const completion: CliCommand = {
  name: "completion",
  summary: "print the script that completes dbg's commands in a shell",
  description: "Put one of the examples in your shell's start-up file. In fish, pipe it to `source`.",
  examples: ['eval "$(dbg completion bash)"', 'eval "$(dbg completion zsh)"', "dbg completion fish"],
  operands: { "<SHELL>": "bash, zsh or fish" },
  run: async (context) => (await import("../handlers/completion.js")).completion(context),
};

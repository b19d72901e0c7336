import { isDeepStrictEqual } from "node:util";
import { parse } from "smol-toml";
import { lineEndOf, OTHER_SERVER, type Merge } from "./merge.js";

/** The `command` line of dbg's table, up to the end of its value. */
const COMMAND = /(^\[mcp_servers\.dbg\](?:(?!^\s*\[)[^])*?^\s*command\s*=\s*)("(?:[^"\\]|\\.)*"|'[^']*')/m;

/** Adds the server to Codex's `config.toml`, as text: a parser's output would lose the comments. */
export function serverInToml(launcher: string, force: boolean): Merge {
  const isWanted = (server: Record<string, unknown> | undefined): boolean =>
    server?.command === launcher && isDeepStrictEqual(server.args, ["mcp"]);
  const command = JSON.stringify(launcher);
  // Codex waits 60 seconds for a tool unless told otherwise, which is less than any default budget.
  const table = ["[mcp_servers.dbg]", `command = ${command}`, 'args = ["mcp"]', "tool_timeout_sec = 900", ""];

  return (text) => {
    const present = serverOf(text);
    if (isWanted(present)) return { text };
    if (present && !force) return { text, kept: OTHER_SERVER };
    const gap = text === "" ? [] : text.endsWith("\n") ? [""] : ["", ""];
    const edited = present
      ? text.replace(COMMAND, (_, start: string) => start + command)
      : text + [...gap, ...table].join(lineEndOf(text));
    try {
      if (isWanted(serverOf(edited))) return { text: edited };
    } catch {
      // A table that is written inline cannot be added to.
    }
    return { text, kept: `dbg cannot edit its form; give mcp_servers.dbg command = ${command} and args = ["mcp"]` };
  };
}

function serverOf(text: string): Record<string, unknown> | undefined {
  const config = parse(text, { integersAsBigInt: "asNeeded" });
  return (config.mcp_servers as Record<string, Record<string, unknown>> | undefined)?.dbg;
}

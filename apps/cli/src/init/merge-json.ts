import { isDeepStrictEqual } from "node:util";
import { applyEdits, modify, parse, printParseErrorCode, type JSONPath, type ParseError } from "jsonc-parser";
import { lineEndOf, OTHER_SERVER, type Merge } from "./merge.js";
import { timeoutFor } from "./time-limit.js";

/** The first notes the state in which a turn starts, and the second judges what the turn changed. Each has its timeout. */
const EVENTS = { UserPromptSubmit: () => 30, Stop: timeoutFor };
const AGENTS_TIMEOUT = 600;

const LAUNCHER = /^.*?dbg(\.cjs)?'?(?= hook )/;
const OWN_HOOK = /dbg(\.cjs)?'? hook .*-- /;

/** Adds the server to `.mcp.json`. */
export function serverInJson(launcher: string, force: boolean): Merge {
  return (text) => {
    const at = ["mcpServers", "dbg"];
    const wanted = { command: launcher, args: ["mcp"] };
    if (valueAt(text, at) === undefined) return { text: set(text, at, { type: "stdio", ...wanted }) };
    const stale = Object.entries(wanted).filter(
      ([key, value]) => !isDeepStrictEqual(valueAt(text, [...at, key]), value),
    );
    if (stale.length > 0 && !force) return { text, kept: OTHER_SERVER };
    return { text: stale.reduce((edited, [key, value]) => set(edited, [...at, key], value), text) };
  };
}

/** Adds the hook to Claude Code's settings or to Codex's `hooks.json`, which have the same shape. */
export function hookInJson(command: string, replaces: "all" | "launcher" | "nothing"): Merge {
  return (original) => {
    let text = original;
    let differs = false;
    for (const [event, timeoutOf] of Object.entries(EVENTS)) {
      const own = commandsOf(text, event).find(({ line }) => line === command || OWN_HOOK.test(line));
      if (!own)
        text = set(text, ["hooks", event, -1], { hooks: [{ type: "command", command, timeout: timeoutOf(command) }] });
      else {
        const kept =
          replaces === "launcher" ? own.line.replace(LAUNCHER, () => LAUNCHER.exec(command)?.[0] ?? "") : own.line;
        const line = replaces === "all" ? command : kept;
        if (line !== own.line) text = set(text, own.at, line);
        const timeoutAt = [...own.at.slice(0, -1), "timeout"];
        if (Number(valueAt(text, timeoutAt) ?? AGENTS_TIMEOUT) < timeoutOf(line))
          text = set(text, timeoutAt, timeoutOf(line));
        differs ||= line !== command;
      }
    }
    return differs ? { text, kept: "its hook runs dbg in another way; a command after -- replaces that" } : { text };
  };
}

function commandsOf(text: string, event: string): { at: JSONPath; line: string }[] {
  const items = (at: JSONPath): JSONPath[] => {
    const list = valueAt(text, at);
    return Array.isArray(list) ? list.map((_, index) => [...at, index]) : [];
  };
  return items(["hooks", event])
    .flatMap((group) => items([...group, "hooks"]))
    .map((hook) => [...hook, "command"])
    .map((at) => ({ at, line: String(valueAt(text, at)) }));
}

function valueAt(text: string, at: JSONPath): unknown {
  const errors: ParseError[] = [];
  const document: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error)
    throw new Error(`${printParseErrorCode(error.error)} on line ${text.slice(0, error.offset).split("\n").length}`);
  return at.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], document);
}

/** Edits the text in place, so that its comments and layout stay. */
function set(text: string, at: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length, eol: lineEndOf(text) };
  const base = text.trim() === "" ? "{}\n" : text;
  return applyEdits(base, modify(base, at, value, { formattingOptions }));
}

import { EXIT } from "../exit-status.js";
import { word } from "../settings/values.js";
import { readStdin } from "../stdin.js";
import type { CliCommand } from "./command.js";
import { cwdOf, flagOf } from "./flags.js";

export const capture: CliCommand = {
  name: "capture",
  summary: "keep a redacted snapshot of a script's state",
  examples: ["dbg capture --skill deploy '{\"step\": 3}'"],
  operands: { "<STATE>": "JSON or text, or - for stdin" },
  flags: { "--skill <NAME>": "the program's name", "--label <TEXT>": "what the occasion is" },
  pipesJson: true,

  async run(context) {
    const [{ StateCapture }, { relativeName }] = await Promise.all([import("@dbg/healer"), import("@dbg/runner")]);
    const [given = ""] = context.operands;
    const captures = new StateCapture({ name: flagOf(context, "skill", word), cwd: cwdOf(context) });
    const file = captures.capture(jsonOrText(given === "-" ? await readStdin() : given), {
      label: flagOf(context, "label", word),
    });
    const path = relativeName(context.project.root, file);
    return { status: EXIT.success, json: { name: captures.name, path }, text: () => `${path}\n` };
  },
};

export const listCaptures: CliCommand = {
  name: "list-captures",
  summary: "list the snapshots that programs have kept",
  examples: ["dbg list-captures", "dbg list-captures --skill billing"],
  flags: { "--skill <NAME>": "only this program's" },
  pipesJson: true,

  async run(context) {
    const [library, { capturesReport }] = await Promise.all([import("@dbg/healer"), import("../report/captures.js")]);
    const listed = library.listCaptures({ cwd: cwdOf(context), name: flagOf(context, "skill", word) });
    return { status: EXIT.success, json: listed, text: () => capturesReport(listed, context.view) };
  },
};

export const cleanup: CliCommand = {
  name: "cleanup",
  summary: "list or delete dbg's own captures, timings and profiles",
  examples: ["dbg cleanup", "DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE=1 dbg cleanup --skill billing --apply"],
  flags: {
    "--skill <NAME>": "only this program's",
    "--apply": "delete them; this needs DEBUG_FRAMEWORK_ALLOW_DESTRUCTIVE=1 too",
  },
  pipesJson: true,

  async run(context) {
    const [library, { cleanupReport }] = await Promise.all([import("@dbg/healer"), import("../report/captures.js")]);
    const result = await library.cleanup({
      cwd: cwdOf(context),
      name: flagOf(context, "skill", word),
      apply: context.flags.apply === true,
    });
    return { status: EXIT.success, json: result, text: () => cleanupReport(result) };
  },
};

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return text;
  }
}

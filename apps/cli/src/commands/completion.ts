import { EXIT } from "../exit-status.js";
import { UsageError } from "../parse.js";
import type { CliCommand } from "./command.js";

export const completion: CliCommand = {
  name: "completion",
  summary: "print the script that completes dbg's commands in a shell",
  description: "Put one of the examples in your shell's start-up file. In fish, pipe it to `source`.",
  examples: ['eval "$(dbg completion bash)"', 'eval "$(dbg completion zsh)"', "dbg completion fish"],
  operands: { "<SHELL>": "bash, zsh or fish" },

  async run({ operands: [shell = ""] }) {
    const [{ commands }, { completionFor }] = await Promise.all([import("./index.js"), import("../completion.js")]);
    const script = completionFor(shell, commands);
    if (script === undefined)
      throw new UsageError(`There is no completion for \`${shell}\`.`, "Name bash, zsh or fish.");
    return { status: EXIT.success, json: { script }, text: () => script };
  },
};

import type { Classification } from "@dbg/core";
import { EXIT } from "../exit-status.js";
import { UsageError } from "../parse.js";
import { readStdin } from "../stdin.js";
import type { CliCommand } from "./command.js";

export const classify: CliCommand = {
  name: "classify",
  summary: "say what kind of error this is, and whether a retry can help",
  description: "Reads a message, a traceback, a program's output or an error as JSON, and names the rule that decided.",
  examples: [
    'dbg classify "connect ECONNREFUSED 127.0.0.1:5432"',
    "dbg classify --json < error.log",
    "dbg classify -- '-bash: foo: command not found'",
  ],
  operands: {
    "[MESSAGE...]": "the error; without it, or with -, stdin is read. Put -- before one that starts with a dash",
  },
  takesArguments: true,

  async run({ operands, userCommand, view }) {
    const words = [...operands, ...userCommand];
    const given = words.join(" ");
    const text = words.length === 0 || given === "-" ? await readStdin() : given;
    if (text.trim() === "") {
      throw new UsageError(
        "`classify` needs an error, as an argument or on stdin.",
        `For example: \`${classify.examples[0]}\``,
      );
    }
    const [{ ErrorClassifier }, { printable }] = await Promise.all([
      import("@dbg/core"),
      import("../terminal/controls.js"),
    ]);
    const found = ErrorClassifier.classify(text);
    return {
      status: EXIT.success,
      json: { ...found, retryAfterMs: found.retryAfterMs ?? null },
      text: () => `${view.paint.bold(found.type)}: ${advice(found)} (rule ${printable(found.rule)})\n`,
    };
  },
};

function advice({ retryable, retryAfterMs }: Classification): string {
  if (!retryable) return "not retryable";
  return retryAfterMs === undefined ? "retryable" : `retryable after ${retryAfterMs / 1000}s`;
}

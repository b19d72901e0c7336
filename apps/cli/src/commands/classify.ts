import type { Classification } from "@dbg/core";
import { EXIT } from "../exit-status.js";
import { UsageError } from "../parse.js";
import type { CliCommand } from "./command.js";

/** Of longer input only the end is kept, where a log says what failed. */
const MAX_BYTES = 4 * 1024 * 1024;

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

async function readStdin(): Promise<string> {
  // Waiting on a terminal would look like a hang.
  if (process.stdin.isTTY) return "";
  const chunks: Buffer[] = [];
  let dropped = 0;
  let size = 0;
  let start = Buffer.alloc(0);
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if (start.length < 2) start = Buffer.concat([start, chunk.subarray(0, 2)]);
    chunks.push(chunk);
    size += chunk.length;
    while (chunks.length > 1 && size - dropped > MAX_BYTES) dropped += chunks.shift()?.length ?? 0;
  }
  // An odd cut would split every character of UTF-16.
  return decode(Buffer.concat(chunks).subarray(dropped % 2), start);
}

/** Windows PowerShell redirects as UTF-16. Without a byte order mark, the zero half of a first letter shows it. */
function decode(bytes: Buffer, [first, second]: Buffer): string {
  const bigEndian = (first === 0xfe && second === 0xff) || first === 0;
  const littleEndian = (first === 0xff && second === 0xfe) || second === 0;
  if (!bigEndian && !littleEndian) return bytes.toString("utf8");
  const pairs = bytes.subarray(0, bytes.length - (bytes.length % 2));
  return (bigEndian ? pairs.swap16() : pairs).toString("utf16le");
}
